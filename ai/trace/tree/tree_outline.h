#pragma once

#include "ai/trace/tree/tree_trace.h"

namespace glasstable {

/// A search as a problem to solve by hand. It is made from the problem and not from the record of
/// the search, so it cannot show the best line or what was pruned.
struct TreeOutline {
    struct Node {
        TreeNode::Id parent = TreeNode::none;
        int depth = 0;
        std::string label;
        /// Leaf for every node of the bottom level, even if the search looked deeper.
        TreeNode::Type type = TreeNode::Type::Leaf;
        /// Only a leaf has one.
        std::optional<double> value = {};
        std::vector<TreeNode::Id> children = {};
        /// Only the child of a chance node has one.
        std::optional<double> probability = {};
    };

    /// Depth first, in the order in which the search tries the moves.
    std::vector<Node> nodes;
    /// What was left out, and why. Empty if the whole tree is here.
    Text note;

    int leafCount() const;
};

/// Makes the outline of a search. A tree that the user typed is kept whole. A game tree is kept
/// down to the deepest level that fits on a page, with exact values at that level, so solving the
/// outline gives the search's own move and value.
TreeOutline outlineOf(const TreeTrace& tree);

/// Returns a copy of a typed tree that includes the nodes below each pruned move, all marked as
/// pruned. A branch can then be drawn in full until the step that prunes it.
TreeTrace withUnsearchedNodes(const TreeTrace& tree);

} // namespace glasstable
