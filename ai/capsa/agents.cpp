#include "ai/capsa/agents.h"

#include "ai/any_game/mcts_agent.h"
#include "ai/any_game/random_agent.h"
#include "ai/capsa/encoding.h"
#include "core/capsa/rules.h"

namespace glasstable::capsa {

GameEntry entry()
{
    return {.game = &game(),
            .agents = {randomAgent(), plainAgent(), alternativeAgent(), geneticAgent(),
                       mctsAgent<CapsaRules>(), expertAgent()},
            .levels = {{Text("Easy"), "alternative"},
                       {Text("Normal"), "plain"},
                       {Text("Hard"), "genetic"},
                       {Text("Expert"), "expert"}},
            .defaultSeats = {std::string(humanSeat), "alternative", "genetic", "alternative"},
            .analysis = {.appraise = appraise, .coach = coach()},
            .courseware = {repeatPaper, "genetic", "population"},
            .encoding = makeEncoding};
}

} // namespace glasstable::capsa
