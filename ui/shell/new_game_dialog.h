#pragma once

#include "core/match/timeline.h"

#include <QDialog>

class QLabel;
class QLineEdit;

namespace glasstable::ui {

class OptionEditor;
class PlayerEditor;

/// Sets the seats, the rules and the seed. All of it is made from the game's declarations.
class NewGameDialog : public QDialog {
    Q_OBJECT

public:
    /// Opens with the seats and rules of `start`.
    NewGameDialog(Setup start, QWidget* parent);

    void accept() override;

Q_SIGNALS:
    void dealt(const glasstable::Timeline& timeline);

private:
    QLayout* makeSeats();
    QLayout* makeRules();
    void showRules();

    Setup m_setup;
    std::vector<PlayerEditor*> m_seats;
    /// Each with its line of help.
    std::vector<std::pair<OptionEditor*, QLabel*>> m_rules;
    QLineEdit* m_seed;
    QLabel* m_error;
};

} // namespace glasstable::ui
