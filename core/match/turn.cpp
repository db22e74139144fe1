#include "core/match/turn.h"

#include <algorithm>
#include <cassert>

namespace glasstable {

Turn takeTurn(const Player& agent, const Observation& observation, const Job& job,
              std::unique_ptr<Agent>* kept)
{
    assert(!observation.moves.empty());
    if (observation.moves.size() == 1)
        return {forcedDecision(observation.moves.front()), Chooser::nobody()};
    std::unique_ptr<Agent> fresh;
    std::unique_ptr<Agent>& running = kept ? *kept : fresh;
    if (!running)
        running = agent.value().create();
    Decision decision = running->decide(observation, job);
    assert(std::ranges::count(observation.moves, decision.move) == 1);
    Chooser chooser{agent, job.tracing ? decision.digest() : std::string(), false,
                    decision.exchange};
    return {std::move(decision), std::move(chooser)};
}

std::unique_ptr<Agent> ProgramPool::take(const Player& player)
{
    if (!player || !player->program || !player->program->isApproved)
        return nullptr;
    const std::scoped_lock lock(m_guard);
    const auto found = std::ranges::find_if(m_waiting, [&](const auto& waiting) {
        return waiting.first == *player
               && waiting.first.program->timeLimitMs == player->program->timeLimitMs;
    });
    if (found == m_waiting.end())
        return nullptr;
    std::unique_ptr<Agent> agent = std::move(found->second);
    m_waiting.erase(found);
    return agent;
}

void ProgramPool::giveBack(const Player& player, std::unique_ptr<Agent> agent)
{
    if (!agent || !player || !player->program)
        return;
    const std::scoped_lock lock(m_guard);
    m_waiting.emplace_back(*player, std::move(agent));
}

Decision ProgramPool::decide(const AgentSpec& spec, const Observation& observation, const Job& job)
{
    std::unique_ptr<Agent> agent = take(spec);
    if (!agent)
        agent = spec.create();
    Decision decision = agent->decide(observation, job);
    giveBack(spec, std::move(agent));
    return decision;
}

void ProgramPool::announceResult(const Timeline& timeline, Seat seat)
{
    const std::scoped_lock lock(m_guard);
    for (const auto& [spec, agent] : m_waiting)
        agent->hearResult(timeline.observation(timeline.current(), seat),
                          timeline.state().outcome());
}

void playAgents(Timeline& timeline, const Job& job, ProgramPool* programs)
{
    const std::vector<Player>& players = timeline.setup().seats;
    std::vector<std::unique_ptr<Agent>> agents(players.size());
    for (std::size_t seat = 0; programs && seat < players.size(); ++seat)
        agents[seat] = programs->take(players[seat]);
    while (const auto seat = timeline.state().actor()) {
        const Observation observation = timeline.observation(timeline.current(), *seat);
        if (!players[*seat] && observation.moves.size() > 1)
            break;
        const Turn turn = takeTurn(players[*seat], observation, job, &agents[*seat]);
        timeline.play(turn.decision.move, turn.chooser);
    }
    for (Seat seat = 0; !timeline.state().actor() && seat < std::ssize(players); ++seat) {
        if (agents[seat])
            agents[seat]->hearResult(timeline.observation(timeline.current(), seat),
                                     timeline.state().outcome());
    }
    for (std::size_t seat = 0; programs && seat < players.size(); ++seat)
        programs->giveBack(players[seat], std::move(agents[seat]));
}

} // namespace glasstable
