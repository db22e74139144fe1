#include "ai/any_game/expectimax_decision.h"
#include "ai/tolak/agents.h"
#include "ai/tolak/offer_problem.h"

namespace glasstable::tolak {
namespace {

class ExpectimaxAgent final : public Agent {
public:
    ExpectimaxAgent(Utility utility, std::unique_ptr<Agent> forOtherMoves)
        : m_utility(utility), m_forOtherMoves(std::move(forOtherMoves))
    {
    }

    Decision decide(const Observation& observation, const Job& job) override
    {
        if (!mustAnswer(observation))
            return m_forOtherMoves->decide(observation, job);
        const OfferProblem problem(observation.view->as<View>(), m_utility, job);
        return decideByExpectimax(problem, problem.root(), problem.depth(), job);
    }

    Traces analyse(const Observation& observation, const Job& job) override
    {
        return mustAnswer(observation) ? decide(observation, job).traces
                                       : m_forOtherMoves->analyse(observation, job);
    }

private:
    static bool mustAnswer(const Observation& observation)
    {
        return observation.view->as<View>().phase == Phase::Answer && !observation.moves.empty();
    }

    Utility m_utility;
    std::unique_ptr<Agent> m_forOtherMoves;
};

} // namespace

AgentType expectimaxAgent(const AgentType& forOtherMoves)
{
    return {"expectimax",
            Text("Expectimax"),
            Text("A contestant who searches the last rounds to the end of the game, and gives the "
                 "answer with the highest expected utility."),
            {{.name = "utility",
              .title = Text("Utility"),
              .help = Text("What the contestant wants: to beat the banker, to take home the most "
                           "money on average, or to take home money without much risk."),
              .defaultValue = std::string("win"),
              .choices = {{"win", Text("Chance of winning")},
                          {"money", Text("Money")},
                          {"risk-averse", Text("Risk-averse")}}},
             {.name = "aversion",
              .title = Text("Risk aversion %"),
              .help = Text("Only for the risk-averse utility: an amount x has the utility x to the "
                           "power (1 − risk aversion). At 50%, that is the square root of x."),
              .defaultValue = 50,
              .lowest = 0,
              .highest = 99}},
            [forOtherMoves](const Options& options) {
                return std::make_unique<ExpectimaxAgent>(
                    Utility{options.choiceAs<Utility::Kind>("utility"),
                            options.number("aversion") / 100.0},
                    forOtherMoves.create(Options(forOtherMoves.parameters)));
            }};
}

} // namespace glasstable::tolak
