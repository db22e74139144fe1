#pragma once

#include "ai/any_game/typed_tree.h"
#include "ai/evaluation/audit/audit.h"

namespace glasstable {

/// Checks an agent's answer to `observation`, which is at the root of `tree`. A trace is audited
/// first. If that finds nothing, the move and the root's value are compared with the true ones.
/// The order of the moves and the number of cut-offs do not matter.
AuditReport checkAnswerOnTree(const TypedTree& tree, const Observation& observation,
                              const Decision& decision);

/// The depth limit that the agent's trace declares, if it stopped the search above the leaves.
std::optional<int> depthLimitReached(const TypedTree& tree, const Decision& decision);

/// The tree as a case that expects one of the best moves.
Json caseOfTree(const TypedTree& tree, const Observation& observation);

} // namespace glasstable
