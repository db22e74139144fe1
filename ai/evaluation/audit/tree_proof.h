#pragma once

#include "ai/evaluation/audit/audited_tree.h"
#include "ai/evaluation/audit/proof_table.h"

namespace glasstable {

/// What a tree proves about one of the root's moves.
struct ProvenMove {
    /// The move's last search.
    TreeNode::Id node = TreeNode::none;
    /// For the side that moves at the root.
    ValueRange range;
};

using ProvenMoves = std::map<std::string, ProvenMove>;

/// Works out from the leaves up what the tree proves about each node, and reports each kind of
/// value, cut-off, bound and table hit that the proof does not justify. `table` is shared by the
/// trees of one decision.
ProvenMoves checkProof(const AuditedTree& tree, ProofTable& table);

} // namespace glasstable
