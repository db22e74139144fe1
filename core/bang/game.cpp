#include "core/bang/rules.h"
#include "core/match/game_adapter.h"

namespace glasstable::bang {

const Game& game()
{
    static const GameAdapter<BangRules> adapter;
    return adapter;
}

} // namespace glasstable::bang
