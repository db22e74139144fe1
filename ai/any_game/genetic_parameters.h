#pragma once

#include "ai/algorithms/genetic.h"
#include "core/match/options.h"

namespace glasstable {

/// The parameters of any agent that runs the genetic algorithm.
std::vector<OptionSpec> geneticParameters(const GeneticSettings& defaults);
GeneticSettings geneticSettings(const Options& parameters);

} // namespace glasstable
