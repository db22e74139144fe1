#include "core/kartu100/rules.h"
#include "core/match/game_adapter.h"

namespace glasstable::kartu100 {

const Game& game()
{
    static const GameAdapter<KartuRules> adapter;
    return adapter;
}

} // namespace glasstable::kartu100
