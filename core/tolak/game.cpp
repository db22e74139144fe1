#include "core/match/game_adapter.h"
#include "core/tolak/rules.h"

namespace glasstable::tolak {

const Game& game()
{
    static const GameAdapter<TolakRules> adapter;
    return adapter;
}

} // namespace glasstable::tolak
