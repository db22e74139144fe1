#pragma once

#include "ai/evaluation/audit/examination.h"
#include "ai/trace/tree/tree_positions.h"

namespace glasstable {

/// A recorded search, with the true position at each node. The examination must outlive it.
class AuditedTree {
public:
    using Id = TreeNode::Id;

    AuditedTree(const TreeTrace& trace, int index, Examination& found);

    const TreeTrace& trace() const { return m_trace; }
    const TreeNode& operator[](Id id) const { return m_trace[id]; }
    const NodePosition& positionAt(Id id) const { return m_positions[id]; }
    Examination& found() const { return m_found; }
    void notice(AgentTrait trait) const { m_found.traits.insert(trait); }

    /// Whether the root is the position in which the agent had to move.
    bool startsAtDecision() const { return m_startsAtDecision; }
    /// The root's legal moves may be known although some cards are hidden.
    bool knowsMovesAt(Id id) const;
    /// The depth at which the search evaluates unfinished games.
    int horizon() const { return m_horizon; }
    /// Whether the parent searched this node's move again straight away.
    bool isSearchedAgain(Id id) const;
    /// Whether the node's value came from the evaluation function, and not from a table.
    bool isEvaluated(Id id) const;

    /// A hash of a position.
    static std::size_t keyOf(const NodePosition& position);
    /// The hash of a node's position, or 0 if that position is not certain.
    std::size_t keyAt(Id id) const { return m_keys[id]; }
    /// The moves that lead to a node, for a sentence.
    Text lineTo(Id id) const;
    /// Returns a finding that points at a node.
    AuditFinding findingAt(AuditFault fault, Id id, Text text) const;
    void report(AuditFault fault, Id id, Text text) const;

private:
    const TreeTrace& m_trace;
    int m_index;
    Examination& m_found;
    std::vector<NodePosition> m_positions;
    std::vector<std::size_t> m_keys;
    bool m_startsAtDecision = false;
    int m_horizon = 0;
};

} // namespace glasstable
