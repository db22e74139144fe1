#pragma once

#include "ai/trace/tree/tree_trace.h"

namespace glasstable {

/// A recorded search as numbered steps, which can be played forward and back. It only reads the
/// trace, and never searches. The tree must outlive the walk.
class TreeWalk {
public:
    using Id = TreeNode::Id;

    struct Step {
        enum class Kind : std::uint8_t {
            /// The search enters an inner node.
            Enter,
            /// The search evaluates a leaf, or finds a position in its table.
            Score,
            /// The parent compares this node's value with its best so far, or adds it to its sum.
            Weigh,
            /// The search prunes this node's remaining moves.
            Cut,
            /// The search returns a value from an inner node.
            Return,
        };

        Kind kind = Kind::Enter;
        Id node = 0;
    };

    /// The state of a node at one step.
    struct NodeState {
        enum class Phase : std::uint8_t { Waiting, Open, Done, Pruned };

        Phase phase = Phase::Waiting;
        /// An open node's best or sum so far, or a finished node's value.
        std::optional<double> value = {};
        Window window = {};
        Id bestChild = TreeNode::none;
        bool isCut = false;
    };

    explicit TreeWalk(const TreeTrace& tree);

    int lastStep() const { return static_cast<int>(m_steps.size()) - 1; }
    const Step& operator[](int step) const { return m_steps[step]; }
    /// Returns the node whose recursive call is running at a step.
    Id activeNode(int step) const;
    /// Returns the step at which the search reaches or prunes a node.
    int stepOf(Id id) const { return m_reached[id]; }
    NodeState stateOf(Id id, int step) const;
    /// Whether a node's children are visible at this step. In a typed tree they are visible until
    /// the node is pruned. In any other tree they appear when the search reaches the node.
    bool showsChildren(Id id, int step) const;

    /// Returns the step after the subtree that the next step would enter, like a debugger's "step
    /// over".
    int over(int step) const;
    /// Returns the step at which the active node returns, like a debugger's "step out".
    int out(int step) const;
    /// These wrap around to the start of the search, and return nothing if there is no such step.
    std::optional<int> nextCut(int step) const;
    std::optional<int> nextTableHit(int step) const;
    std::optional<int> nextChangeOfBestMove(int step) const;

private:
    void addSteps(Id id);
    int addStep(Step::Kind kind, Id id);
    std::optional<int> findAfter(int step, const std::function<bool(const Step&)>& wanted) const;

    const TreeTrace& m_tree;
    std::vector<Step> m_steps;
    // Step numbers, indexed by node. A node's Weigh step comes right after it finishes.
    std::vector<int> m_reached;
    std::vector<int> m_finished;
};

/// Returns the α and β to display for a node at some step. A program records only the bounds that a
/// node starts with, and may never update them, so its nodes keep those.
Window displayedWindow(const TreeTrace& tree, const TreeNode& node,
                       const TreeWalk::NodeState& state);

} // namespace glasstable
