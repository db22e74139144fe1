#pragma once

#include "core/match/encoding.h"

namespace glasstable::capsa {

/// Describes the game's positions and moves as numbers, for learning environments.
std::unique_ptr<const Encoding> makeEncoding(const Options& rules, int seatCount);

} // namespace glasstable::capsa
