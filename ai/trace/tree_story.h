#pragma once

#include "ai/trace/tree_walk.h"

namespace glasstable {

/// "+2", or "-∞" for an open limit.
Number treeValue(int value);
/// "+2", "≤ +2" or "≥ +2".
Text boundedValue(const TreeNode& node);

/// Tells a recorded search in words, for someone who has never met the algorithm.
class TreeStory {
public:
    using Id = TreeNode::Id;

    explicit TreeStory(const TreeTrace& tree) : m_tree(tree) {}

    /// The decision in one line.
    Text headline() const;
    Text step(const TreeWalk::Step& step) const;
    /// A node as it stands at some step.
    Text node(Id id, const TreeWalk::Standing& standing) const;
    /// In three numbered lines: the rival move, the reply that refutes this one, and what is cut.
    Text whyCut(Id id) const;
    /// `id` is a child of the root.
    Text whyNot(Id id) const;
    /// `exact` is the search of that child with the full window.
    Text exactAnswer(Id id, const TreeTrace& exact) const;

    /// The earlier move, higher up, that set the limit against which a node was cut.
    std::optional<Id> rivalOf(Id cut) const;
    /// The cut that is easiest to learn from, if there is any.
    std::optional<Id> clearestCut() const;

    std::vector<Text> pseudocode() const;
    int pseudocodeLine(const TreeWalk::Step& step) const;

private:
    Text phrase(Id id) const { return m_tree.moveTo(id).phrase; }
    Text promise() const;
    Text enter(Id id) const;
    Text score(Id id) const;
    Text weigh(Id id) const;
    Text result(Id id) const;
    Text compareWithBest(Id id, int value) const;

    const TreeTrace& m_tree;
};

} // namespace glasstable
