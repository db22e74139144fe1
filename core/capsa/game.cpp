#include "core/capsa/rules.h"
#include "core/match/game_adapter.h"

namespace glasstable::capsa {

const Game& game()
{
    static const GameAdapter<CapsaRules> adapter;
    return adapter;
}

} // namespace glasstable::capsa
