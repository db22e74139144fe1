#include "ai/bang/agents.h"

#include "ai/any_game/random_agent.h"
#include "core/bang/rules.h"

namespace glasstable::bang {

GameEntry entry()
{
    return {.game = &game(),
            .agents = {randomAgent()},
            .levels = {{Text("Easy"), "random"}},
            .quickSeats = {std::string(humanSeat), "random", "random", "random", "random", "random",
                           "random"},
            .hintAgent = "random",
            .solve = {}};
}

} // namespace glasstable::bang
