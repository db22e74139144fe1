#pragma once

#include "ai/algorithms/weighted_features.h"
#include "core/triad/state.h"

namespace glasstable::triad {

using WeightedEvaluation = WeightedFeatures<State>;

/// The features that a search can weigh. By default only the lead in cards counts. On a full board
/// all the others are 0, so a search to the end finds the true result.
WeightedEvaluation::Features evaluationFeatures();

} // namespace glasstable::triad
