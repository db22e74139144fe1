#include "core/match/game_adapter.h"
#include "core/triad/rules.h"

namespace glasstable::triad {

const Game& game()
{
    static const GameAdapter<TriadRules> adapter;
    return adapter;
}

} // namespace glasstable::triad
