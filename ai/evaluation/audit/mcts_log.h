#pragma once

#include "ai/evaluation/audit/examination.h"
#include "ai/trace/mcts/mcts_trace.h"

namespace glasstable {

/// Replays a program's playouts one by one, and returns the first fault in them. The program need
/// not say what its rewards mean, nor which exploration constant it uses: its choices must agree
/// with UCB1 for some constant.
std::optional<AuditFinding> checkPlayoutLog(const MctsTrace& trace, Examination& found);

/// Whether the program keeps each root move's rewards for the opponent, and so minimises them.
bool keepsRootRewardsReversed(const MctsTrace& trace, Seat seat);

} // namespace glasstable
