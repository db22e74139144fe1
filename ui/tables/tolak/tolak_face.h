#pragma once

#include "ui/tables/game_table.h"

namespace glasstable::ui {

GameFace tolakGameFace();
PositionForm tolakPositionForm(std::span<const Text> seats);

} // namespace glasstable::ui
