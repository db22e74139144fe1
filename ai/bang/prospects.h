#pragma once

#include "core/bang/state.h"

namespace glasstable::bang {

inline constexpr int featureCount = 16;
using Features = std::array<double, featureCount>;

/// What the chances are judged by: each side's players, lives and cards.
Features featuresOf(const State& state);

/// A side's chance of winning, judged as a turn begins.
double prospectsOf(const State& state, Side side);

} // namespace glasstable::bang
