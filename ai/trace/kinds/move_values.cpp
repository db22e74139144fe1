#include "ai/trace/kinds/move_values.h"

#include "ai/trace/kinds/trace_kinds.h"

#include <algorithm>

namespace glasstable {
namespace {

using ValuesByMove = std::map<std::string, double>;

/// The other kinds compare plans or beliefs, or rank moves by rules that share no scale.
ValuesByMove moveValuesIn(const Trace& /*trace*/)
{
    return {};
}

ValuesByMove moveValuesIn(const TreeTrace& tree)
{
    const bool isMin = tree[TreeTrace::root].type == TreeNode::Type::Min;
    ValuesByMove values;
    for (const TreeTrace::Id id : tree.children(TreeTrace::root)) {
        const TreeNode& node = tree[id];
        if (!node.isPruned() && node.bound == TreeNode::Bound::Exact)
            values[tree.moveTo(id).notation] = isMin ? -node.value : node.value;
    }
    return values;
}

ValuesByMove moveValuesIn(const TableTrace& table)
{
    ValuesByMove values;
    for (const TableTrace::Row& row : table.rows)
        values[row.move.notation] = row.score.value;
    return values;
}

ValuesByMove moveValuesIn(const MctsTrace& trace)
{
    const std::vector<MctsTrace::Tally>& tallies = trace.steps.back().tallies;
    ValuesByMove values;
    for (std::size_t move = 0; move < tallies.size(); ++move) {
        if (tallies[move].visits > 0)
            values[trace.moves[move].notation] = tallies[move].mean;
    }
    return values;
}

ValuesByMove moveValuesIn(const GridTrace& grid)
{
    const auto rejecting = [&](int column) {
        return grid.isLastOffer ? std::optional(1 - grid.accepting(column)) : grid.playingOn;
    };
    ValuesByMove values;
    if (grid.choosesOffer) {
        for (int column = 0; column < std::ssize(grid.columns); ++column) {
            // A column outside the formula is there only for the offer that was made.
            const std::string move =
                column < grid.formulaColumns ? "offer " + std::to_string(column) : grid.move;
            if (const std::optional<double> playingOn = rejecting(column))
                values[move] = 1 - std::max(grid.accepting(column), *playingOn);
        }
        // A capped offer may equal one of the formula's, and then shares its column.
        if (const auto same = values.find("offer " + std::to_string(grid.offered.value_or(-1)));
            same != values.end())
            values.emplace(grid.move, same->second);
    } else if (grid.offered) {
        values["accept"] = grid.accepting(*grid.offered);
        if (const std::optional<double> playingOn = rejecting(*grid.offered))
            values["reject"] = *playingOn;
    }
    return values;
}

} // namespace

std::map<std::string, double> moveValuesOf(const Decision& decision)
{
    // A later trace refines the earlier ones, as a deeper search or a count of their votes does.
    for (auto trace = decision.traces.rbegin(); trace != decision.traces.rend(); ++trace) {
        if ((*trace)->bestMove() != decision.move)
            continue;
        ValuesByMove values =
            visitTrace(**trace, [](const auto& typed) { return moveValuesIn(typed); });
        if (!values.empty())
            return values;
    }
    return {};
}

} // namespace glasstable
