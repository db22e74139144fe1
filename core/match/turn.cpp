#include "core/match/turn.h"

namespace glasstable {

Turn takeTurn(const Player& agent, const Situation& situation, const Job& job,
              std::unique_ptr<Agent>* kept)
{
    if (situation.moves.size() == 1)
        return {forcedDecision(situation.moves.front()), Chooser::nobody()};
    std::unique_ptr<Agent> fresh;
    std::unique_ptr<Agent>& running = kept ? *kept : fresh;
    if (!running)
        running = agent.value().create();
    Decision decision = running->decide(situation, job);
    Chooser chooser{agent, job.tracing ? decision.digest() : std::string()};
    return {std::move(decision), std::move(chooser)};
}

void playAgents(Timeline& timeline, const Job& job)
{
    std::vector<std::unique_ptr<Agent>> agents(timeline.setup().seats.size());
    while (const auto seat = timeline.state().actor()) {
        const Situation situation = timeline.situation(timeline.current(), *seat);
        const Player& player = timeline.setup().seats[*seat];
        if (!player && situation.moves.size() > 1)
            return;
        const Turn turn = takeTurn(player, situation, job, &agents[*seat]);
        timeline.play(turn.decision.move, turn.chooser);
    }
}

} // namespace glasstable
