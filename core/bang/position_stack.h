#pragma once

#include "core/bang/state.h"
#include "core/base/json_field.h"

namespace glasstable::bang {

/// Reads a position's `stack` into a view that has all the rest. It throws InputError for frames
/// that the Referee could not go on from.
void readStack(const JsonField& position, View& view);

} // namespace glasstable::bang
