#include "ai/evaluation/audit/tree_leaves.h"

#include "ai/evaluation/audit/side_check.h"
#include "ai/evaluation/audit/value_range.h"
#include "ai/trace/tree/tree_values.h"

#include <fmt/format.h>

namespace glasstable {
namespace {

using LeafIds = std::vector<TreeNode::Id>;

/// Adding a little random noise to the evaluation is one way to break ties.
bool differOnlyByNoise(double one, double other)
{
    constexpr double maxNoise = 0.011;
    const bool areRound =
        one * 1e4 == std::round(one * 1e4) && other * 1e4 == std::round(other * 1e4);
    return isSameValue(one, other) || (!areRound && std::abs(one - other) < maxNoise);
}

/// A position's value may depend on its depth, so that quicker wins are preferred.
void checkConsistency(const AuditedTree& tree, const LeafIds& leaves)
{
    const bool areClamped = std::ranges::all_of(leaves, [&](TreeNode::Id id) {
        return tree[id].onEntry.alpha <= tree[id].value && tree[id].value <= tree[id].onEntry.beta;
    });
    // A fail-hard search may clamp even a leaf's value to its window.
    const auto isBound = [&](const TreeNode& leaf) {
        return areClamped && (leaf.value == leaf.onEntry.alpha || leaf.value == leaf.onEntry.beta);
    };

    std::map<std::pair<std::size_t, int>, TreeNode::Id> seen;
    for (const TreeNode::Id id : leaves) {
        if (!tree.positionAt(id).isCertain || isBound(tree[id]))
            continue;
        const TreeNode::Id first =
            seen.try_emplace({tree.keyAt(id), tree[id].depth}, id).first->second;
        if (differOnlyByNoise(tree[id].value, tree[first].value))
            continue;
        tree.report(AuditFault::InconsistentEvaluation, id,
                    Text("This position is scored %1 here, but %2 when it is reached by %3.")
                        .arg(treeValue(tree[id].value))
                        .arg(treeValue(tree[first].value))
                        .arg(tree.lineTo(first)));
        return;
    }
}

/// A won game must score more than a lost one, and a draw must lie between them.
void checkFinishedGames(const AuditedTree& tree, const LeafIds& leaves)
{
    const TreeTrace& trace = tree.trace();
    // One leaf for each result and value.
    std::map<std::pair<Result, double>, TreeNode::Id> kinds;
    for (const TreeNode::Id id : leaves) {
        if (tree.positionAt(id).isOver()) {
            const Outcome outcome = tree.positionAt(id).state->outcome();
            kinds.try_emplace({outcome.seats[trace.max.seat].result, tree[id].value}, id);
        }
    }
    int right = 0;
    int wrong = 0;
    std::pair<TreeNode::Id, TreeNode::Id> example;
    for (const auto& [worse, worseId] : kinds) {
        for (const auto& [better, betterId] : kinds) {
            const bool hasDraw = worse.first == Result::Draw || better.first == Result::Draw;
            if (worse.first >= better.first || (hasDraw && worse.second == better.second))
                continue;
            ++(worse.second < better.second ? right : wrong);
            if (worse.second >= better.second)
                example = {worseId, betterId};
        }
    }
    if (right + wrong == 0)
        return;
    // A search may score a finished game wrongly only if it ends before the depth limit.
    const bool reachesLimit = std::ranges::any_of(
        leaves, [&](TreeNode::Id id) { return tree[id].depth == tree.horizon(); });
    const std::string question =
        fmt::format("finished games of seat {}, {}", tree.found().observation.seat, reachesLimit);
    tree.found().evidence.add(question, static_cast<double>(right - wrong) / (right + wrong));
    if (wrong <= 2 * right)
        return;
    AuditFinding finding =
        tree.findingAt(AuditFault::WrongSide, example.first,
                       Text("This finished game scores %1 for MAX, who is %2, but the game after "
                            "%3 ends better for %2 and scores %4.")
                           .arg(treeValue(tree[example.first].value))
                           .arg(trace.max.name)
                           .arg(tree.lineTo(example.second))
                           .arg(treeValue(tree[example.second].value)));
    if (std::ranges::all_of(kinds, [&](const auto& kind) {
            return kind.first.second == tree[example.first].value;
        })) {
        finding.title = Text("The evaluation scores a win and a loss alike");
        finding.cause =
            Text("Usually a comparison in it is never true, as when it compares a seat's "
                 "number with a string, or it does not look at who has won.");
    }
    tree.found().suspect(std::move(finding), question);
}

/// An evaluation for the side to move is wrong only where the opponent moves, so those leaves are
/// tested apart from the others.
void checkUnfinishedGames(const AuditedTree& tree, const LeafIds& leaves, bool isMaxToMove)
{
    constexpr std::size_t maxLeaves = 64;
    constexpr int playouts = 10;
    const TreeTrace& trace = tree.trace();
    LeafIds chosen;
    for (const TreeNode::Id id : leaves) {
        const StatePtr& state = tree.positionAt(id).state;
        if (state && state->actor() && (state->actor() == trace.max.seat) == isMaxToMove)
            chosen.push_back(id);
    }
    // Leaves from the whole range of values tell the most.
    std::ranges::stable_sort(chosen, {}, [&](TreeNode::Id id) { return tree[id].value; });
    if (chosen.empty() || tree[chosen.front()].value == tree[chosen.back()].value)
        return;
    const std::size_t count = std::min(chosen.size(), maxLeaves);
    Rng rng(0);
    std::vector<ScoredPosition> scored;
    scored.reserve(count);
    for (std::size_t place = 0; place < count; ++place) {
        const TreeNode::Id id = chosen[place * (chosen.size() - 1) / (count - 1)];
        scored.push_back(
            {id, tree[id].value,
             estimateByPlayouts(*tree.positionAt(id).state, trace.max.seat, playouts, rng)});
    }
    const SideVerdict verdict = compareWithEstimates(scored);
    if (!verdict.correlation)
        return;
    const std::string question =
        fmt::format("leaves of seat {}, {}", tree.found().observation.seat, isMaxToMove);
    tree.found().evidence.add(question, *verdict.correlation);
    if (!verdict.isReversed)
        return;
    tree.found().suspect(
        tree.findingAt(AuditFault::WrongSide, verdict.overrated.id,
                       Text("Higher scores go to worse positions for MAX, who is %1: this leaf "
                            "scores %2 and the leaf after %3 scores %4, but random play gives %1 "
                            "an expected result of %5 here and %6 there.")
                           .arg(trace.max.name)
                           .arg(treeValue(verdict.overrated.score))
                           .arg(tree.lineTo(verdict.underrated.id))
                           .arg(treeValue(verdict.underrated.score))
                           .arg(Number::percent(verdict.overrated.estimate))
                           .arg(Number::percent(verdict.underrated.estimate))),
        question);
}

} // namespace

void checkLeaves(const AuditedTree& tree)
{
    LeafIds leaves;
    for (TreeNode::Id id = 0; id < tree.trace().size(); ++id) {
        if (tree.isEvaluated(id))
            leaves.push_back(id);
    }
    checkConsistency(tree, leaves);
    checkFinishedGames(tree, leaves);
    checkUnfinishedGames(tree, leaves, true);
    checkUnfinishedGames(tree, leaves, false);
}

} // namespace glasstable
