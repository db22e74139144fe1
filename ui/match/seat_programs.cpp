#include "ui/match/seat_programs.h"

namespace glasstable::ui {

SeatPrograms::SeatPrograms(int seatCount, int timeLimitMs)
    : m_pools(std::make_shared<std::vector<ProgramPool>>(seatCount)), m_timeLimitMs(timeLimitMs)
{
}

AgentSpec SeatPrograms::configured(AgentSpec agent, const Setup& setup) const
{
    if (!agent.program)
        return agent;
    for (const Player& seated : setup.seats) {
        if (seated != agent)
            continue;
        agent.program->isApproved |= seated->program->isApproved;
        agent.program->timeLimitMs = seated->program->timeLimitMs;
    }
    // The default gives way to the limit that a saved agent has of its own.
    if (m_timeLimitMs != Program::defaultTimeLimitMs)
        agent.program->timeLimitMs = m_timeLimitMs;
    return agent;
}

Turn SeatPrograms::takeTurn(Seat seat, const Player& player, const Observation& observation,
                            const Job& job) const
{
    ProgramPool& pool = (*m_pools)[seat];
    std::unique_ptr<Agent> running = pool.take(player);
    Turn turn = glasstable::takeTurn(player, observation, job, &running);
    pool.giveBack(player, std::move(running));
    return turn;
}

void SeatPrograms::announceResult(const Timeline& timeline) const
{
    for (Seat seat = 0; seat < timeline.setup().seatCount(); ++seat)
        (*m_pools)[seat].announceResult(timeline, seat);
}

} // namespace glasstable::ui
