#include "ai/evaluation/audit/tree_proof.h"

#include "ai/algorithms/expectimax.h"
#include "ai/trace/tree/tree_values.h"

#include <numeric>

namespace glasstable {
namespace {

/// Returns the range that any move's value must lie in. If a win has a fixed score that nothing
/// exceeds, a search may stop at the first winning move.
ValueRange possibleValues(const AuditedTree& tree)
{
    constexpr double hugeScore = 50;
    ValueRange leaves{infinity, -infinity};
    std::map<Result, ValueRange> ends;
    for (TreeNode::Id id = 0; id < tree.trace().size(); ++id) {
        if (tree[id].type != TreeNode::Type::Leaf)
            continue;
        const auto widen = [value = tree[id].value](ValueRange& range) {
            range = {std::min(range.low, value), std::max(range.high, value)};
        };
        widen(leaves);
        if (const NodePosition& position = tree.positionAt(id); position.isOver()) {
            const Result result = position.state->outcome().seats[tree.trace().max.seat].result;
            widen(ends.try_emplace(result, ValueRange::exactly(tree[id].value)).first->second);
        }
    }
    const auto isFixed = [&](Result result, double extreme) {
        const auto found = ends.find(result);
        if (found == ends.end())
            return false;
        const auto [low, high] = found->second;
        const bool isUsualScore = std::abs(extreme) <= 1 || std::abs(extreme) == 10;
        return (extreme == low || extreme == high)
               && ((low == high && isUsualScore) || std::abs(extreme) >= hugeScore);
    };
    return {isFixed(Result::Loss, leaves.low) ? leaves.low : -infinity,
            isFixed(Result::Win, leaves.high) ? leaves.high : infinity};
}

class ProofChecker {
public:
    using Id = TreeNode::Id;
    using Proof = ProofTable::Proof;

    ProofChecker(const AuditedTree& tree, ProofTable& table)
        : m_tree(tree), m_trace(tree.trace()), m_table(table), m_possible(possibleValues(tree))
    {
        const auto hasBound = [](const TreeNode& node) {
            return node.hasWindow && node.onEntry != Window();
        };
        m_hasWindows = m_trace.settings.pruning
                       && (m_trace.claimsPruning || std::ranges::any_of(m_trace.nodes, hasBound));
        m_hasFrontiers = std::ranges::any_of(m_trace.nodes, &TreeNode::isFrontier);
    }

    ProvenMoves run()
    {
        visit(TreeTrace::root, windowAt(TreeTrace::root, {}));
        // Without α and β, a null-window search looks like a wrong cut-off. It is only the root
        // that must then be proved.
        if (m_hasWindows || !m_hasCuts || !m_isRootJustified) {
            for (AuditFinding& finding : m_unjustified)
                m_tree.found().suspect(std::move(finding));
        }
        if (m_hasCuts && m_missedCut)
            m_tree.found().suspect(*m_missedCut);
        if (m_hasCuts)
            m_tree.notice(AgentTrait::Cuts);
        if (m_missedCut)
            m_tree.notice(AgentTrait::ClosedWindow);
        if (!m_hasWindows && !m_isRootJustified)
            m_rootMoves.clear();
        return m_rootMoves;
    }

private:
    /// A MAX or MIN node while its children are checked. Its values are for the side to move.
    struct Choice {
        Id id = 0;
        MoverView view;
        Window window;
        ProvenMoves searched = {};
        double best = -infinity;
        double worst = infinity;
        Id last = TreeNode::none;
        int depth = ProofTable::solved;
        /// The first child that got a narrower window than it was due, and the window that was due.
        std::optional<std::pair<Id, Window>> narrowed = {};

        Window due() const { return {std::max(window.alpha, best), window.beta}; }
    };

    bool hasWindow(Id id) const
    {
        // A leaf with no bounds may only have been recorded without them.
        const TreeNode& node = m_tree[id];
        return m_hasWindows && node.hasWindow
               && (node.isInner() || m_trace.claimsPruning || node.onEntry != Window());
    }

