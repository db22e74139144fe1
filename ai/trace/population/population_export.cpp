#include "ai/trace/population/population_narrator.h"
#include "ai/trace/trace_table.h"
#include "core/base/strings.h"

#include <fmt/ostream.h>

#include <algorithm>

namespace glasstable {
namespace {

/// Adds an empty row, and then the fitness curve under headings of its own.
void appendCurve(const PopulationTrace& trace, TextTable& table)
{
    std::vector headings{Text("Generation"), Text("Best"), Text("Mean"), Text("Diversity")};
    for (const PopulationTrace::Baseline& baseline : trace.baselines)
        headings.push_back(baseline.title);
    table.rows.insert(table.rows.end(), {{}, headings});
    int generation = 0;
    for (const auto& [best, mean, diversity] : trace.statistics()) {
        std::vector cells{numberCell(generation), numberCell(best), numberCell(Number{mean, 2}),
                          numberCell(Number{diversity, 2})};
        for (const PopulationTrace::Baseline& baseline : trace.baselines)
            cells.push_back(numberCell(baseline.best[generation]));
        table.rows.push_back(std::move(cells));
        ++generation;
    }
    table.columns.resize(std::max(table.columns.size(), headings.size()));
    for (std::vector<Text>& row : table.rows)
        row.resize(table.columns.size());
}

} // namespace

TextTable PopulationTrace::table(std::optional<int> wanted, bool blank) const
{
    const auto count = static_cast<int>(snapshots.size());
    const int step = checkedStep(wanted, count);
    const int snapshot = blank ? blankSnapshot(step) : std::min(step, count - 1);
    const PopulationNarrator narrator(*this);
    TextTable result{narrator.heading(snapshot), {Text("Row")}};
    for (const MoveName& column : columns)
        result.columns.push_back(column.cards.empty() ? column.tag : column.cards.front().name());
    result.columns.insert(result.columns.end(), {Text("From"), Text("Fitness")});
    for (int row = 0; row < std::ssize(snapshots[snapshot].rows); ++row) {
        std::vector<Text>& cells = result.rows.emplace_back(1, numberCell(row + 1));
        for (const Gene gene : chromosomeAt({snapshot, row}).genes)
            cells.push_back(alleles.at(gene).move.phrase);
        cells.push_back(narrator.originLabel({snapshot, row}));
        cells.push_back(snapshots[snapshot].knowsFitness()
                            ? numberCell((*this)[{snapshot, row}].fitness)
                            : Text());
    }
    if (blank) {
        const std::size_t origin = columns.size() + 1;
        blankFrom(result, snapshots[snapshot].makesGenes() ? 1 : origin);
        for (int row = 0; row < std::ssize(result.rows); ++row)
            result.rows[row][origin] = narrator.originLabel({snapshot, row}, true);
    } else if (step == count) {
        appendCurve(*this, result);
    }
    return result;
}

void PopulationTrace::print(std::ostream& out) const
{
    for (const Shelf& shelf : shelves) {
        std::vector<std::string> moves(shelf.moves.size());
        std::ranges::transform(shelf.moves, moves.begin(), &MoveName::notation);
        fmt::print(out, "    {} ({})\n", shelf.title.english(), join(moves, ", "));
    }
    int generation = 0;
    for (const auto& [best, mean, diversity] : statistics()) {
        const Text line = Text("Generation %1: best %2, mean %3, diversity %4")
                              .arg(generation++)
                              .arg(best)
                              .arg(Number{mean, 1})
                              .arg(Number::percent(diversity));
        fmt::print(out, "    {}\n", line.english());
    }
    fmt::print(out, "    {}\n", PopulationNarrator(*this).result().english());
}

} // namespace glasstable
