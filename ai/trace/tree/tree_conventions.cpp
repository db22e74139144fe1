#include "ai/trace/tree/tree_conventions.h"

#include "ai/trace/tree/tree_positions.h"

#include <algorithm>
#include <cmath>

namespace glasstable {
namespace {

/// Never gives -0, which would be printed with its sign.
double opposite(double value)
{
    return 0 - value;
}

class TreeNormaliser {
public:
    using Id = TreeNode::Id;
    using Type = TreeNode::Type;

    TreeNormaliser(TreeTrace& tree, const Observation& observation, std::string_view played)
        : m_tree(tree), m_seat(observation.seat), m_seatCount(observation.seatCount),
          m_played(tree.child(TreeTrace::root, played)), m_movers(tree.nodes.size()),
          m_isOpponents(tree.nodes.size())
    {
        const std::vector<NodePosition> positions = replayTree(tree, observation);
        for (Id id = 0; id < tree.size(); ++id) {
            const TreeNode& node = tree[id];
            m_movers[id] = node.seat;
            if (!node.seat && positions[id].state)
                m_movers[id] = positions[id].state->actor();
            if (m_movers[id])
                m_isOpponents[id] = m_movers[id] != m_seat;
            else if (id != TreeTrace::root)
                m_isOpponents[id] = m_isOpponents[node.parent] == tree[node.parent].isChance();
        }
    }

    void run()
    {
        retypeChildlessNodes();
        m_tree.isNegamax = m_tree.isNegamax || looksLikeNegamax();
        TreeNode& root = m_tree.nodes.front();
        if (m_tree.isNegamax)
            convertNegamax();
        else if (m_tree.isRootImplied && !root.isChance())
            root.type = impliedRootMinimises() ? Type::Min : Type::Max;

        const bool isForOther = !root.isChance() && m_seatCount == 2
                                && (root.type == Type::Min) != m_isOpponents.front();
        m_tree.max.seat = isForOther ? 1 - m_seat : m_seat;
    }

private:
    bool isChoice(Id id) const { return m_tree[id].isInner() && !m_tree[id].isChance(); }

    /// A program that marks no node as a leaf names every node after the side to move.
    void retypeChildlessNodes()
    {
        const bool marksLeaves = m_tree.has(Type::Leaf);
        const int deepest = std::ranges::max(m_tree.nodes, {}, &TreeNode::depth).depth;
        for (Id id = 1; id < m_tree.size(); ++id) {
            TreeNode& node = m_tree.nodes[id];
            if (node.isInner() && !node.isFrontier && node.end == id + 1 && !std::isnan(node.value))
                node.type = marksLeaves && node.depth < deepest ? Type::Table : Type::Leaf;
        }
    }

    /// A child's value for the side that moves at its parent, if the tree is negamax.
    double negamaxValue(Id child) const
    {
        const TreeNode& node = m_tree[child];
        return m_isOpponents[child] == m_isOpponents[node.parent] ? node.value : -node.value;
    }

    /// Each vote is 1 if only negamax explains the node, -1 if only minimax does, and otherwise 0.
    int voteOfValue(Id id, double value) const
    {
        const TreeNode& node = m_tree[id];
        const bool isMax = node.type == Type::Max;
        double plain = isMax ? -infinity : infinity;
        double negated = -infinity;
        for (const Id child : m_tree.children(id)) {
            if (m_tree[child].isPruned())
                continue;
            const double found = m_tree[child].value;
            plain = isMax ? std::fmax(plain, found) : std::fmin(plain, found);
            negated = std::fmax(negated, negamaxValue(child));
        }
        const auto follows = [&](double best) {
            const auto [alpha, beta] = node.onEntry;
            return value == best || value == std::max(alpha, std::min(best, beta));
        };
        return int{follows(negated)} - int{follows(plain)};
    }

