#pragma once

#include "ui/tables/game_table.h"

namespace glasstable::ui {

GameFace capsaGameFace();
PositionForm capsaPositionForm(std::span<const Text> seats);

} // namespace glasstable::ui
