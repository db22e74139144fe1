#include "ai/evaluation/audit/audited_tree.h"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace glasstable {

AuditedTree::AuditedTree(const TreeTrace& trace, int index, Examination& found)
    : m_trace(trace), m_index(index), m_found(found),
      m_positions(replayTree(trace, found.observation))
{
    m_keys.reserve(m_positions.size());
    for (const NodePosition& position : m_positions)
        m_keys.push_back(position.isCertain ? keyOf(position) : 0);
    const NodePosition& root = m_positions.front();
    m_startsAtDecision = root.state->actor() == found.observation.seat
                         && std::ranges::is_permutation(root.moves, found.observation.moves);

    // If the game ends, or the table answers, on every line, the tree is shallower than the search.
    const int deepest = std::ranges::max(trace.nodes, {}, &TreeNode::depth).depth;
    m_horizon = std::max(deepest, trace.settings.depth);
    for (Id id = 0; id < trace.size(); ++id) {
        if (trace[id].type == TreeNode::Type::Leaf && trace[id].depth == deepest
            && !m_positions[id].isOver())
            m_horizon = deepest;
    }
}

bool AuditedTree::knowsMovesAt(Id id) const
{
    return m_positions[id].isCertain || (id == TreeTrace::root && m_startsAtDecision);
}

bool AuditedTree::isSearchedAgain(Id id) const
{
    const TreeNode& node = m_trace[id];
    return id != TreeTrace::root && node.end < m_trace[node.parent].end
           && m_trace[node.end].move == node.move && !m_trace[node.end].isPruned();
}

bool AuditedTree::isEvaluated(Id id) const
{
    return m_trace[id].type == TreeNode::Type::Leaf
           && (m_trace[id].depth == m_horizon || m_positions[id].isOver());
}

std::size_t AuditedTree::keyOf(const NodePosition& position)
{
    return std::hash<std::string>()(position.state->view(Observers::all())->toJson().dump());
}

Text AuditedTree::lineTo(Id id) const
{
    return movesInWords(*m_found.observation.game, m_trace.pathTo(id));
}

AuditFinding AuditedTree::findingAt(AuditFault fault, Id id, Text text) const
{
    AuditFinding finding = findingOf(fault, std::move(text));
    finding.path = m_trace.pathTo(id);
    finding.trace = m_index;
    finding.node = id;
    if (m_positions[id].isCertain) {
        finding.trueBoard =
            std::make_shared<const Json>(m_positions[id].state->view(Observers::all())->toJson());
    }
    return finding;
}

void AuditedTree::report(AuditFault fault, Id id, Text text) const
{
    if (!m_found.suspects(fault))
        m_found.suspect(findingAt(fault, id, std::move(text)));
}

} // namespace glasstable
