#include "ai/teaching/exercises/kinds.h"
#include "ai/trace/tree/tree_narrator.h"
#include "core/base/strings.h"

#include <nlohmann/json.hpp>

namespace glasstable {
namespace {

constexpr int exerciseDepth = 3;
constexpr int exerciseBranching = 2;
constexpr int maxExerciseNodes = 25;

Json generateTree(const Catalog& /*catalog*/, Seed seed)
{
    Rng rng(seed);
    for (;;) {
        const TypedTree tree = TypedTree::generate(exerciseDepth, exerciseBranching, 9, rng);
        if (std::ranges::count_if(tree.search({})->nodes, &TreeNode::isCut) == 2)
            return {{"tree", tree.toString()}};
    }
}

/// Shrinks a real search tree to the size of an exercise, keeping at most two moves at each node.
/// Returns the tree in bracket notation.
std::string shrunkTree(const TreeTrace& whole, const TreeTrace::Path& path)
{
    const TreeTrace below = whole.searchAgain(path, {}, {});
    if (!below[TreeTrace::root].isInner() || std::ssize(path) == exerciseDepth)
        return TypedTree::formatValue(below[TreeTrace::root].value);
    std::vector<TreeNode::Id> children = below.children(TreeTrace::root);
    // The first and the last move tend to differ the most.
    if (std::ssize(children) > exerciseBranching)
        children = {children.front(), children.back()};
    std::vector<std::string> parts;
    for (const TreeNode::Id child : children) {
        TreeTrace::Path longer = path;
        longer.push_back(below.moveTo(child).notation);
        parts.push_back(shrunkTree(whole, longer));
    }
    return "(" + join(parts, " ") + ")";
}

Json treeFromTrace(const Trace& trace, const Setup& /*setup*/)
{
    const auto& searched = dynamic_cast<const TreeTrace&>(trace);
    if (searched.settings.isExpectimax || !searched.searchAgain)
        throw InputError(Text(
            "Only a built-in minimax or alpha-beta search can become an alpha-beta exercise."));
    return {{"tree", TypedTree::read(shrunkTree(searched, {})).toString()}};
}

class TreeBlankBuilder {
public:
    TreeBlankBuilder(const TypedTree& tree, Exercise& exercise)
        : m_tree(tree), m_trace(tree.search({})), m_exercise(exercise)
    {
    }

    /// Adds the blanks of a subtree in post-order, which is the order in which the search returns.
    /// `id` is the node in the trace or, if the node was never reached, its pruned ancestor.
    void ask(int node, TreeNode::Id id)
    {
        const TreeNode& searched = (*m_trace)[id];
        for (const int child : m_tree.moves(node))
            ask(child,
                searched.isPruned() ? id : m_trace->child(id, m_tree.nodes()[child].name).value());

        const std::string& name = m_tree.nodes()[node].name;
        const TreeNarrator narrator(*m_trace);
        const Text pruned = searched.isPruned()
                                ? Text::lines({Text("%1 is never visited.").arg(name),
                                               narrator.whyCut(searched.parent)})
                                : Text();
        ++m_step;
        if (m_tree.isOver(node)) {
            const Text visited =
                Text("No cut-off has pruned %1, so the search visits it.").arg(name);
            m_exercise.ask({name + ".visited",
                            Text("leaf %1").arg(name),
                            m_step,
                            Blank::Type::Word,
                            searched.isPruned() ? noMark : yesMark,
                            searched.isPruned() ? pruned : visited,
                            {yesMark, noMark}});
            return;
        }
        const auto askNumber = [&](const char* part, const Text& label, double value,
                                   const Text& reason) {
            m_exercise.ask({name + part, label.arg(name), m_step, Blank::Type::Number,
                            searched.isPruned() ? noMark : Wording().spell(treeValue(value)),
                            searched.isPruned() ? pruned : reason});
        };
        const bool isMax = m_tree.isMaxToMove(node);
        const Text inherited = Text("%1 inherits this bound, %2, from its parent. Only Max nodes "
                                    "raise α, and only Min nodes lower β.")
                                   .arg(name);
        const Text highest =
            Text("Max takes the highest value among the children that were searched, which is %1.");
        const Text lowest =
            Text("Min takes the lowest value among the children that were searched, which is %1.");
        const Window in = searched.onEntry;
        const Window out = searched.onExit;
        askNumber(".value", Text("the value of %1"), searched.value,
                  (isMax ? highest : lowest).arg(treeValue(searched.value)));
        askNumber(".alpha", Text("α at %1"), out.alpha,
                  isMax ? Text("At a Max node, α becomes the higher of the inherited α (%1) and "
                               "the node's value (%2).")
                              .arg(treeValue(in.alpha))
                              .arg(treeValue(searched.value))
                        : inherited.arg(treeValue(in.alpha)));
        askNumber(".beta", Text("β at %1"), out.beta,
                  isMax ? inherited.arg(treeValue(in.beta))
                        : Text("At a Min node, β becomes the lower of the inherited β (%1) and the "
                               "node's value (%2).")
                              .arg(treeValue(in.beta))
                              .arg(treeValue(searched.value)));
    }

private:
    const TypedTree& m_tree;
    std::shared_ptr<const TreeTrace> m_trace;
    Exercise& m_exercise;
    int m_step = 0;
};

Exercise buildTree(const JsonField& problem, const Catalog& /*catalog*/)
{
    problem.allowOnly({"tree"});
    const TypedTree tree = problem["tree"].parseWith(TypedTree::read);
    if (std::ssize(tree.nodes()) > maxExerciseNodes)
        problem["tree"].refuse(Text("A tree may have at most %1 nodes.").arg(maxExerciseNodes));
    if (!tree.isPlain())
        problem["tree"].refuse(Text("An exercise needs a tree in which Max moves first, the "
                                    "players alternate, and every leaf is a whole number."));
    Exercise exercise;
    exercise.statement =
        Text::lines({Text("Run alpha-beta search from left to right. Max moves at the root, with α "
                          "= −∞ and β = +∞. Prune a node's remaining children as soon as β ≤ α."),
                     Text("At each inner node, write the value that it returns (the best value "
                          "among the children that were searched), and α and β at the moment when "
                          "it returns. Write inf for ∞."),
                     Text("Mark each leaf ✓ if it is visited, or x if it is pruned. Write x in all "
                          "three boxes of a node that is never visited.")});
    TreeBlankBuilder(tree, exercise).ask(0, TreeTrace::root);
    exercise.tree = tree;
    return exercise;
}

} // namespace

ExerciseKind treeKind()
{
    return {"tree",   Text("Alpha-beta"), Text("Search and prune a game tree by hand."),
            "tree",   generateTree,       treeFromTrace,
            buildTree};
}

} // namespace glasstable