    Window windowAt(Id id, Window inferred) const
    {
        return hasWindow(id) ? m_tree[id].onEntry : inferred;
    }

    int depthLeft(Id id) const { return m_tree.horizon() - m_tree[id].depth; }

    /// Takes a node's value on trust. That also stops one fault from being reported at every node
    /// above it.
    Proof trusted(Id id) const { return {ValueRange::exactly(m_tree[id].value), depthLeft(id)}; }

    Proof visit(Id id, Window window)
    {
        const TreeNode& node = m_tree[id];
        const NodePosition& position = m_tree.positionAt(id);
        m_hasCuts = m_hasCuts || node.isCut();
        const std::size_t key = m_tree.keyAt(id);
        if (!node.isInner() && position.isCertain && !position.isOver() && depthLeft(id) > 0)
            return visitHit(id, key, window);

        Proof proof = trusted(id);
        if (!node.isInner() && position.isOver())
            proof.depth = ProofTable::solved;
        else if (node.isChance() && !node.isFrontier)
            proof = visitChance(id, window);
        else if (node.isInner() && !node.isFrontier)
            proof = visitChoice(id, key, window);
        if (position.isCertain) {
            m_table.add(key, proof);
            m_byMovesPlayed.try_emplace(movesPlayedTo(id), id);
        }
        return proof;
    }

    /// A hash of who played which moves, in any order.
    std::size_t movesPlayedTo(Id id) const
    {
        std::size_t hash = 0;
        for (; id != TreeTrace::root; id = m_tree[id].parent) {
            const Seed played = 2 * m_tree[id].move + m_tree[id].depth % 2;
            hash += Rng(played).next();
        }
        return hash;
    }

    /// Checks a node that has no children, although the search should have continued there.
    Proof visitHit(Id id, std::size_t key, Window window)
    {
        const TreeNode& node = m_tree[id];
        for (const Proof& proof : m_table.proofs(key, depthLeft(id))) {
            if (proof.range.justifies(node.value, window)) {
                m_tree.notice(AgentTrait::Table);
                return proof;
            }
        }
        const std::optional<int> deepest = m_table.deepest(key);
        if (node.type == TreeNode::Type::Leaf && deepest.value_or(0) == 0) {
            checkEarlyLeaf(id);
            return trusted(id);
        }
        m_tree.notice(AgentTrait::Table);
        if (m_hasFrontiers || m_trace.isSelective || followsFromRecalledChildren(id, window))
            return trusted(id);
        if (!deepest) {
            checkUnexplainedHit(id);
        } else if (!m_tree.found().unexplainedHit) {
            const Text text =
                *deepest < depthLeft(id)
                    ? Text("The agent takes %1 from its table with %2 levels left to search, but "
                           "it has searched only %3 levels below this position.")
                    : Text("The agent takes %1 from its table, but its earlier search of this "
                           "position proved only a bound, or another value.");
            m_tree.report(AuditFault::StaleTable, id,
                          text.arg(treeValue(node.value)).arg(depthLeft(id)).arg(*deepest));
        }
        return trusted(id);
    }

    /// A search that does not record its table hits may leave a node without children.
    bool followsFromRecalledChildren(Id id, Window window) const
    {
        NodePosition position = m_tree.positionAt(id);
        position.moves = position.state->legalMoves();
        const MoverView view{position.state->actor() == m_trace.max.seat};
        ValueRange range{-infinity, -infinity};
        for (const std::string& move : position.moves) {
            const std::vector<Proof> proofs = m_table.proofs(
                AuditedTree::keyOf(positionAfterMove(position, move)), depthLeft(id) - 1);
            range = range.orBetter(proofs.empty() ? ValueRange() : view(proofs.front().range));
        }
        return view(range).justifies(m_tree[id].value, window);
    }

