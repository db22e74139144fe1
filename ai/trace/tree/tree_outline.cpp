#include "ai/trace/tree/tree_outline.h"

#include <algorithm>
#include <cassert>
#include <iterator>
#include <limits>

namespace glasstable {
namespace {

/// A page has a row for each node of the level above the leaves.
constexpr std::size_t maxOutlineRows = 48;
/// The limit on the nodes searched to find the bottom level's values. It takes about half a second.
constexpr std::uint64_t outlineBudget = 10'000'000;
constexpr int allLevels = std::numeric_limits<int>::max();

/// Another program's trace contains the whole tree only if the program pruned nothing.
bool isCompleteRecord(const TreeTrace& tree)
{
    return std::ranges::all_of(tree.nodes, [](const TreeNode& node) {
        return !node.isCut() && node.bound == TreeNode::Bound::Exact;
    });
}

/// The tree must outlive the node.
ProblemNode recordedNode(const TreeTrace& tree, TreeNode::Id id)
{
    const auto children = [&tree, id] {
        std::vector<ProblemNode> nodes;
        for (const TreeNode::Id child : tree.children(id))
            nodes.push_back(recordedNode(tree, child));
        return nodes;
    };
    return {id == TreeTrace::root ? MoveName() : tree.moveTo(id),
            tree[id].end > id + 1 ? tree[id].type : TreeNode::Type::Leaf, children,
            [value = tree[id].value] { return ProblemNode::Value{value}; }, tree[id].probability};
}

/// Returns the number of levels that fit on a page, or `allLevels` if the whole tree fits.
int levelsThatFit(const ProblemNode& root)
{
    std::vector<ProblemNode> rows{root};
    for (int levels = 1;; ++levels) {
        std::vector<ProblemNode> below;
        for (const ProblemNode& node : rows)
            std::ranges::move(node.children(), std::back_inserter(below));
        std::erase_if(below,
                      [](const ProblemNode& node) { return node.type == TreeNode::Type::Leaf; });
        if (below.empty())
            return allLevels;
        if (below.size() > maxOutlineRows)
            return levels;
        rows = std::move(below);
    }
}

class OutlineBuilder {
public:
    /// With a budget of 0, the leaves get no values.
    OutlineBuilder(const ProblemNode& root, int levels, std::uint64_t budget)
        : m_levels(levels), m_budget(budget)
    {
        add(root, TreeNode::none, 0);
    }

    bool hasAllValues() const { return m_hasAllValues; }
    TreeOutline take(Text note) { return {std::move(m_nodes), std::move(note)}; }

private:
    void add(const ProblemNode& node, TreeNode::Id parent, int depth)
    {
        const auto id = static_cast<TreeNode::Id>(m_nodes.size());
        const bool isLeaf = depth == m_levels || node.type == TreeNode::Type::Leaf;
        m_nodes.push_back(
            {parent, depth, node.move.label, isLeaf ? TreeNode::Type::Leaf : node.type});
        m_nodes[id].probability = node.probability;
        if (parent != TreeNode::none)
            m_nodes[parent].children.push_back(id);

        if (!isLeaf) {
            for (const ProblemNode& child : node.children())
                add(child, id, depth + 1);
        } else if (m_cost < m_budget) {
            const auto [minimax, cost] = node.value();
            m_nodes[id].value = minimax;
            m_cost += cost;
        } else {
            m_hasAllValues = false;
        }
    }

    int m_levels;
    std::uint64_t m_budget;
    std::uint64_t m_cost = 0;
    bool m_hasAllValues = true;
    std::vector<TreeOutline::Node> m_nodes;
};

TreeOutline firstMovesOf(const ProblemNode& root, Text note)
{
    return OutlineBuilder(root, 1, 0).take(std::move(note));
}

/// Appends to `whole` a position that the search never reached, and everything below it.
void addUnsearched(const ProblemNode& position, TreeNode::Id parent, TreeTrace& whole)
{
    const TreeNode::Id id = whole.size();
    TreeNode node;
    node.parent = parent;
    node.move = static_cast<int>(whole.moves.size());
    node.depth = whole[parent].depth + 1;
    node.type = TreeNode::Type::Pruned;
    whole.nodes.push_back(node);
    whole.moves.push_back(position.move);
    for (const ProblemNode& child : position.children())
        addUnsearched(child, id, whole);
    whole.nodes[id].end = whole.size();
}

/// Copies the nodes of a search in their order, and adds those that it never reached.
void copyNodes(const TreeTrace& searched, TreeNode::Id from, const ProblemNode& position,
               TreeNode::Id parent, TreeTrace& whole, std::vector<TreeNode::Id>& newIds)
{
    const TreeNode::Id id = whole.size();
    whole.nodes.push_back(searched[from]);
    whole.nodes[id].parent = parent;
    newIds[from] = id;
    if (searched[from].twin != TreeNode::none)
        whole.nodes[id].twin = newIds[searched[from].twin];
    const std::vector<TreeNode::Id> recorded = searched.children(from);
    const std::vector<ProblemNode> children = position.children();
    for (std::size_t index = 0; index < children.size(); ++index) {
        if (recorded.empty()) {
            addUnsearched(children[index], id, whole);
            continue;
        }
        if (recorded[index] == searched[from].bestChild)
            whole.nodes[id].bestChild = whole.size();
        copyNodes(searched, recorded[index], children[index], id, whole, newIds);
    }
    whole.nodes[id].end = whole.size();
}

} // namespace

int TreeOutline::leafCount() const
{
    return static_cast<int>(std::ranges::count(nodes, TreeNode::Type::Leaf, &Node::type));
}

TreeOutline outlineOf(const TreeTrace& tree)
{
    const ProblemNode root = tree.problem.value_or(recordedNode(tree, TreeTrace::root));
    if (!tree.problem && !isCompleteRecord(tree)) {
        return firstMovesOf(root, Text("Only the first moves are shown. The program's trace has no "
                                       "values for the moves that it pruned, so the rest of the "
                                       "tree would give the answer away."));
    }

    const int levels = tree.isTyped ? allLevels : levelsThatFit(root);
    OutlineBuilder outline(root, levels, outlineBudget);
    if (!outline.hasAllValues()) {
        return firstMovesOf(root, Text("Only the first moves are shown, because this search is too "
                                       "large to solve by hand. Choose a smaller depth or a later "
                                       "position."));
    }
    if (levels == allLevels)
        return outline.take({});
    const Text note = tree.settings.isExpectimax
                          ? Text("The search has depth %1, and this tree stops at depth %2. Each "
                                 "number is the expectimax value of the part that is left out.")
                          : Text("The search has depth %1, and this tree stops at depth %2. Each "
                                 "number is the exact minimax value of the part that is left out.");
    return outline.take(note.arg(tree.settings.depth).arg(levels));
}

TreeTrace withUnsearchedNodes(const TreeTrace& tree)
{
    assert(tree.isTyped);
    TreeTrace whole = tree;
    whole.nodes.clear();
    std::vector<TreeNode::Id> newIds(tree.nodes.size());
    copyNodes(tree, TreeTrace::root, tree.problem.value(), TreeNode::none, whole, newIds);
    return whole;
}

} // namespace glasstable
