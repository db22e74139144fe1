#include "ai/trace/trace_table.h"
#include "ai/trace/tree/tree_narrator.h"
#include "ai/trace/tree/tree_outline.h"

#include <fmt/ostream.h>

namespace glasstable {
namespace {

using Phase = TreeWalk::NodeState::Phase;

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
};

struct TreeListing {
    std::vector<ListedNode> nodes;
    Text note = {};
};

Text valueCell(double value)
{
    return numberCell(treeValue(value));
}

ListedNode listNode(const TreeTrace& tree, TreeNode::Id id, const TreeWalk::NodeState& now)
{
    const TreeNode& node = tree[id];
    ListedNode listed{.label = id == TreeTrace::root ? std::string() : tree.moveTo(id).label};
    if (now.phase == Phase::Pruned) {
        listed.fate = Text("pruned");
        listed.isPruned = true;
    }
    if (now.phase == Phase::Pruned || now.phase == Phase::Waiting)
        return listed;
    listed.shape = node.type;
    if (now.phase == Phase::Done)
        listed.value = boundedValue(node);
    if (node.isInner() && tree.settings.pruning) {
        listed.alpha = valueCell(now.window.alpha);
        listed.beta = valueCell(now.window.beta);
    }
    if (now.isCut)
        listed.fate = Text("cut");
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
        for (const TreeOutline::Node& node : outline.nodes)
            listing.nodes.push_back(
                {node.parent, node.label, node.type, node.value ? valueCell(*node.value) : Text()});
        return listing;
    }
    if (!searched.isTyped)
        return {listStep(searched, walk, step)};
    const TreeTrace whole = withUnsearchedNodes(searched);
    return {listStep(whole, TreeWalk(whole), step)};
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
    for (const ListedNode& node : listed) {
        result.rows.push_back({numberCell(result.rows.size()),
                               node.parent == TreeNode::none ? Text() : numberCell(node.parent),
                               Text::plain(node.label), node.value, node.alpha, node.beta,
                               node.fate});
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
        } else if (node.isCut()) {
            remark = Text("  cut as beta %1 <= alpha %2; moves pruned: %3")
                         .arg(treeValue(node.onExit.beta))
                         .arg(treeValue(node.onExit.alpha))
                         .arg(node.prunedMoves);
        }
        fmt::print(out, "    {:<16}{:>6}{:>18}{}\n", moveTo(id).notation,
                   boundedValue(node).english(), Text("%1 visited").arg(node.visited).english(),
                   remark.english());
    }
}

std::string TreeTrace::dot(std::optional<int> step, bool blank) const
{
    const auto [listed, note] = listTree(*this, step, blank);
    std::string text = "digraph search {\n  ordering=out;\n  node [fontname=Helvetica];\n  edge "
                       "[fontname=Helvetica, arrowhead=none];\n";
    if (!note.isEmpty())
        text += fmt::format("  label={};\n", dotString(note.english()));
    for (TreeNode::Id id = 0; id < std::ssize(listed); ++id) {
        const ListedNode& node = listed[id];
        const Text label = Text::lines(
            {node.value,
             node.alpha.isEmpty() ? Text() : Text("α %1  β %2").arg(node.alpha).arg(node.beta),
             node.fate});
        const char* shape = node.shape == TreeNode::Type::Max ? "house" : "invhouse";
        const char* style = node.isPruned ? ", style=dashed" : "";
        text += fmt::format("  n{} [label={}, shape={}{}];\n", id, dotString(label.english()),
                            node.shape == TreeNode::Type::Leaf ? "ellipse" : shape, style);
        if (id != root)
            text += fmt::format("  n{} -> n{} [label={}{}];\n", node.parent, id,
                                dotString(" " + node.label), style);
    }
    return text + "}\n";
}

} // namespace glasstable
