#pragma once

#include "ai/teaching/exercises/typed_answer.h"

// What alpha-beta prunes in a typed tree: as it is, with one leaf changed, and by a student's own
// answers.
namespace glasstable {

/// For each node, whether alpha-beta visits it.
std::vector<bool> visitedNodes(const TypedTree& tree);
/// The leaves below a node, from left to right.
std::vector<int> leavesInOrder(const TypedTree& tree, int node = 0);

/// Asks for which values of the leaf `changed` the leaf `pruned` is pruned.
struct WhatIf {
    int changed = 0;
    int pruned = 0;
};

/// The whole numbers from `lowest` to `highest`. Either may be infinite.
struct ValueRange {
    double lowest = 0;
    double highest = 0;
};

/// Returns nothing if the leaf is pruned always, never, or in more than one range.
std::optional<ValueRange> pruningRange(const TypedTree& tree, WhatIf question);

/// What a node's boxes should hold, given the student's answers for the nodes before it.
struct FollowedNode {
    /// Whether the student should visit the node, and whether they did.
    bool isDue = false;
    bool isEntered = false;
    double value = 0;
    Window onExit = {};
    Window beforeLastChild = {};
    /// The bounds on exit, if they are worked out from the value that the student gave this node.
    Window fromOwnValue = {};
};

/// Repeats the search with the values and the cut-offs that the student wrote. Returns an item for
/// each node.
std::vector<FollowedNode> followSearch(const TypedTree& tree, const EarlierAnswers& earlier);
/// Like `pruningRange`, but uses the student's answers as far as the changed leaf. After a mistake,
/// there may be any number of ranges, and one may hold every value.
std::vector<ValueRange> followPruningRanges(const TypedTree& tree, WhatIf question,
                                            const EarlierAnswers& earlier);

} // namespace glasstable