    /// The value may come from an earlier decision or from a mirror image. But if the same moves in
    /// another order gave another position with this value, the table has confused the two.
    void checkUnexplainedHit(Id id)
    {
        const Number value = treeValue(m_tree[id].value);
        const auto other = m_byMovesPlayed.find(movesPlayedTo(id));
        if (other != m_byMovesPlayed.end() && m_tree[other->second].value == m_tree[id].value) {
            m_tree.report(AuditFault::StaleTable, id,
                          Text("The agent takes %1 from its table, but that is the value of the "
                               "different position after %2.")
                              .arg(value)
                              .arg(m_tree.lineTo(other->second)));
        } else if (!m_tree.found().unexplainedHit) {
            m_tree.found().unexplainedHit =
                m_tree.findingAt(AuditFault::StaleTable, id,
                                 Text("The agent takes %1 from a table entry that was made for an "
                                      "earlier move.")
                                     .arg(value));
        }
    }

    /// Searches count their depth in different ways where a player has no choice or moves twice, so
    /// only lines in which two players take turns are checked.
    void checkEarlyLeaf(Id leaf) const
    {
        if (m_trace.isSelective || m_tree.found().observation.seatCount != 2
            || m_tree.isSearchedAgain(leaf)
            || m_tree.positionAt(leaf).state->legalMoves().size() < 2)
            return;
        Id deepest = 0;
        while (deepest < m_trace.size()
               && (m_tree[deepest].depth < m_tree.horizon() || !takesTurnsTo(deepest)))
            ++deepest;
        if (deepest == m_trace.size() || !takesTurnsTo(leaf))
            return;
        m_tree.report(AuditFault::WrongDepth, leaf,
                      Text("The search stops here at depth %1 although the game is not over, but "
                           "it reaches depth %2 after %3.")
                          .arg(m_tree[leaf].depth)
                          .arg(m_tree.horizon())
                          .arg(m_tree.lineTo(deepest)));
    }

    bool takesTurnsTo(Id id) const
    {
        if (!m_tree.positionAt(id).isCertain)
            return false;
        for (; id != TreeTrace::root; id = m_tree[id].parent) {
            const NodePosition& above = m_tree.positionAt(m_tree[id].parent);
            if (m_tree[m_tree[id].parent].isChance()
                || above.state->actor() == m_tree.positionAt(id).state->actor()
                || (above.moves.size() == 1 && !m_tree.positionAt(id).isOver()))
                return false;
        }
        return true;
    }

    Proof visitChance(Id id, Window window)
    {
        const TreeNode& node = m_tree[id];
        ValueRange range{0, 0};
        double average = 0;
        for (const Id child : m_trace.children(id)) {
            if (m_tree[child].isPruned())
                continue;
            const double probability = m_tree[child].probability.value_or(0);
            const ValueRange part = visit(child, windowAt(child, {})).range;
            range.low += expectedPart(probability, part.low);
            range.high += expectedPart(probability, part.high);
            average += expectedPart(probability, m_tree[child].value);
        }
        // Pruning at a chance node relies on limits to the evaluation that a trace does not show.
        const bool isOutside = node.value <= window.alpha || node.value >= window.beta;
        if (std::isnan(average) || isOutside || (node.isCut() && !m_hasWindows))
            return trusted(id);
        const auto isClose = [&](double value) {
            return value == node.value
                   || std::abs(value - node.value) <= 1e-3 * std::max(1.0, std::abs(average));
        };
        if (node.isCut()) {
            m_tree.report(AuditFault::WrongCut, id,
                          Text("This chance node skips %1 of its outcomes, although each of them "
                               "counts towards its average.")
                              .arg(node.prunedMoves));
        } else if (!isClose(average)) {
            m_tree.report(AuditFault::WrongAverage, id,
                          Text("This chance node returns %1, but the weighted average of its "
                               "children is %2.")
                              .arg(treeValue(node.value))
                              .arg(treeValue(average)));
        } else if (m_hasWindows && (!isClose(range.low) || !isClose(range.high))) {
            m_tree.report(AuditFault::WrongAverage, id,
                          Text("This chance node averages values that are only bounds, because "
                               "the search cut off some moves below it."));
        }
        return trusted(id);
    }

