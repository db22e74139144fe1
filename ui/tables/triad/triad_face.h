#pragma once

#include "ui/tables/game_table.h"

namespace glasstable::ui {

GameFace triadGameFace();
PositionForm triadPositionForm(std::span<const Text> seats);

} // namespace glasstable::ui
