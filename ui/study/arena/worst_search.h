#pragma once

#include "ai/study/debug/worst_decisions.h"
#include "ui/widgets/worker.h"

namespace glasstable::ui {

/// Looks for an agent's worst decisions a few games at a time, off the GUI thread. It outlives the
/// page, as an arena run does.
class WorstSearch : public QObject {
    Q_OBJECT

public:
    WorstSearch();

    const WorstDecisions& found() const { return m_found; }
    /// How many games it is to go through; 0 before it has been started.
    std::uint64_t games() const { return m_games; }
    bool isRunning() const { return m_worker.isBusy(); }

    void start(const ArenaPlan& plan, const AgentSpec& agent, std::uint64_t games);
    /// What it has found stays.
    void stop();
    void clear();

Q_SIGNALS:
    void changed();

private:
    void goOn(const ArenaPlan& plan, const AgentSpec& agent);

    WorstDecisions m_found;
    std::uint64_t m_games = 0;
    Worker m_worker;
};

} // namespace glasstable::ui