    Proof visitChoice(Id id, std::size_t key, Window window)
    {
        const MoverView view{m_tree[id].type == TreeNode::Type::Max};
        Choice choice{id, view, view(window)};
        for (const Id child : m_trace.children(id)) {
            if (!m_tree[child].isPruned())
                visitChild(choice, child);
        }
        ValueRange searched{-infinity, -infinity};
        for (const auto& [move, proven] : choice.searched)
            searched = searched.orBetter(proven.range);
        const std::vector<std::string> skipped = skippedMoves(choice);
        const double value = view(m_tree[id].value);

        ValueRange range = searched;
        if (!skipped.empty())
            range.high = std::max(range.high, view(m_possible).high);
        if (!range.justifies(value, choice.window))
            range = withTable(choice, key, searched, skipped);
        const bool isJustified = range.justifies(value, choice.window);
        if (id == TreeTrace::root) {
            m_rootMoves = averagesSamples(choice) ? ProvenMoves() : choice.searched;
            m_isRootJustified = isJustified;
        }
        if (isJustified) {
            m_hasCuts = m_hasCuts || (!skipped.empty() && value >= choice.window.beta);
            noticeStyle(choice, value);
            const bool isSolved = choice.depth == ProofTable::solved;
            return {view(range), isSolved ? ProofTable::solved : depthLeft(id)};
        }
        if (isExcused(choice, value))
            return trusted(id);
        const bool isDueToSkipping = !skipped.empty() && searched.justifies(value, choice.window);
        m_hasCuts = m_hasCuts || (isDueToSkipping && !m_hasWindows);
        if (m_unjustified.size() < maxUnjustified)
            explain(choice, isDueToSkipping ? skipped : std::vector<std::string>());
        return m_hasWindows ? trusted(id) : Proof{view(range), depthLeft(id)};
    }

    void visitChild(Choice& choice, Id child)
    {
        const std::string& move = m_trace.moveTo(child).notation;
        const bool isRepeat = choice.searched.contains(move);
        if (isRepeat)
            m_tree.notice(AgentTrait::RepeatedSearches);
        else if (hasWindow(choice.id) || (m_hasWindows && choice.id == TreeTrace::root))
            checkWindow(choice, child);

        const Proof proof = visit(child, windowAt(child, choice.view(choice.due())));
        ProvenMove& proven = choice.searched[move];
        // An earlier leaf for the same move only served to order the moves.
        if (isRepeat && m_tree[proven.node].type == TreeNode::Type::Leaf)
            proven.range = {};
        proven = {child, proven.range.refinedBy(choice.view(proof.range))};
        choice.depth = std::min(choice.depth, proof.depth);
        choice.last = child;
        if (!m_tree.isSearchedAgain(child)) {
            choice.best = std::max(choice.best, choice.view(m_tree[child].value));
            choice.worst = std::min(choice.worst, choice.view(m_tree[child].value));
        }
    }

    void checkWindow(Choice& choice, Id child)
    {
        const Window due = choice.due();
        if (choice.last != TreeNode::none && choice.id != TreeTrace::root)
            checkSearchContinues(choice);
        if (!hasWindow(child) || due.isClosed())
            return;
        const Window given = choice.view(m_tree[child].onEntry);
        const bool isWider = (given.alpha < due.alpha
                              && (given.alpha == choice.window.alpha || given.alpha == -infinity))
                             || (given.beta > due.beta && given.beta == infinity);
        const bool isNarrower = given.alpha > due.alpha || given.beta < due.beta;
        if (given.isClosed(false) || (isWider && isNarrower && choice.id != TreeTrace::root))
            m_tree.report(AuditFault::WrongBounds, child, windowsInWords(choice, child, due));
        else if (!choice.narrowed && isNarrower)
            choice.narrowed = {child, due};
        else if (isWider && choice.id == TreeTrace::root)
            m_tree.notice(AgentTrait::FullWindowAtRoot);
        else if (isWider && !m_tree[child].isChance())
            m_tree.report(AuditFault::BoundsNotPassed, child, windowsInWords(choice, child, due));
    }

