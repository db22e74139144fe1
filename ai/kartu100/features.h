#pragma once

#include "core/match/learning.h"

namespace glasstable::kartu100 {

/// The features from which Q-learning learns this game, and the picture of its values.
const Learning& learning();

} // namespace glasstable::kartu100
