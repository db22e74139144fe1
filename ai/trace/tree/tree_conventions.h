#pragma once

#include "ai/trace/tree/tree_trace.h"
#include "core/match/agent.h"

namespace glasstable {

/// Programs record a search as they wrote it. This works out how a tree was written, and rewrites
/// it so that every value is for MAX. It recognises:
///
/// - negamax, in which each value is for the side to move;
/// - a root that is MIN, because the values are for the other seat;
/// - a MAX or MIN node without children, which is a leaf or was found in a transposition table.
///
/// The nodes must have their links, their values and the windows that the program gave. A value
/// that the program left out is NaN. `tree.isNegamax` may already be set. `played` may be empty.
void normaliseTree(TreeTrace& tree, const Observation& observation, std::string_view played);

} // namespace glasstable
