#pragma once

#include "ai/trace/move_name.h"
#include "core/match/seat.h"

#include <vector>

namespace glasstable {

struct PlayedMove {
    Seat seat = 0;
    MoveName move;
};

/// Moves that follow one another, such as a playout or a principal variation.
using LineOfPlay = std::vector<PlayedMove>;

} // namespace glasstable
