#pragma once

#include "ai/algorithms/q_learning.h"
#include "core/base/text.h"

#include <optional>
#include <string_view>

namespace glasstable {

/// The parameters for a game, unless others are chosen.
LearningParameters defaultGameParameters();

/// Reads a decimal number such as "0.1", "+1" or "-.5". Returns nothing if the text is not one.
std::optional<double> parseReal(std::string_view text);

// These throw InputError for a value that is out of range.
void checkRange(const Text& name, double value, double lowest, double highest);
void checkParameters(const LearningParameters& parameters);

} // namespace glasstable
