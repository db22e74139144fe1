#pragma once

#include <nlohmann/json_fwd.hpp>

namespace glasstable {

/// Keeps keys in the order written, so that our files read from the top down.
using Json = nlohmann::ordered_json;

} // namespace glasstable
