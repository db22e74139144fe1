#include "app/cli/trace_printer.h"

#include "ai/trace/table_trace.h"
#include "ai/trace/tree_story.h"

#include <fmt/ostream.h>

namespace glasstable::cli {
namespace {

void printTree(const TreeTrace& tree, std::ostream& out)
{
    for (const TreeNode::Id id : tree.children(TreeTrace::root)) {
        const TreeNode& node = tree[id];
        Text remark;
        if (id == tree[TreeTrace::root].bestChild) {
            remark = Text("  best");
        } else if (node.isCut()) {
            remark = Text("  cut as beta %1 <= alpha %2; moves pruned: %3")
                         .arg(treeValue(node.onExit.beta))
                         .arg(treeValue(node.onExit.alpha))
                         .arg(node.prunedMoves);
        }
        fmt::print(out, "    {:<16}{:>6}{:>18}{}\n", tree.moveTo(id).notation,
                   boundedValue(node).english(), Text("%1 visited").arg(node.visited).english(),
                   remark.english());
    }
}

void printTable(const TableTrace& table, std::ostream& out)
{
    for (const TableTrace::Row& row : table.rows) {
        fmt::print(out, "    {:<16}{:>6}  {}\n", row.move.notation, Wording().spell(row.score),
                   row.remark.english());
    }
}

} // namespace

void printTrace(const Trace& trace, std::ostream& out)
{
    fmt::print(out, "  {}\n", trace.heading.title.english());
    if (const auto* tree = dynamic_cast<const TreeTrace*>(&trace))
        printTree(*tree, out);
    else if (const auto* table = dynamic_cast<const TableTrace*>(&trace))
        printTable(*table, out);
}

} // namespace glasstable::cli
