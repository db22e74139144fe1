#pragma once

#include "ui/study/arena/arena_run.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QListWidget;
class QPushButton;

namespace glasstable::ui {

/// An agent's worst decisions over the games of an arena run. A click opens one.
class WorstList : public QWidget {
    Q_OBJECT

public:
    explicit WorstList(ArenaRun& run);

Q_SIGNALS:
    void decisionChosen(const glasstable::Timeline& timeline);
    void auditRequested(const glasstable::Setup& setup, const glasstable::AgentSpec& agent);

private:
    void listAgents();
    void refresh();

    ArenaRun& m_run;
    /// For each line of the list of agents: the bout, and the agent in it.
    std::vector<std::pair<int, AgentSpec>> m_choices;
    QComboBox* m_agents;
    QPushButton* m_search;
    QLabel* m_status;
    QPushButton* m_audit;
    QListWidget* m_decisions;
};

} // namespace glasstable::ui