    Text windowsInWords(const Choice& choice, Id child, Window due) const
    {
        return Text("This node is searched with α = %1 and β = %2, but by its parent's bounds "
                    "and earlier moves it should have α = %3 and β = %4.")
            .arg(treeValue(m_tree[child].onEntry.alpha))
            .arg(treeValue(m_tree[child].onEntry.beta))
            .arg(treeValue(choice.view(due).alpha))
            .arg(treeValue(choice.view(due).beta));
    }

    /// Called when a node that has searched some moves goes on to another.
    void checkSearchContinues(const Choice& choice)
    {
        const Window due = choice.due();
        if (due.alpha == due.beta && std::isfinite(due.alpha))
            m_tree.notice(AgentTrait::StrictCuts);
        if (choice.best <= due.beta || choice.window.isClosed(false) || m_missedCut)
            return;
        m_missedCut = m_tree.findingAt(
            AuditFault::MissedCut, choice.id,
            Text("After %1 of this node's moves, α should be %2 and β should be %3, so the other "
                 "moves cannot matter, but the search continues.")
                .arg(choice.searched.size())
                .arg(treeValue(choice.view(due).alpha))
                .arg(treeValue(choice.view(due).beta)));
    }

    std::vector<std::string> skippedMoves(const Choice& choice) const
    {
        std::vector<std::string> skipped;
        if (m_trace.isSelective)
            return skipped;
        if (m_tree.knowsMovesAt(choice.id)) {
            skipped = m_tree.positionAt(choice.id).moves;
        } else {
            for (const Id child : m_trace.children(choice.id))
                skipped.push_back(m_trace.moveTo(child).notation);
        }
        std::erase_if(skipped, [&](const auto& move) { return choice.searched.contains(move); });
        return skipped;
    }

    /// A search may look a position up before it records the node, and may narrow its window by a
    /// bound from its table. This adds what the table knows to what the children prove.
    ValueRange withTable(const Choice& choice, std::size_t key, ValueRange range,
                         const std::vector<std::string>& skipped) const
    {
        const NodePosition& position = m_tree.positionAt(choice.id);
        const auto recall = [&](std::size_t wanted, int depth, ValueRange otherwise) {
            const std::vector<Proof> proofs = m_table.proofs(wanted, depth);
            return proofs.empty() ? otherwise : choice.view(proofs.front().range);
        };
        const ValueRange unknown{-infinity, choice.view(m_possible).high};
        for (const std::string& move : skipped) {
            const NodePosition next =
                position.isCertain ? positionAfterMove(position, move) : NodePosition();
            range = range.orBetter(
                next.isCertain ? recall(AuditedTree::keyOf(next), depthLeft(choice.id) - 1, unknown)
                               : unknown);
        }
        const bool mayUseOwnEntry = position.isCertain && choice.narrowed;
        return mayUseOwnEntry ? recall(key, depthLeft(choice.id), {}).refinedBy(range) : range;
    }

    void noticeStyle(const Choice& choice, double value) const
    {
        if (!isSameValue(value, choice.best) && m_tree[choice.id].depth > 0
            && (value == choice.window.alpha || value == choice.window.beta))
            m_tree.notice(AgentTrait::FailHard);
        else if (value < choice.window.alpha || value > choice.window.beta)
            m_tree.notice(AgentTrait::FailSoft);
    }

    /// Whether a correct search may give a value that the tree does not justify.
    bool isExcused(const Choice& choice, double value) const
    {
        const NodePosition& position = m_tree.positionAt(choice.id);
        const std::vector<Id> children = m_trace.children(choice.id);
        const auto isUncertain = [&](Id child) {
            return !m_tree[child].isPruned() && !m_tree.positionAt(child).isCertain
                   && !m_tree[child].seat;
        };
        // In max^n each opponent picks what is best for itself, which need not be worst for MAX.
        const bool isMaxN = m_tree.found().observation.seatCount > 2 && !m_hasWindows
                            && !m_tree[choice.id].isCut() && choice.id != TreeTrace::root
                            && !(position.isCertain && position.state->actor() == m_trace.max.seat)
                            && std::ranges::any_of(children, [&](Id child) {
                                   return choice.view(m_tree[child].value) == value;
                               });
        if (isMaxN && !isSameValue(value, choice.best)) {
            m_tree.notice(AgentTrait::MaxN);
            return true;
        }
        // Negamax's signs depend on who is to move.
        return choice.window.isClosed(false) || position.isOver() || averagesSamples(choice)
               || (m_trace.isNegamax && std::ranges::any_of(children, isUncertain)
                   && !isSameValue(value, choice.best));
    }

