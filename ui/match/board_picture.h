#pragma once

#include "core/match/timeline.h"
#include "ui/tables/game_ui.h"

#include <QImage>

namespace glasstable::ui {

/// Draws a game's table at one position, for a figure. The table is given only what the observers
/// can see, with `nearSeat` at the bottom.
QImage boardPicture(const GameUi& gameUi, const Timeline& game, NodeId position,
                    Observers observers, Seat nearSeat, bool dark = false);

} // namespace glasstable::ui
