#pragma once

#include "core/match/setup.h"

#include <QWidget>

class QGridLayout;
class QLabel;
class QPushButton;

namespace glasstable::ui {

class OpponentPicker;
class OptionEditor;
class PlayerEditor;

/// A form for the seats and rules of one game, built from the options that the game declares.
class SetupForm : public QWidget {
    Q_OBJECT

public:
    explicit SetupForm(Setup start);

    const Setup& setup() const { return m_setup; }

Q_SIGNALS:
    void edited();

protected:
    void showEvent(QShowEvent* event) override;

private:
    QLayout* makeSeatCount();
    QLayout* makeRulesHeading();
    QLayout* makeRules();
    void showSeats();
    void showRules();

    Setup m_setup;
    OpponentPicker* m_opponents;
    QGridLayout* m_seatRows;
    std::vector<PlayerEditor*> m_seats;
    std::vector<QPushButton*> m_presets;
    /// Each rule's editor and its help text.
    std::vector<std::pair<OptionEditor*, QLabel*>> m_rules;
    /// The controls of the rules that are not check boxes.
    std::vector<QWidget*> m_fields;
};

} // namespace glasstable::ui
