#pragma once

#include "ai/evaluation/audit/audited_tree.h"

namespace glasstable {

/// Compares each node with the rules: its move, whose turn it is, whether the game is over, the
/// probabilities of its outcomes, and the agent's own board.
void checkRules(const AuditedTree& tree);
/// Compares the depth of the leaves with the depth that the trace declares.
void checkDeclaredDepth(const AuditedTree& tree);

} // namespace glasstable
