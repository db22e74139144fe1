#pragma once

#include "ai/trace/tree/tree_walk.h"

namespace glasstable {

/// Explains a recorded search in words, for someone who is new to the algorithm. The trace must
/// outlive the narrator.
class TreeNarrator {
public:
    using Id = TreeNode::Id;

    explicit TreeNarrator(const TreeTrace& tree) : m_tree(tree) {}

    /// Sums up the decision.
    Text headline() const;
    Text step(const TreeWalk::Step& step) const;
    /// Describes a node in the state that it has at some step.
    Text node(Id id, const TreeWalk::NodeState& state) const;
    /// Explains a cut in three numbered lines: the better alternative, the reply that refutes this
    /// move, and the moves that are pruned.
    Text whyCut(Id id) const;
    /// Explains why the root's child `id` was not chosen.
    Text whyNot(Id id) const;
    /// Explains the same from `exact`, which is a search of that child with the full window.
    Text exactAnswer(Id id, const TreeTrace& exact) const;

    /// Returns the earlier move, higher in the tree, that set the α or β that caused a cut.
    std::optional<Id> rivalOf(Id cut) const;
    /// Returns the cut that is easiest to learn from, if the search made any.
    std::optional<Id> clearestCut() const;

    std::vector<Text> pseudocode() const;
    int pseudocodeLine(const TreeWalk::Step& step) const;

private:
    Text phrase(Id id) const { return m_tree.moveTo(id).phrase; }
    Text stateOf(Id id, const TreeWalk::NodeState& state) const;
    Text guarantee() const;
    Text arrival(Id id) const;
    Text enter(Id id) const;
    Text recall(Id id) const;
    Text sumOfTerms(Id id) const;
    Text addOutcome(Id id) const;
    Text expectation(Id id) const;
    Text score(Id id) const;
    Text weigh(Id id) const;
    Text result(Id id) const;
    Text compareWithBest(Id id, double value) const;

    const TreeTrace& m_tree;
};

} // namespace glasstable
