#include "core/match/turn.h"

namespace glasstable {

Turn takeTurn(const AgentSpec& agent, const Situation& situation, const Job& job)
{
    if (situation.moves.size() == 1)
        return {forcedDecision(situation.moves.front()), Chooser::nobody()};
    Decision decision = agent.create()->decide(situation, job);
    Chooser chooser{agent, job.tracing ? decision.digest() : std::string()};
    return {std::move(decision), std::move(chooser)};
}

void playAgents(Timeline& timeline, const Job& job)
{
    while (const auto seat = timeline.state().actor()) {
        const Situation situation = timeline.situation(timeline.current(), *seat);
        if (const Player& agent = timeline.setup().seats[*seat]) {
            const Turn turn = takeTurn(*agent, situation, job);
            timeline.play(turn.decision.move, turn.chooser);
        } else if (situation.moves.size() == 1) {
            timeline.play(situation.moves.front(), Chooser::nobody());
        } else {
            return;
        }
    }
}

} // namespace glasstable
