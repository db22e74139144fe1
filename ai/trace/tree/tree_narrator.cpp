#include "ai/trace/tree/tree_narrator.h"

#include "ai/algorithms/expectimax.h"
#include "ai/trace/tree/tree_values.h"
#include "core/base/strings.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>
#include <tuple>

namespace glasstable {
namespace {

constexpr std::size_t maxBoardBytes = 400;

using Kind = TreeWalk::Step::Kind;
using Phase = TreeWalk::NodeState::Phase;
using Type = TreeNode::Type;

Text valueInWords(const TreeNode& node)
{
    if (node.bound == TreeNode::Bound::AtMost)
        return Text("at most %1").arg(treeValue(node.value));
    if (node.bound == TreeNode::Bound::AtLeast)
        return Text("at least %1").arg(treeValue(node.value));
    return Text("%1").arg(treeValue(node.value));
}

/// "0.25 × 8".
Text weightedTerm(const TreeNode& outcome)
{
    const Text term = outcome.value < 0 ? Text("%1 × (%2)") : Text("%1 × %2");
    return term.arg(probabilityText(outcome.probability.value_or(0)))
        .arg(unsignedValue(outcome.value));
}

} // namespace

Text TreeNarrator::headline() const
{
    const TreeNode& root = m_tree[TreeTrace::root];
    if (root.isChance())
        return expectation(TreeTrace::root);
    if (root.bestChild == TreeNode::none)
        return score(TreeTrace::root);
    const Text choice = Text("Plays %1, %2.").arg(phrase(root.bestChild)).arg(guarantee());
    if (!m_tree.skippedShare() && std::ranges::any_of(m_tree.nodes, &TreeNode::isCut))
        return Text::lines(
            {choice, Text("Visited %1 nodes, and pruned the rest.").arg(root.visited)});
    const double share = m_tree.skippedShare().value_or(0);
    if (share == 0)
        return Text::lines({choice, Text("Visited all %1 nodes.").arg(root.visited)});
    // Rounded down, so that a deep search never claims to have skipped everything.
    const int decimals = share < 0.99 ? 0 : 2;
    const double scale = std::pow(10, decimals + 2);
    const Number skipped = Number::percent(std::floor(share * scale) / scale, decimals);
    Text saving = Text("Pruning skipped %1 of the nodes.");
    if (m_tree.settings.usesTable)
        saving = m_tree.settings.pruning
                     ? Text("Pruning and the transposition table skipped %1 of the nodes.")
                     : Text("The transposition table skipped %1 of the nodes.");
    return Text::lines({choice, saving.arg(skipped)});
}

/// Says what the root's value guarantees, which depends on how deep the search looked.
Text TreeNarrator::guarantee() const
{
    const int depth = m_tree.settings.depth;
    const Number value = treeValue(m_tree[TreeTrace::root].value);
    if (m_tree.settings.isExpectimax)
        return Text("which has an expected value of %1").arg(value);
    if (m_tree[TreeTrace::root].type == Type::Min)
        return Text("which holds the value down to %1").arg(value);
    if (m_tree.reachesEnd)
        return Text("which scores at least %1 at the end").arg(value);
    if (depth == 1)
        return Text("which scores %1 now, ignoring any reply").arg(value);
    return Text("which scores at least %1 after %2 moves").arg(value).arg(depth);
}

Text TreeNarrator::step(const TreeWalk::Step& step) const
{
    switch (step.kind) {
    case Kind::Enter:
        return enter(step.node);
    case Kind::Score:
        return score(step.node);
    case Kind::Weigh:
        return weigh(step.node);
    case Kind::Cut:
        return whyCut(step.node);
    case Kind::Return:
        break;
    }
    return result(step.node);
}

Text TreeNarrator::node(Id id, const TreeWalk::NodeState& state) const
{
    std::vector<Text> lines{stateOf(id, state)};
    if (state.phase != Phase::Done)
        return lines.front();
    if (m_tree[id].isNegated)
        lines.push_back(Text("The program uses negamax, so it recorded this value as %1.")
                            .arg(treeValue(0 - m_tree[id].value)));
    if (const auto note = m_tree.notes.find(id); note != m_tree.notes.end())
        lines.push_back(Text("The program's note: %1").arg(note->second));
    if (const auto board = m_tree.boards.find(id); board != m_tree.boards.end())
        lines.push_back(Text("The program's own board: %1")
                            .arg(printable(board->second->dump(), maxBoardBytes)));
    return Text::lines(lines);
}

Text TreeNarrator::stateOf(Id id, const TreeWalk::NodeState& state) const
{
    const TreeNode& node = m_tree[id];
    switch (state.phase) {
    case Phase::Waiting:
        return Text("The search has not reached %1 yet.").arg(phrase(id));
    case Phase::Pruned:
        return Text::lines(
            {Text("%1 was never tried, so it has no value.").arg(phrase(id)), whyCut(node.parent)});
    case Phase::Open:
        return state.isCut ? whyCut(id) : enter(id);
    case Phase::Done:
        break;
    }
    if (!node.isInner())
        return score(id);
    return node.isCut() && !node.isFrontier ? whyCut(id) : result(id);
}

Text TreeNarrator::arrival(Id id) const
{
    const TreeNode& node = m_tree[id];
    if (id == TreeTrace::root)
        return Text("Each node's value is %1.").arg(m_tree.valueMeaning);
    if (node.probability) {
        return Text("Suppose that chance gives %1, which has probability %2.")
            .arg(phrase(id))
            .arg(probabilityText(*node.probability));
    }
    return Text("Suppose %1 plays %2.").arg(m_tree.chooserAt(node.parent).name).arg(phrase(id));
}

Text TreeNarrator::enter(Id id) const
{
    const TreeNode& node = m_tree[id];
    if (node.isChance()) {
        return Text::sentences(
            {arrival(id), Text("Chance acts next, so this node is worth the average of its "
                               "outcomes, weighted by their probabilities.")});
    }
    const Text aim = node.type == Type::Max ? Text("%1 is to move, and wants the highest value.")
                                            : Text("%1 is to move, and wants the lowest value.");
    std::vector<Text> parts{arrival(id), aim.arg(m_tree.chooserAt(id).name)};
    if (node.onEntry.alpha != -infinity) {
        parts.push_back(Text("An earlier move already guarantees %1 at least %2 (α).")
                            .arg(m_tree.max.name)
                            .arg(treeValue(node.onEntry.alpha)));
    }
    if (node.onEntry.beta != infinity) {
        parts.push_back(Text("%1 can already keep the value down to %2 (β).")
                            .arg(m_tree.min.name)
                            .arg(treeValue(node.onEntry.beta)));
    }
    return Text::sentences(parts);
}

Text TreeNarrator::score(Id id) const
{
    const TreeNode& node = m_tree[id];
    if (node.type == Type::Table)
        return recall(id);
    const Text stop = node.depth == m_tree.settings.depth
                          ? Text("The search looks no deeper, and counts %1: %2.")
                          : Text("Play ends here, so the search counts %1: %2.");
    Text counted = stop.arg(m_tree.valueMeaning).arg(treeValue(node.value));
    if (id == TreeTrace::root)
        return counted;
    return Text::sentences({arrival(id), counted, sumOfTerms(id)});
}

/// Spells out a leaf's evaluation, unless it is just one feature with a weight of 1.
Text TreeNarrator::sumOfTerms(Id id) const
{
    if (!m_tree.termsAt)
        return {};
    std::vector<EvaluationTerm> terms = m_tree.termsAt(m_tree.pathTo(id));
    std::erase_if(terms, [](const EvaluationTerm& term) { return term.weight == 0; });
    if (terms.empty() || (terms.size() == 1 && terms.front().weight == 1))
        return {};
    std::vector<Text> parts;
    parts.reserve(terms.size());
    for (const EvaluationTerm& term : terms)
        parts.push_back(Text("%1 × %2 (%3)").arg(term.weight).arg(term.amount).arg(term.title));
    return Text("That is the sum of these terms: %1.").arg(Text::list(parts));
}

Text TreeNarrator::recall(Id id) const
{
    const TreeNode& node = m_tree[id];
    std::vector<Text> moves;
    for (Id above = node.twin; above > TreeTrace::root; above = m_tree[above].parent)
        moves.insert(moves.begin(), phrase(above));
    const Text twin =
        moves.empty()
            ? Text("The search has met this position before, at a node that is not recorded here.")
            : Text("The search has met this position before, after %1.").arg(Text::list(moves));
    return Text::sentences(
        {arrival(id), twin,
         Text("The transposition table says that it is worth %1, so it is not searched again.")
             .arg(valueInWords(node))});
}

Text TreeNarrator::addOutcome(Id id) const
{
    const TreeNode& node = m_tree[id];
    return Text("%1 adds %2 = %3 to the expected value. The sum so far is %4.")
        .arg(phrase(id))
        .arg(weightedTerm(node))
        .arg(unsignedValue(expectedPart(node.probability.value_or(0), node.value)))
        .arg(unsignedValue(node.parentBest));
}

Text TreeNarrator::expectation(Id id) const
{
    constexpr std::size_t maxTerms = 8;
    std::vector<Id> outcomes = m_tree.children(id);
    std::erase_if(outcomes, [this](Id each) { return m_tree[each].isPruned(); });
    Text sum = weightedTerm(m_tree[outcomes.front()]);
    for (std::size_t index = 1; index < std::min(outcomes.size(), maxTerms); ++index)
        sum = Text("%1 + %2").arg(sum).arg(weightedTerm(m_tree[outcomes[index]]));
    if (outcomes.size() > maxTerms)
        sum = Text("%1 + %2").arg(sum).arg(Text::plain("…"));

    // Another program's value may not be the sum of its own terms.
    const double total = m_tree[outcomes.back()].parentBest;
    const Number shown = unsignedValue(m_tree[id].value);
    const bool agrees =
        total == m_tree[id].value
        || std::abs(total - m_tree[id].value) < 1e-6 * std::max(1.0, std::abs(total));
    return Text::sentences(
        {Text("The expected value is %1 = %2.").arg(sum).arg(unsignedValue(total)),
         agrees ? Text() : Text("The search returns %1 instead.").arg(shown)});
}

Text TreeNarrator::weigh(Id id) const
{
    const TreeNode& node = m_tree[id];
    if (m_tree[node.parent].isChance())
        return addOutcome(id);
    const Text& side = m_tree.chooserAt(node.parent).name;
    const Text worth = Text("%1 is worth %2.").arg(phrase(id)).arg(valueInWords(node));
    if (!node.wasNewBest) {
        return Text::sentences({worth, Text("That is no better for %1 than the %2 it has already.")
                                           .arg(side)
                                           .arg(treeValue(node.parentBest))});
    }

    const Window before = m_tree[node.parent].onEntry;
    const bool isMax = m_tree[node.parent].type == Type::Max;
    // A program's trace does not show whether the program updated its bounds.
    const Text rises = m_tree.problem ? Text("So α rises to %1.") : Text("So α should rise to %1.");
    const Text falls = m_tree.problem ? Text("So β falls to %1.") : Text("So β should fall to %1.");
    Text limit;
    if (isMax && node.parentWindow.alpha != before.alpha)
        limit = rises.arg(treeValue(node.parentWindow.alpha));
    else if (!isMax && node.parentWindow.beta != before.beta)
        limit = falls.arg(treeValue(node.parentWindow.beta));
    return Text::sentences({worth, Text("That is %1's best move here so far.").arg(side), limit});
}

Text TreeNarrator::result(Id id) const
{
    const TreeNode& node = m_tree[id];
    if (node.isFrontier) {
        return Text("%1 is worth %2. The %3 nodes from here down were searched, but not recorded. "
                    "Open the node to search them again.")
            .arg(phrase(id))
            .arg(valueInWords(node))
            .arg(node.visited);
    }
    if (node.isChance())
        return expectation(id);
    const Text& side = m_tree.chooserAt(id).name;
    if (id == TreeTrace::root) {
        const Text over = m_tree.isTyped
                              ? Text("The search is over. %1's best move is %2, %3.")
                              : Text("The search is over. %1's best move is %2, %3, counting %4.");
        return over.arg(side).arg(phrase(node.bestChild)).arg(guarantee()).arg(m_tree.valueMeaning);
    }
    const Text found = node.isCut()
                           ? Text("After %1, %2 can play %3, so this position is worth %4.")
                           : Text("After %1, %2 does best with %3, so this position is worth %4.");
    return found.arg(phrase(id)).arg(side).arg(phrase(node.bestChild)).arg(valueInWords(node));
}

Text TreeNarrator::whyCut(Id id) const
{
    const TreeNode& node = m_tree[id];
    if (!node.onExit.isClosed(m_tree.settings.cutsOnEqual)) {
        return Text("The search cut %1 moves here, when α should have been %2 and β %3. With the "
                    "window still open, one of them might have been better.")
            .arg(node.prunedMoves)
            .arg(treeValue(node.onExit.alpha))
            .arg(treeValue(node.onExit.beta));
    }
    const bool isMax = node.type == Type::Max;
    const Text& mover = m_tree.chooserAt(id).name;
    const Text& other = m_tree.opponentAt(id).name;
    if (std::isinf(isMax ? node.onExit.beta : node.onExit.alpha) && std::isinf(node.value)) {
        return Text("%1 has found a move worth %2. Nothing can be better, so the other moves need "
                    "not be tried.")
            .arg(mover)
            .arg(treeValue(node.value));
    }
    const auto rival = rivalOf(id);
    const Text another = Text("another move");

    const Text secured = isMax ? Text("① %1 can already hold the value to %2 with %3.")
                               : Text("① %1 is already sure of %2 with %3.");
    const Text reply = isMax ? Text("② After %1, %2 can play %3 and get %4 or more.")
                             : Text("② After %1, %2 can answer %3 and leave %4 or less.");
    const Text skipped =
        node.prunedMoves == 1
            ? Text("③ That is no better for %1, so %2's one other move need not be tried.")
            : Text("③ That is no better for %1, so %2's other %3 moves need not be tried.");
    return Text::lines(
        {secured.arg(other)
             .arg(treeValue(isMax ? node.onExit.beta : node.onExit.alpha))
             .arg(rival ? phrase(*rival) : another),
         reply.arg(phrase(id))
             .arg(mover)
             .arg(node.bestChild == TreeNode::none ? another : phrase(node.bestChild))
             .arg(treeValue(node.value)),
         skipped.arg(other).arg(mover).arg(node.prunedMoves)});
}

Text TreeNarrator::whyNot(Id id) const
{
    const TreeNode& root = m_tree[TreeTrace::root];
    const TreeNode& node = m_tree[id];
    if (root.isChance())
        return addOutcome(id);
    if (id == root.bestChild)
        return Text("%1 is the move that was chosen.").arg(phrase(id));
    if (node.isPruned())
        return Text("%1 was never tried, so it has no value.").arg(phrase(id));
    if (node.bound == TreeNode::Bound::Exact)
        return Text::sentences({compareWithBest(id, node.value),
                                node.isChance() && !node.isFrontier ? expectation(id) : Text()});

    const Text bounded = Text("%1 is worth %2.").arg(phrase(id)).arg(valueInWords(node));
    const Text cause =
        node.isCut() ? whyCut(id)
                     : Text("Cuts deeper in this branch showed that the move could not beat %1.")
                           .arg(treeValue(m_tree[id].parentBest));
    const Text doubt =
        node.value == root.value ? Text(
            "This move may tie with the best move or be worse. Only an exact search can tell.")
                                 : Text("The chosen move is worth %1.").arg(treeValue(root.value));
    return Text::lines({Text::sentences({bounded, doubt}), cause});
}

Text TreeNarrator::exactAnswer(Id id, const TreeTrace& exact) const
{
    const TreeNode& top = exact[TreeTrace::root];
    Text reply;
    if (top.bestChild != TreeNode::none) {
        reply = Text("%1's best reply is %2.")
                    .arg(exact.chooserAt(TreeTrace::root).name)
                    .arg(exact.moveTo(top.bestChild).phrase);
    }
    return Text::sentences({Text("The exact search visited %1 nodes.").arg(top.visited),
                            compareWithBest(id, top.value), reply});
}

Text TreeNarrator::compareWithBest(Id id, double value) const
{
    const TreeNode& root = m_tree[TreeTrace::root];
    const Text verdict =
        areNearlyEqual(value, root.value)
            ? Text("%1 is worth %2, just like %3. A tie goes to the move that was searched first.")
            : Text("%1 is worth %2, which is %4 worse than %3 at %5.");
    return verdict.arg(phrase(id))
        .arg(treeValue(value))
        .arg(phrase(root.bestChild))
        .arg(unsignedValue(value == root.value ? 0 : std::abs(root.value - value)))
        .arg(treeValue(root.value));
}

std::optional<TreeNarrator::Id> TreeNarrator::rivalOf(Id cut) const
{
    const TreeNode& node = m_tree[cut];
    const double limit = node.type == Type::Max ? node.onExit.beta : node.onExit.alpha;
    for (Id above = node.parent; above != TreeNode::none; above = m_tree[above].parent) {
        if (m_tree[above].type == node.type)
            continue;
        for (const Id earlier : m_tree.children(above)) {
            const TreeNode& rival = m_tree[earlier];
            if (rival.end <= cut && rival.wasNewBest && rival.value == limit)
                return earlier;
        }
    }
    return std::nullopt;
}

std::optional<TreeNarrator::Id> TreeNarrator::clearestCut() const
{
    // Prefer, in this order: a cut near the root; one caused by the chosen move; a clear loss over
    // a tie; and one far enough from the chosen move that the children of both can be drawn.
    const Id chosen = m_tree[TreeTrace::root].bestChild;
    Id firstApart = chosen;
    for (int sibling = 0; sibling < 4 && firstApart != TreeNode::none && firstApart < m_tree.size();
         ++sibling)
        firstApart = m_tree[firstApart].end;
    const auto obscurity = [&](Id id) {
        const TreeNode& node = m_tree[id];
        return std::tuple(node.depth, id < chosen, node.onExit.alpha == node.onExit.beta,
                          id < firstApart);
    };
    std::optional<Id> clearest;
    for (Id id = 0; id < m_tree.size(); ++id) {
        const bool isShown = m_tree[id].isCut() && m_tree[id].bestChild != TreeNode::none;
        if (isShown && (!clearest || obscurity(id) < obscurity(*clearest)))
            clearest = id;
    }
    return clearest;
}

std::vector<Text> TreeNarrator::pseudocode() const
{
    if (m_tree.settings.isExpectimax) {
        return {Text("expectimax(node):"),
                Text("  if node is a leaf: return its score"),
                Text("  for each move or outcome:"),
                Text("    v = expectimax(child)"),
                Text("    MAX: value = max(value, v)"),
                Text("    MIN: value = min(value, v)"),
                Text("    CHANCE: value = value + P(child) × v"),
                Text("  return value")};
    }
    if (!m_tree.settings.pruning) {
        return {Text("minimax(node):"),
                Text("  if node is a leaf: return its score"),
                Text("  for each move:"),
                Text("    v = minimax(child)"),
                Text("    MAX: best = max(best, v)"),
                Text("    MIN: best = min(best, v)"),
                Text("  return best")};
    }
    return {Text("search(node, α, β):"),
            Text("  if node is a leaf: return its score"),
            Text("  for each move:"),
            Text("    v = search(child, α, β)"),
            Text("    MAX: best = max(best, v); α = max(α, v)"),
            Text("    MIN: best = min(best, v); β = min(β, v)"),
            m_tree.settings.cutsOnEqual ? Text("    if β ≤ α: cut the other moves")
                                        : Text("    if β < α: cut the other moves"),
            Text("  return best")};
}

int TreeNarrator::pseudocodeLine(const TreeWalk::Step& step) const
{
    switch (step.kind) {
    case Kind::Enter:
        return step.node == TreeTrace::root ? 0 : 3;
    case Kind::Score:
        return 1;
    case Kind::Weigh:
        if (m_tree[m_tree[step.node].parent].isChance())
            return 6;
        return m_tree[m_tree[step.node].parent].type == Type::Max ? 4 : 5;
    case Kind::Cut:
        return 6;
    case Kind::Return:
        break;
    }
    return m_tree.settings.pruning || m_tree.settings.isExpectimax ? 7 : 6;
}

} // namespace glasstable
