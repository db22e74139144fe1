#include "ai/capsa/agents.h"

#include "ai/any_game/random_agent.h"
#include "core/capsa/rules.h"

namespace glasstable::capsa {

GameEntry entry()
{
    return {.game = &game(),
            .agents = {randomAgent(), plainAgent(), alternativeAgent(), geneticAgent()},
            .levels = {{Text("Easy"), "alternative"},
                       {Text("Normal"), "plain"},
                       {Text("Hard"), "genetic"}},
            .quickSeats = {std::string(humanSeat), "alternative", "genetic", "alternative"},
            .hintAgent = "genetic",
            .solve = {},
            .repeatPaper = repeatPaper,
            .exerciseAgent = "genetic",
            .exerciseKind = "population"};
}

} // namespace glasstable::capsa
