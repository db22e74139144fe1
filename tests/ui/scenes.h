#pragma once

#include "core/match/timeline.h"
#include "ui/cards/game_table.h"

namespace glasstable::test {

/// The current position with nothing hidden, the events that led to it, and its legal moves.
inline ui::TableScene openSceneOf(const Timeline& game)
{
    const auto& history = game[game.current()].history;
    return {.view = game.state().view(Observers::all()),
            .events = history ? history->events : std::vector<EventPtr>(),
            .moves = game.state().legalMoves()};
}

} // namespace glasstable::test
