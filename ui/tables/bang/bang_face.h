#pragma once

#include "ui/tables/game_table.h"

namespace glasstable::ui {

GameFace bangGameFace();
PositionForm bangPositionForm(std::span<const Text> seats);

} // namespace glasstable::ui
