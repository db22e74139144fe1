#pragma once

#include "ai/study/contest.h"
#include "ui/study/arena/worst_search.h"
#include "ui/widgets/worker.h"

#include <QElapsedTimer>

namespace glasstable::ui {

/// What the Arena page's form says.
struct ArenaRequest {
    /// The usual bots of a game, in as few seats as show them.
    static ArenaRequest usualFor(const GameEntry& entry);

    Setup setup;
    Contest::Kind kind = Contest::Kind::Match;
    std::string parameter = {};
    /// Parted by commas.
    std::string values = {};
    std::vector<AgentSpec> members = {};
    int games = 1000;
    /// Empty for a fresh one.
    std::string seed = {};

    /// Throws InputError.
    Contest toContest() const;
};

/// Plays a contest a round at a time, off the GUI thread. It outlives the page, so that a game can
/// be opened at its table and the results are still there afterwards.
class ArenaRun : public QObject {
    Q_OBJECT

public:
    /// How things stood after some round.
    struct Moment {
        std::uint64_t games = 0;
        std::vector<ScoreTally> standings;
    };

    explicit ArenaRun(const Catalog& catalog);

    ArenaRequest& request() { return m_request; }
    /// Null before the first run.
    const Contest* contest() const { return m_contest ? &*m_contest : nullptr; }
    const std::vector<Moment>& history() const { return m_history; }
    /// For each game of a bout, a bit for each agent that won it.
    const std::vector<std::uint8_t>& winners(int bout) const { return m_winners[bout]; }
    /// Of the first game that a program forfeited; empty if none has.
    const Text& firstForfeit() const { return m_firstForfeit; }
    WorstSearch& worst() { return m_worst; }
    bool isRunning() const { return m_worker.isBusy(); }
    bool isUnfinished() const { return m_contest && m_contest->dealsPlayed() < m_contest->deals(); }

    /// Throws InputError, and then keeps the last results.
    void start();
    /// The results so far stay.
    void stop();
    void resume();

Q_SIGNALS:
    void started();
    void changed();
    void failed(const glasstable::Text& cause);

private:
    struct Round {
        std::uint64_t deals = 0;
        std::vector<ArenaResult> results;
        std::vector<std::vector<std::uint8_t>> winners;
    };

    static Round play(std::vector<ArenaPlan> plans, DealRange deals, ProgramPool& programs,
                      const Job& job);
    void take(const Round& round);

    ArenaRequest m_request;
    std::optional<Contest> m_contest;
    std::vector<Moment> m_history;
    std::vector<std::vector<std::uint8_t>> m_winners;
    std::uint64_t m_dealsARound = 0;
    QElapsedTimer m_roundTime;
    Text m_firstForfeit;
    std::shared_ptr<ProgramPool> m_programs;
    WorstSearch m_worst;
    Worker m_worker;
};

} // namespace glasstable::ui
