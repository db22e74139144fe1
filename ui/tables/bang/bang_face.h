#pragma once

#include "ui/tables/game_table.h"

namespace glasstable::ui {

GameFace bangGameFace();

} // namespace glasstable::ui
