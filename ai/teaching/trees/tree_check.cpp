#include "ai/teaching/trees/tree_check.h"

#include "ai/trace/tree/tree_values.h"
#include "ai/tree_game/tree_entry.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>

namespace glasstable {
namespace {

/// A program may round its values, or keep them in single precision.
bool areSameValues(double one, double other)
{
    return one == other || std::abs(one - other) <= 1e-6 * std::min(std::abs(one), std::abs(other));
}

/// The tree's node for a node of a trace, or null if the tree has none with that name.
const TypedTree::Node* typedNodeOf(const TypedTree& tree, const TreeTrace& search, TreeNode::Id id)
{
    if (id == TreeTrace::root)
        return &tree.nodes().front();
    const auto found =
        std::ranges::find(tree.nodes(), search.moveTo(id).notation, &TypedTree::Node::name);
    return found == tree.nodes().end() ? nullptr : &*found;
}

/// An agent may rescale the leaves, and its root then has a value on its own scale.
bool usesTheTreesValues(const TypedTree& tree, const TreeTrace& search)
{
    for (TreeNode::Id id = 0; id < search.size(); ++id) {
        if (search[id].type != TreeNode::Type::Leaf)
            continue;
        const TypedTree::Node* leaf = typedNodeOf(tree, search, id);
        if (!leaf || !areSameValues(leaf->value, valueForMax(search, id)))
            return false;
    }
    return true;
}

std::optional<AuditFinding> findWrongAnswer(const TypedTree& tree, const Decision& decision)
{
    const TreeSolution solved = solveTree(tree);
    const TreeTrace* search = lastSearchOf(decision);
    const Text cause = Text("Step through both searches, and find the first node whose value "
                            "differs.");
    if (std::ranges::count(solved.moves, decision.move) == 0) {
        const auto everything = tree.search({.pruning = false, .isExpectimax = tree.hasChance()});
        const TreeNode::Id played = everything->child(TreeTrace::root, decision.move).value();
        return AuditFinding{
            "not-best-move", Text("The move is not the best"),
            Text("The agent plays %1, which is worth %2 to Max, but %3 is worth %4.")
                .arg(decision.move)
                .arg(treeValue((*everything)[played].value))
                .arg(solved.moves.front())
                .arg(treeValue(solved.value)),
            cause};
    }
    if (search && usesTheTreesValues(tree, *search)
        && !areSameValues(valueForMax(*search), solved.value)) {
        return AuditFinding{"wrong-root-value", Text("The root's value is wrong"),
                            Text("The agent finds that the root is worth %1 to Max, but it is "
                                 "worth %2.")
                                .arg(treeValue(valueForMax(*search)))
                                .arg(treeValue(solved.value)),
                            cause};
    }
    return std::nullopt;
}

} // namespace

AuditReport checkAnswerOnTree(const TypedTree& tree, const Observation& observation,
                              const Decision& decision)
{
    AuditReport report = auditDecision(observation, decision);
    Json kept = caseOfTree(tree, observation);
    if (!report.isOk())
        kept["expect"]["audit"] = true;
    if (const auto depth = depthLimitReached(tree, decision)) {
        kept["expect"].erase("move");
        report.remarks.push_back(Text("The search stops at depth %1, above some leaves, so its "
                                      "move was not judged. Raise its depth limit.")
                                     .arg(*depth));
    } else if (auto wrong = report.isOk() ? findWrongAnswer(tree, decision) : std::nullopt) {
        wrong->observation = observation;
        wrong->decision = decision;
        report.findings.push_back(std::move(*wrong));
    }
    for (AuditFinding& finding : report.findings)
        finding.testCase = std::make_shared<const Json>(kept);
    return report;
}

std::optional<int> depthLimitReached(const TypedTree& tree, const Decision& decision)
{
    const TreeTrace* search = lastSearchOf(decision);
    for (TreeNode::Id id = 0; search && id < search->size(); ++id) {
        const TreeNode& node = (*search)[id];
        if (node.type != TreeNode::Type::Leaf || node.depth < search->settings.depth)
            continue;
        if (const auto* typed = typedNodeOf(tree, *search, id); typed && !typed->children.empty())
            return search->settings.depth;
    }
    return std::nullopt;
}

Json caseOfTree(const TypedTree& tree, const Observation& observation)
{
    Json made = caseOf(observation);
    made["expect"]["move"] = solveTree(tree).moves;
    return made;
}

} // namespace glasstable
