#pragma once

#include "ui/tables/game_table.h"

namespace glasstable::ui {

GameFace kartuGameFace();
PositionForm kartuPositionForm(std::span<const Text> seats);

} // namespace glasstable::ui
