#pragma once

#include "ai/evaluation/audit/examination.h"
#include "ai/trace/population/population_trace.h"

namespace glasstable {

/// Checks that a genetic algorithm selects by fitness, that children come from their parents, and
/// that elites survive. `index` is the trace's place in the decision.
void auditPopulation(const PopulationTrace& trace, int index, Examination& found);

} // namespace glasstable
