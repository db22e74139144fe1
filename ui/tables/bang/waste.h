#pragma once

#include "core/bang/state.h"

namespace glasstable::ui {

/// What a legal move throws away, in words for the seat that is asked, whose view this is. Empty
/// for a move that needs no second thought.
Text wasteOf(const bang::View& view, const bang::Move& move);

} // namespace glasstable::ui
