#pragma once

#include "ui/match/explainer.h"

#include <QWidget>

class QCheckBox;
class QLabel;
class QPlainTextEdit;
class QPushButton;

namespace glasstable::ui {

/// The raw messages and the standard error of a program's latest move, or of its failure.
class ProgramPanel : public QWidget {
    Q_OBJECT

public:
    ProgramPanel(MatchController& match, Explainer& explainer);

    void refresh();
    void saveRequest(const QString& path);

Q_SIGNALS:
    void announced(const glasstable::Text& news);
    void panelsNeeded();
    void auditRequested();

protected:
    void showEvent(QShowEvent* /*event*/) override { refresh(); }

private:
    struct Subject {
        NodeId position = Timeline::root;
        /// The node after the program's move. Has no value if the program failed.
        std::optional<NodeId> result = {};
        ExchangePtr exchange = {};
    };

    std::optional<Subject> subject() const;
    Text heading() const;
    void askAgain();

    MatchController& m_match;
    Explainer& m_explainer;
    std::optional<Subject> m_shown;
    QLabel* m_heading;
    QPlainTextEdit* m_messages;
    QPlainTextEdit* m_errors;
    QPushButton* m_audit;
    QPushButton* m_again;
    QPushButton* m_save;
    QCheckBox* m_noTimeLimit;
};

} // namespace glasstable::ui
