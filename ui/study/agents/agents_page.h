#pragma once

#include "core/match/saved_agent.h"
#include "ui/study/study_page.h"

class QComboBox;
class QLabel;
class QListWidget;
class QPushButton;
class QStackedWidget;

namespace glasstable::ui {

class ArenaRun;
class ConnectionTest;

/// Lists the agents that the user has written, with a button for each thing to do with one.
class AgentsPage final : public StudyPage {
    Q_OBJECT

public:
    /// The referenced objects must outlive this one.
    AgentsPage(const Catalog& catalog, ArenaRun& arena);

    Text title() const override { return Text("Your agents"); }
    StudyPage* remade() const override { return new AgentsPage(m_catalog, m_arena); }

    /// Writes the starter kit, and adds its agent. If the folder is not empty, the kit goes into a
    /// new folder inside it.
    void startFromKit(const QString& folder);

Q_SIGNALS:
    /// The game is the user's own, and should be autosaved.
    void playRequested(const glasstable::Timeline& game);
    /// A run has been started, and the arena should be shown.
    void arenaRequested();
    /// The agent is approved to run.
    void auditRequested(const glasstable::GameEntry& entry, const glasstable::AgentSpec& agent);

private:
    QWidget* makeList();
    QWidget* makeDetails();
    QLayout* makeActions();
    void listAgents();
    void select(const std::string& name);
    void showAgent();
    void showLastRun();
    void edit(const std::string& name);
    void askToRemove();
    void play();
    /// Calls `act`, and shows any InputError.
    void attempt(const std::function<void()>& act);

    /// Null if there are no agents.
    const SavedAgent* selected() const;
    const GameEntry& game() const;
    /// The selected agent's program. Throws InputError.
    AgentSpec program() const;

    const Catalog& m_catalog;
    ArenaRun& m_arena;
    std::vector<SavedAgent> m_agents;
    QListWidget* m_list;
    QLabel* m_fault;
    QStackedWidget* m_body;
    QLabel* m_name;
    QLabel* m_facts;
    QComboBox* m_games;
    QPushButton* m_compare = nullptr;
    QLabel* m_lastRun;
    ConnectionTest* m_test;
};

} // namespace glasstable::ui
