#pragma once

#include "ai/evaluation/audit/examination.h"
#include "ai/trace/mcts/mcts_trace.h"

namespace glasstable {

/// Checks the visit counts, the rewards, the selections and the final choice of a Monte Carlo tree
/// search. `index` is the trace's place in the decision.
void auditMcts(const MctsTrace& trace, int index, Examination& found);

} // namespace glasstable