    int voteOfWindow(Id id) const
    {
        const TreeNode& node = m_tree[id];
        const TreeNode& parent = m_tree[node.parent];
        if (node.isPruned() || !node.hasWindow || !isChoice(node.parent)
            || (!parent.hasWindow && node.parent != TreeTrace::root)
            || m_isOpponents[id] == m_isOpponents[node.parent])
            return 0;
        const bool isPlain = parent.type == Type::Max ? node.onEntry.beta == parent.onEntry.beta
                                                      : node.onEntry.alpha == parent.onEntry.alpha;
        return int{node.onEntry.alpha == -parent.onEntry.beta} - int{isPlain};
    }

    int voteOfPlayedMove() const
    {
        if (!m_played || m_tree[*m_played].isPruned() || !isChoice(TreeTrace::root))
            return 0;
        return int{voteOfValue(TreeTrace::root, negamaxValue(*m_played)) > 0}
               - int{voteOfValue(TreeTrace::root, m_tree[*m_played].value) < 0};
    }

    bool looksLikeNegamax() const
    {
        int valueVotes = 0;
        int windowVotes = 0;
        bool opponentMaximises = false;
        for (Id id = 0; id < m_tree.size(); ++id) {
            if (isChoice(id) && !m_tree[id].isFrontier)
                valueVotes += voteOfValue(id, m_tree[id].value);
            if (id != TreeTrace::root)
                windowVotes += voteOfWindow(id);
            opponentMaximises |= m_tree[id].type == Type::Max && m_isOpponents[id];
        }
        // A faulty negamax may negate only its values, or only its bounds.
        if (!m_tree.has(Type::Min) && (valueVotes > 0 || windowVotes > 0))
            return true;
        if (valueVotes + windowVotes != 0)
            return valueVotes + windowVotes > 0;
        if (const int vote = voteOfPlayedMove(); vote != 0 && !m_tree.isRootImplied)
            return vote > 0;
        return opponentMaximises && m_seatCount == 2 && !m_tree.has(Type::Min)
               && !m_tree.isRootImplied;
    }

    void convertNegamax()
    {
        for (Id id = 0; id < m_tree.size(); ++id) {
            TreeNode& node = m_tree.nodes[id];
            if (isChoice(id))
                node.type = m_isOpponents[id] ? Type::Min : Type::Max;
            node.isNegated = m_isOpponents[id] && !node.isPruned();
            if (!node.isNegated)
                continue;
            node.value = opposite(node.value);
            node.onEntry = {opposite(node.onEntry.beta), opposite(node.onEntry.alpha)};
        }
    }

    /// The move that was played shows whose values these are. If it does not, the kinds of the
    /// root's children do.
    bool impliedRootMinimises() const
    {
        double lowest = infinity;
        double highest = -infinity;
        bool areKindsReversed = false;
        bool doKindsMatter = false;
        for (const Id child : m_tree.children(TreeTrace::root)) {
            if (m_tree[child].isPruned())
                continue;
            if (isChoice(child)) {
                areKindsReversed = (m_tree[child].type == Type::Max) == m_isOpponents[child];
                doKindsMatter = doKindsMatter || m_tree.children(child).size() > 1;
            }
            lowest = std::fmin(lowest, m_tree[child].value);
            highest = std::fmax(highest, m_tree[child].value);
        }
        const auto playsOnly = [&](double value) {
            return m_played && lowest < highest && m_tree[*m_played].value == value;
        };
        return m_seatCount == 2 && !playsOnly(highest)
               && (areKindsReversed || (!doKindsMatter && playsOnly(lowest)));
    }

    TreeTrace& m_tree;
    Seat m_seat;
    int m_seatCount;
    std::optional<Id> m_played;
    std::vector<std::optional<Seat>> m_movers;
    /// Whether negamax would give the node's value for an opponent of the deciding seat.
    std::vector<bool> m_isOpponents;
};

} // namespace

void normaliseTree(TreeTrace& tree, const Observation& observation, std::string_view played)
{
    TreeNormaliser(tree, observation, played).run();
}

} // namespace glasstable
