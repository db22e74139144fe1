#include "ai/trace/trace_table.h"
#include "ai/trace/tree/tree_outline.h"
#include "ai/trace/tree/tree_values.h"
#include "ai/trace/tree/tree_walk.h"

#include <fmt/ostream.h>

#include <algorithm>
#include <cmath>

namespace glasstable {
namespace {

using Phase = TreeWalk::NodeState::Phase;

/// A typed tree is never larger, so it is always written whole.
constexpr int maxDotNodes = 2000;

/// A node as it appears in a CSV or DOT file. Its number is its index in the list.
struct ListedNode {
    TreeNode::Id parent = TreeNode::none;
    std::string label;
    /// Leaf if the node has not been reached.
    TreeNode::Type shape = TreeNode::Type::Leaf;
    Text value = {};
    Text alpha = {};
    Text beta = {};
    Text fate = {};
    bool isPruned = false;
    Text probability = {};
};

struct TreeListing {
    std::vector<ListedNode> nodes;
    Text note = {};
};

Text valueCell(double value)
{
    // A spreadsheet would take a cell that starts with + or - and is not a number for a formula.
    if (std::isinf(value))
        return Text::plain(value > 0 ? "∞" : "−∞");
    return numberCell(treeValue(value));
}

/// Always a decimal, because a spreadsheet reads 1/3 as a date.
Text probabilityCell(double probability)
{
    return numberCell(unsignedValue(probability));
}

ListedNode listNode(const TreeTrace& tree, TreeNode::Id id, const TreeWalk::NodeState& now)
{
    const TreeNode& node = tree[id];
    ListedNode listed{.label = id == TreeTrace::root ? std::string() : tree.moveTo(id).label};
    if (node.probability)
        listed.probability = probabilityCell(*node.probability);
    if (now.phase == Phase::Pruned) {
        listed.fate = Text("pruned");
        listed.isPruned = true;
    }
    if (now.phase == Phase::Pruned || now.phase == Phase::Waiting)
        return listed;
    listed.shape = node.type;
    if (now.phase == Phase::Done)
        listed.value =
            node.bound == TreeNode::Bound::Exact ? valueCell(node.value) : boundedValue(node);
    if (node.isInner() && tree.settings.pruning && node.hasWindow) {
        const Window window = displayedWindow(tree, node, now);
        listed.alpha = valueCell(window.alpha);
        listed.beta = valueCell(window.beta);
    }
    if (now.isCut)
        listed.fate = Text("cut");
    if (node.type == TreeNode::Type::Table)
        listed.fate = Text("in table");
    return listed;
}

/// Lists the nodes that are visible at a step.
std::vector<ListedNode> listStep(const TreeTrace& tree, const TreeWalk& walk, int step)
{
    std::vector<ListedNode> listed;
    std::vector<TreeNode::Id> places(tree.nodes.size());
    for (TreeNode::Id id = 0; id < tree.size();
         id = walk.showsChildren(id, step) ? id + 1 : tree[id].end) {
        places[id] = static_cast<TreeNode::Id>(listed.size());
        listed.push_back(listNode(tree, id, walk.stateOf(id, step)));
        if (id != TreeTrace::root)
            listed.back().parent = places[tree[id].parent];
    }
    return listed;
}

/// Lists the nodes that are visible at a step or, for a blank, the nodes of the outline.
TreeListing listTree(const TreeTrace& searched, std::optional<int> wanted, bool blank)
{
    const TreeWalk walk(searched);
    const int step = checkedStep(wanted, walk.lastStep());
    if (blank) {
        const TreeOutline outline = outlineOf(searched);
        TreeListing listing{{}, outline.note};
        for (const TreeOutline::Node& node : outline.nodes) {
            listing.nodes.push_back(
                {node.parent, node.label, node.type, node.value ? valueCell(*node.value) : Text()});
            if (node.probability)
                listing.nodes.back().probability = probabilityCell(*node.probability);
        }
        return listing;
    }
    if (!searched.isTyped)
        return {listStep(searched, walk, step)};
    const TreeTrace whole = withUnsearchedNodes(searched);
    return {listStep(whole, TreeWalk(whole), step)};
}

/// Returns the deepest level down to which a tree is small enough for Graphviz to lay out.
int levelsForGraphviz(const std::vector<int>& depths)
{
    int levels = std::ranges::max(depths);
    const auto isKept = [&levels](int depth) { return depth <= levels; };
    while (levels > 1 && std::ranges::count_if(depths, isKept) > maxDotNodes)
        --levels;
    return levels;
}

const char* dotShape(TreeNode::Type type)
{
    // In the order of TreeNode::Type.
    constexpr std::array shapes{"house", "invhouse", "ellipse", "ellipse", "circle", "box"};
    return shapes.at(static_cast<std::size_t>(type));
}

std::string dotString(const std::string& words)
{
    std::string quoted = "\"";
    for (const char each : words)
        quoted +=
            each == '\n' ? "\\n" : std::string(each == '"' || each == '\\' ? "\\" : "") + each;
    return quoted + "\"";
}

} // namespace

TextTable TreeTrace::table(std::optional<int> wanted, bool blank) const
{
    const auto [listed, note] = listTree(*this, wanted, blank);
    TextTable result{heading.title,
                     {Text("Node"), Text("Parent"), Text("Move"), Text("Value"), Text::plain("α"),
                      Text::plain("β"), Text("Fate")},
                     {},
                     note};
    if (settings.isExpectimax)
        result.columns.insert(result.columns.end(), {Text("Probability")});
    for (const ListedNode& node : listed) {
        result.rows.push_back({numberCell(result.rows.size()),
                               node.parent == TreeNode::none ? Text() : numberCell(node.parent),
                               Text::plain(node.label), node.value, node.alpha, node.beta,
                               node.fate});
        if (settings.isExpectimax)
            result.rows.back().push_back(node.probability);
    }
    return result;
}

void TreeTrace::print(std::ostream& out) const
{
    for (const TreeNode::Id id : children(root)) {
        const TreeNode& node = (*this)[id];
        Text remark;
        if (id == (*this)[root].bestChild) {
            remark = Text("  best");
        } else if (node.probability) {
            remark = Text("  probability %1").arg(probabilityText(*node.probability));
        } else if (node.isCut()) {
            remark = Text("  cut as beta %1 <= alpha %2; moves pruned: %3")
                         .arg(treeValue(node.onExit.beta))
                         .arg(treeValue(node.onExit.alpha))
                         .arg(node.prunedMoves);
        }
        fmt::print(out, "    {:<16}{:>6}{:>18}{}\n", moveTo(id).notation,
                   (node.isPruned() ? Text("pruned") : boundedValue(node)).english(),
                   Text("%1 visited").arg(node.visited).english(), remark.english());
    }
}

std::string TreeTrace::dot(std::optional<int> step, bool blank) const
{
    auto [listed, note] = listTree(*this, step, blank);
    std::vector<int> depths;
    depths.reserve(listed.size());
    for (const ListedNode& node : listed)
        depths.push_back(node.parent == TreeNode::none ? 0 : depths[node.parent] + 1);
    const int levels = levelsForGraphviz(depths);
    if (levels < std::ranges::max(depths)) {
        note =
            Text::sentences({note, Text("This graph stops at depth %1, because all %2 nodes would "
                                        "be too many for Graphviz. The CSV export lists them all.")
                                       .arg(levels)
                                       .arg(listed.size())});
    }

    std::string text = "digraph search {\n  ordering=out;\n  node [fontname=Helvetica];\n  edge "
                       "[fontname=Helvetica, arrowhead=none];\n";
    if (!note.isEmpty())
        text += fmt::format("  label={};\n", dotString(note.english()));
    for (TreeNode::Id id = 0; id < std::ssize(listed); ++id) {
        const ListedNode& node = listed[id];
        if (depths[id] > levels)
            continue;
        const Text label = Text::lines(
            {node.value,
             node.alpha.isEmpty() ? Text() : Text("α %1  β %2").arg(node.alpha).arg(node.beta),
             node.fate});
        const Text edge = Text::lines({Text::plain(node.label), node.probability});
        const char* style = node.isPruned ? ", style=dashed" : "";
        text += fmt::format("  n{} [label={}, shape={}{}];\n", id, dotString(label.english()),
                            dotShape(node.shape), style);
        if (id != root)
            text += fmt::format("  n{} -> n{} [label={}{}];\n", node.parent, id,
                                dotString(" " + edge.english()), style);
    }
    return text + "}\n";
}

} // namespace glasstable
