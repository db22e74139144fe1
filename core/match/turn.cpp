#include "core/match/turn.h"

namespace glasstable {

Turn takeTurn(const Player& agent, const Situation& situation, const Job& job)
{
    if (situation.moves.size() == 1)
        return {forcedDecision(situation.moves.front()), Chooser::nobody()};
    Decision decision = agent.value().create()->decide(situation, job);
    Chooser chooser{agent, job.tracing ? decision.digest() : std::string()};
    return {std::move(decision), std::move(chooser)};
}

void playAgents(Timeline& timeline, const Job& job)
{
    while (const auto seat = timeline.state().actor()) {
        const Situation situation = timeline.situation(timeline.current(), *seat);
        const Player& player = timeline.setup().seats[*seat];
        if (!player && situation.moves.size() > 1)
            return;
        const Turn turn = takeTurn(player, situation, job);
        timeline.play(turn.decision.move, turn.chooser);
    }
}

} // namespace glasstable
