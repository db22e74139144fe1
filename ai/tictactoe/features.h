#pragma once

#include "core/match/learning.h"

namespace glasstable::tictactoe {

/// The features from which Q-learning learns this game, and the picture of its values.
const Learning& learning();

} // namespace glasstable::tictactoe
