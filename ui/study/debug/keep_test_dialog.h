#pragma once

#include "core/match/timeline.h"
#include "ui/widgets/worker.h"

#include <QDialog>

class QCheckBox;
class QLabel;
class QLineEdit;
class QListWidget;

namespace glasstable::ui {

/// Appends a case to a file of tests.
class KeepTestDialog : public QDialog {
    Q_OBJECT

public:
    /// For a finding, whose case already says what it expects.
    KeepTestDialog(const Catalog& catalog, const Json& testCase, const Text& note,
                   const AgentSpec& agent, QWidget* parent);
    /// For a position of a game, at which a player must be to move. The test expects the agent to
    /// pass the audit there. It expects certain moves only if the user asks for that.
    KeepTestDialog(const Catalog& catalog, const Timeline& timeline, NodeId position,
                   QWidget* parent);

    void accept() override;

Q_SIGNALS:
    void announced(const glasstable::Text& news);

private:
    KeepTestDialog(const Catalog& catalog, const Json& testCase, Player agent, QWidget* parent);

    void arrange(QLayout* expectation);
    void tick(const std::vector<std::string>& best);
    std::vector<std::string> ticked() const;
    /// Throws InputError if the user has chosen to expect nothing.
    Json chosenExpectation() const;

    const Catalog& m_catalog;
    std::shared_ptr<const Json> m_case;
    /// The agent that the test is for, if that is known.
    Player m_agent;
    // These three are null for a finding.
    QCheckBox* m_expectsAudit = nullptr;
    QCheckBox* m_expectsMove = nullptr;
    QListWidget* m_moves = nullptr;
    std::vector<std::string> m_legalMoves;
    QLineEdit* m_note;
    QLineEdit* m_file;
    QLabel* m_error;
    Worker m_worker;
};

} // namespace glasstable::ui
