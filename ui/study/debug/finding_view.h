#pragma once

#include "ai/evaluation/audit/audit.h"
#include "ui/tables/library.h"

#include <QWidget>

class QLabel;

namespace glasstable::ui {

/// One finding of an audit: what is wrong and why, the agent's trace at the faulty place, and
/// beside it the board there or, for a typed tree, a correct search.
class FindingView final : public QWidget {
    Q_OBJECT

public:
    /// `setup` names the game that was audited. The finding may also be from a typed tree.
    FindingView(const Library& library, Setup setup, AgentSpec agent, AuditFinding finding);

Q_SIGNALS:
    void announced(const glasstable::Text& news);

private:
    QLayout* makeExplanation();
    QWidget* makeEvidence();
    QWidget* makeBoards(QWidget* evidence);
    QWidget* makeBoard(const Json& position, const char* name) const;
    Text placeInWords(const std::vector<std::string>& path) const;
    void keepAsTest();

    const Library& m_library;
    Setup m_setup;
    AgentSpec m_agent;
    AuditFinding m_finding;
};

} // namespace glasstable::ui
