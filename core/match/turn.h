#pragma once

#include "core/match/timeline.h"

#include <mutex>

namespace glasstable {

/// A decision with the record of who made it, ready for the timeline.
struct Turn {
    Decision decision;
    Chooser chooser;
};

/// Asks an agent for its move, unless the move is forced. The window, the command line and the
/// arena all call this, so a seed gives the same game in all three. `agent` may be a person only if
/// the move is forced. `kept`, if given, keeps the agent and its caches alive between its turns.
Turn takeTurn(const Player& agent, const Observation& observation, const Job& job,
              std::unique_ptr<Agent>* kept = nullptr);

/// Keeps idle external programs running, because starting one takes far longer than a move. A
/// program serves one seat at a time. The pool is thread-safe.
class ProgramPool {
public:
    /// Removes an idle program from the pool. Returns null if there is none for this player.
    std::unique_ptr<Agent> take(const Player& player);
    /// Returns a program to the pool. A built-in agent is simply destroyed.
    void giveBack(const Player& player, std::unique_ptr<Agent> agent);
    /// Asks an idle program for a decision, or else a new agent.
    Decision decide(const AgentSpec& spec, const Observation& observation, const Job& job);
    /// Tells every idle program how the game ended for a seat. The game must be over, and the pool
    /// must serve only that seat.
    void announceResult(const Timeline& timeline, Seat seat);

private:
    std::mutex m_guard;
    std::vector<std::pair<AgentSpec, std::unique_ptr<Agent>>> m_waiting;
};

/// Plays until the game is over or a person has a choice to make. After an AgentFailure the
/// timeline is at the position where the program failed.
void playAgents(Timeline& timeline, const Job& job, ProgramPool* programs = nullptr);

} // namespace glasstable
