#include "ai/trace/mcts/mcts_narrator.h"
#include "ai/trace/trace_table.h"

#include <algorithm>
#include <iterator>

namespace glasstable {

namespace {

/// A blank keeps the counts, so that a student can work out the rest.
TextTable selectionTable(const MctsTrace& trace, int step, bool blank)
{
    constexpr std::size_t givenColumns = 5;
    TextTable result{MctsNarrator(trace).heading(step), {Text("Level"), Text("Move")}};
    std::ranges::copy(UcbSelection::termTitles(), std::back_inserter(result.columns));
    const Text remarks = Text("Remark");
    result.columns.push_back(remarks);
    for (const UcbSelection& selection : trace.steps[step].selections) {
        for (int child = 0; child < std::ssize(selection.children); ++child) {
            std::vector<Text> row{numberCell(selection.path.size() + 1),
                                  selection.children[child].move.phrase};
            for (const Number& term : selection.termsOf(child))
                row.push_back(numberCell(term));
            row.push_back(child == selection.chosen ? Text("selected") : Text());
            result.rows.push_back(std::move(row));
        }
        // A deeper level would give away the choice at this one.
        if (blank)
            break;
    }
    if (blank)
        blankFrom(result, givenColumns);
    result.note = MctsNarrator::formula(trace.steps[step].selections.front());
    return result;
}

} // namespace

TextTable MctsTrace::table(std::optional<int> wanted, bool blank) const
{
    const int step = checkedStep(wanted, static_cast<int>(steps.size()) - 1);
    if (!steps[step].selections.empty())
        return selectionTable(*this, step, blank);
    const MctsNarrator narrator(*this);
    TextTable result{blank ? heading.title : narrator.heading(step),
                     {Text("Move"), Text("Playouts"), Text("Mean"), Text("Low"), Text("High")}};
    const bool hasRemarks = isElimination && !blank;
    if (const Text remarks = Text("Remark"); hasRemarks)
        result.columns.push_back(remarks);
    std::vector<int> order = ranking(step);
    if (blank)
        std::ranges::sort(order, {}, [this](int move) { return moves[move].notation; });
    for (const int move : order) {
        const Tally& tally = steps[step].tallies[move];
        std::vector<Text>& row = result.rows.emplace_back(1, moves[move].phrase);
        for (const Number& number :
             {Number{static_cast<double>(tally.visits)}, Number::percent(tally.mean, 1),
              Number::percent(tally.low, 1), Number::percent(tally.high, 1)})
            row.push_back(blank ? Text() : numberCell(number));
        if (hasRemarks)
            row.push_back(narrator.remark(move, step));
    }
    return result;
}

void MctsTrace::print(std::ostream& out) const
{
    printTextTable(table(std::nullopt, false), out);
}

} // namespace glasstable
