#pragma once

#include "core/match/turn.h"

namespace glasstable::ui {

/// Keeps a game's external programs running between their turns. Each seat has its own process, so
/// that no program sees two seats' cards. Copies share the processes, and are safe on any thread.
/// A program whose source files have been edited is started again, so that it runs the latest code.
class SeatPrograms {
public:
    SeatPrograms(int seatCount, int timeLimitMs);

    int timeLimitMs() const { return m_timeLimitMs; }
    /// Gives a program this time limit, and approves it if it is already approved in a seat.
    AgentSpec configured(AgentSpec agent, const Setup& setup) const;
    /// Throws AgentFailure.
    Turn takeTurn(Seat seat, const Player& player, const Observation& observation,
                  const Job& job) const;
    /// Tells each program how the game ended. The game must be over.
    void announceResult(const Timeline& timeline) const;

private:
    struct SeatPool;

    std::shared_ptr<std::vector<SeatPool>> m_pools;
    int m_timeLimitMs;
};

} // namespace glasstable::ui