    /// A move that is searched several times with different cards is being averaged.
    bool averagesSamples(const Choice& choice) const
    {
        return !m_hasWindows && std::ranges::any_of(m_trace.children(choice.id), [&](Id child) {
            return m_tree.isSearchedAgain(child) && !m_tree.positionAt(child).isCertain;
        });
    }

    /// Names the fault at a node whose value is not justified. `skipped` is empty unless searching
    /// those moves is all that the proof lacks.
    void explain(const Choice& choice, const std::vector<std::string>& skipped)
    {
        const TreeNode& node = m_tree[choice.id];
        const double value = choice.view(node.value);
        const auto add = [&](AuditFault fault, Id id, const Text& text) {
            m_unjustified.push_back(m_tree.findingAt(fault, id, text));
        };
        const auto inWindow = [&](double each) {
            return std::clamp(each, choice.window.alpha, choice.window.beta);
        };
        const bool endsOnBest = choice.view(m_tree[choice.last].value) == choice.best;
        const bool isListed = node.prunedMoves >= std::ssize(skipped)
                              || (m_hasWindows && !m_trace.has(TreeNode::Type::Pruned));
        if (!skipped.empty() && endsOnBest && isListed) {
            const Window due = choice.view(choice.due());
            add(AuditFault::WrongCut, choice.id,
                Text("This node skips %1 of its moves when α should be %2 and β should be %3. As α "
                     "is still below β, one of those moves could change the result.")
                    .arg(skipped.size())
                    .arg(treeValue(due.alpha))
                    .arg(treeValue(due.beta)));
        } else if (!skipped.empty()) {
            add(AuditFault::MissingMove, choice.id,
                Text("The search never tries %1 here, although that move is legal and no cut-off "
                     "rules it out.")
                    .arg(m_tree.found().nameOfMove(skipped.front())));
        } else if (choice.narrowed && isSameValue(inWindow(value), inWindow(choice.best))) {
            add(AuditFault::WrongBounds, choice.narrowed->first,
                windowsInWords(choice, choice.narrowed->first, choice.narrowed->second));
        } else if (m_trace.isNegamax && value == -choice.worst) {
            add(AuditFault::MissingNegation, choice.id,
                Text("This node takes the highest of its children's values as they were returned, "
                     "but those values are for the other player."));
        } else if (!isSameValue(value, choice.best)) {
            const Text text = choice.view.isMax
                                  ? Text("This MAX node returns %1, but the highest of its "
                                         "children's values is %2.")
                                  : Text("This MIN node returns %1, but the lowest of its "
                                         "children's values is %2.");
            add(AuditFault::WrongValue, choice.id,
                text.arg(treeValue(node.value)).arg(treeValue(choice.view(choice.best))));
        }
    }

    static constexpr std::size_t maxUnjustified = 40;

    const AuditedTree& m_tree;
    const TreeTrace& m_trace;
    ProofTable& m_table;
    ValueRange m_possible;
    /// The program recorded α and β. Otherwise they are inferred from its values.
    bool m_hasWindows = false;
    bool m_hasFrontiers = false;
    bool m_hasCuts = false;
    bool m_isRootJustified = true;
    std::vector<AuditFinding> m_unjustified;
    /// It is a fault only in a search that cuts elsewhere.
    std::optional<AuditFinding> m_missedCut;
    std::unordered_map<std::size_t, Id> m_byMovesPlayed;
    ProvenMoves m_rootMoves;
};

} // namespace

ProvenMoves checkProof(const AuditedTree& tree, ProofTable& table)
{
    return ProofChecker(tree, table).run();
}

} // namespace glasstable
