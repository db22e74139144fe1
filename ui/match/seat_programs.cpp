#include "ui/match/seat_programs.h"

#include "ui/widgets/saved_agents.h"

#include <map>

namespace glasstable::ui {

struct SeatPrograms::SeatPool {
    ProgramPool programs;
    std::mutex guard;
    /// The version of each program's source files when last seen, by its folder and command.
    std::map<std::pair<std::string, std::string>, std::string> versions;

    /// Returns whether the files have changed since the last call.
    bool noteVersion(const Player& player)
    {
        if (!player || !player->program || !player->program->isApproved)
            return false;
        const Program& program = *player->program;
        const std::string version = SavedAgents::instance().versionOf(*player);
        const std::scoped_lock lock(guard);
        return std::exchange(versions[{program.folder, program.command}], version) != version;
    }
};

SeatPrograms::SeatPrograms(int seatCount, int timeLimitMs)
    : m_pools(std::make_shared<std::vector<SeatPool>>(seatCount)), m_timeLimitMs(timeLimitMs)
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
    SeatPool& pool = (*m_pools)[seat];
    std::unique_ptr<Agent> running = pool.programs.take(player);
    if (pool.noteVersion(player))
        running.reset();
    Turn turn = glasstable::takeTurn(player, observation, job, &running);
    pool.noteVersion(player); // What a program writes during its own turn is not an edit.
    pool.programs.giveBack(player, std::move(running));
    return turn;
}

void SeatPrograms::announceResult(const Timeline& timeline) const
{
    for (Seat seat = 0; seat < timeline.setup().seatCount(); ++seat)
        (*m_pools)[seat].programs.announceResult(timeline, seat);
}

} // namespace glasstable::ui
