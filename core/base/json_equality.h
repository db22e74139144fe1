#pragma once

#include "core/base/json.h"

namespace glasstable {

/// Compares two values without regard to the order of their keys, which Json's `==` does not do.
/// Use it for any JSON that comes from outside, because editors and libraries reorder keys.
bool isSameJson(const Json& one, const Json& other);

} // namespace glasstable
