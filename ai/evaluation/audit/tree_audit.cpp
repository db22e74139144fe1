#include "ai/evaluation/audit/tree_audit.h"

#include "ai/evaluation/audit/tree_leaves.h"
#include "ai/evaluation/audit/tree_proof.h"
#include "ai/evaluation/audit/tree_rules.h"
#include "ai/trace/tree/tree_values.h"
#include "core/base/json_equality.h"

#include <nlohmann/json.hpp>

namespace glasstable {
namespace {

/// Returns a finding unless the tree proves that no move is better than the one played.
std::optional<AuditFinding> judgePlayedMove(const AuditedTree& tree, const ProvenMoves& moves)
{
    const std::string& move = tree.found().decision.move;
    const MoverView view{tree[TreeTrace::root].type == TreeNode::Type::Max};
    // Of equal moves, this finds the one that was searched first.
    const auto best = std::ranges::max_element(moves, {}, [](const auto& each) {
        return std::pair(each.second.range.low, -each.second.node);
    });
    const double bestValue = best->second.range.low;
    const auto played = moves.find(move);
    const Text playedName = tree.found().nameOfMove(move);
    const Text bestName = tree.found().nameOfMove(best->first);
    if (played == moves.end()) {
        return tree.findingAt(AuditFault::WrongMove, TreeTrace::root,
                              Text("The agent plays %1, which it never searched, although it "
                                   "found that %2 is worth %3.")
                                  .arg(playedName)
                                  .arg(bestName)
                                  .arg(treeValue(view(bestValue))));
    }
    const auto [node, range] = played->second;
    if (isAtMost(bestValue, range.low)) {
        if (played != best)
            tree.notice(AgentTrait::OtherTieBreak);
        return std::nullopt;
    }
    const bool isTied = isAtMost(bestValue, view(tree[node].value));
    const Text text = isTied ? Text("The agent plays %1, whose value of %2 is only a bound and may "
                                    "really be worse, although %3 is proved to be worth %4.")
                             : Text("The agent plays %1, which its search values at %2, although "
                                    "%3 is worth %4.");
    return tree.findingAt(isTied ? AuditFault::TiedBound : AuditFault::WrongMove, node,
                          text.arg(playedName)
                              .arg(treeValue(tree[node].value))
                              .arg(bestName)
                              .arg(treeValue(view(bestValue))));
}

bool startAlike(const TreeTrace& one, const TreeTrace& other)
{
    return one.heading.position && other.heading.position
           && isSameJson(*one.heading.position, *other.heading.position);
}

class DecisionTrees {
public:
    explicit DecisionTrees(Examination& found) : m_found(found)
    {
        const Traces& traces = found.decision.traces;
        for (int index = 0; index < std::ssize(traces); ++index) {
            if (const auto* tree = dynamic_cast<const TreeTrace*>(traces[index].get()))
                m_trees.emplace_back(index, tree);
        }
        dropInterruptedIteration();
    }

    void check()
    {
        for (std::size_t at = 0; at < m_trees.size(); ++at) {
            const auto [index, trace] = m_trees[at];
            const AuditedTree tree(*trace, index, m_found);
            noticeKind(tree, at);
            checkRules(tree);
            const ProvenMoves moves = checkProof(tree, m_table);
            checkLeaves(tree);
            if (isSuperseded(at))
                continue;
            checkDeclaredDepth(tree);
            m_found.value = tree[TreeTrace::root].value;
            if (tree.startsAtDecision() && !moves.empty() && !m_found.decision.move.empty())
                m_verdicts.push_back(judgePlayedMove(tree, moves));
        }
        checkPlayedMove();
    }

private:
    /// A later search of the same position replaces this one, as in iterative deepening.
    bool isSuperseded(std::size_t at) const
    {
        return at + 1 < m_trees.size() && startAlike(*m_trees[at].second, *m_trees[at + 1].second)
               && (m_trees[at].second->determinizations <= 1
                   || m_trees[at].second->visitedByDepth.size()
                          < m_trees[at + 1].second->visitedByDepth.size());
    }

    /// Iterative deepening may run out of time part of the way through its last search.
    void dropInterruptedIteration()
    {
        const auto rootMoves = [](const TreeTrace* tree) {
            return tree->children(TreeTrace::root).size() - tree->nodes.front().prunedMoves;
        };
        const std::size_t count = m_trees.size();
        if (count > 1 && isSuperseded(count - 2)
            && rootMoves(m_trees.back().second) < rootMoves(m_trees[count - 2].second)
            && m_trees.back().second->bestMove() != m_found.decision.move)
            m_trees.pop_back();
    }

    void noticeKind(const AuditedTree& tree, std::size_t at)
    {
        const TreeTrace& trace = tree.trace();
        m_found.isTraced = true;
        m_found.size += trace.size();
        tree.notice(trace.settings.isExpectimax ? AgentTrait::Expectimax : AgentTrait::TreeSearch);
        if (trace.isNegamax)
            tree.notice(AgentTrait::Negamax);
        if (trace.isSelective)
            tree.notice(AgentTrait::Selective);
        if (at == 0)
            return;
        const TreeTrace& earlier = *m_trees[at - 1].second;
        if (!startAlike(earlier, trace) && trace.heading.isSampled && tree.startsAtDecision())
            tree.notice(AgentTrait::Determinizations);
        else if (earlier.visitedByDepth.size() < trace.visitedByDepth.size())
            tree.notice(AgentTrait::Deepening);
    }

    /// With hidden cards the move may come from a vote or an average over determinizations, and
    /// need not be the best in any of them.
    void checkPlayedMove()
    {
        const auto isRight = [](const auto& verdict) { return !verdict.has_value(); };
        if (m_verdicts.empty() || std::ranges::any_of(m_verdicts, isRight))
            return;
        const bool isOnlySearch = m_verdicts.size() == 1
                                  && (m_trees.back().second->determinizations == 1
                                      || positionOf(m_found.observation).isCertain);
        if (isOnlySearch)
            m_found.suspect(*m_verdicts.front());
        else
            m_found.traits.insert(AgentTrait::UnprovenVote);
    }

    Examination& m_found;
    /// Each tree with its index among the decision's traces.
    std::vector<std::pair<int, const TreeTrace*>> m_trees;
    ProofTable m_table;
    /// What each final tree says about the move that was played.
    std::vector<std::optional<AuditFinding>> m_verdicts;
};

} // namespace

void auditTrees(Examination& found)
{
    DecisionTrees(found).check();
}

} // namespace glasstable
