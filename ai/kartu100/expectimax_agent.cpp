#include "ai/any_game/expectimax_decision.h"
#include "ai/kartu100/agents.h"
#include "ai/kartu100/draw_problem.h"

namespace glasstable::kartu100 {
namespace {

class ExpectimaxAgent final : public Agent {
public:
    explicit ExpectimaxAgent(int depth) : m_depth(depth) {}

    Decision decide(const Observation& observation, const Job& job) override
    {
        const View& view = observation.view->as<View>();
        return decideByExpectimax(DrawProblem(view.config, observation.seat), {view}, m_depth, job);
    }

private:
    int m_depth;
};

} // namespace

AgentType expectimaxAgent()
{
    return {"expectimax",
            Text("Expectimax"),
            Text("Averages over the card that it will draw and the opponents' replies. It assumes "
                 "that each opponent holds random unseen cards, and plays like Defensive."),
            {{"depth", Text("Depth"),
              Text("How many levels to look ahead. The bot's move, its draw and each opponent's "
                   "turn are one level each."),
              3, 1, 6}},
            [](const Options& options) {
                return std::make_unique<ExpectimaxAgent>(options.number("depth"));
            }};
}

} // namespace glasstable::kartu100
