#include "ai/teaching/exercises/kinds.h"
#include "ai/trace/grid/grid_narrator.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <set>

namespace glasstable {
namespace {

constexpr int maxRows = 8;
constexpr int maxColumns = 6;
constexpr auto rejected = GridTrace::Reading::Rejected;

Json tpkFromTrace(const Trace& trace, const Setup& /*setup*/)
{
    const auto& grid = dynamic_cast<const GridTrace&>(trace);
    if (std::ssize(grid.values) > maxRows)
        throw InputError(Text("%1 boxes are still closed, which is too many for an exercise. Play "
                              "on until at most %2 are left.")
                             .arg(grid.values.size())
                             .arg(maxRows));
    Json problem;
    for (const Number& value : grid.values)
        problem["values"].push_back(value.value);
    for (int column = 0; column < grid.formulaColumns; ++column)
        problem["offers"].push_back(grid.columns[column].offer.value);
    problem["decimals"] = grid.values.front().decimals;
    return problem;
}

/// The amounts are in no order, so that the table has no pattern to guess. A harder table is
/// larger, has less round amounts, and has draws.
Json generateTpk(const Catalog& /*catalog*/, Seed seed, Difficulty level)
{
    const int rows = byLevel(level, 5, 6, 7);
    const int columns = byLevel(level, 4, 5, 6);
    const int unit = byLevel(level, 1'000'000, 250'000, 5'000);
    Rng rng(seed);
    std::set<int> distinct;
    while (std::ssize(distinct) < rows + columns)
        distinct.insert(unit * drawBetween(rng, 1, 99'000'000 / unit));
    std::vector<int> amounts(distinct.begin(), distinct.end());
    // The lowest and the highest amount are offers, so that every row has both a B and a K.
    std::vector<int> offers{amounts.front(), amounts.back()};
    std::vector<int> values(amounts.begin() + 1, amounts.end() - 1);
    shuffle(values, rng);
    offers.insert(offers.end(), values.begin() + rows, values.end());
    values.resize(rows);
    for (int draw = 0; draw < byLevel(level, 0, 1, 2); ++draw)
        offers[2 + draw] = values[draw];
    shuffle(values, rng);
    shuffle(offers, rng);
    return {{"values", values}, {"offers", offers}, {"decimals", 0}};
}

std::vector<Number> amountsIn(const JsonField& list, int maxCount, int decimals)
{
    std::vector<Number> amounts;
    for (const JsonField& item : itemsBetween(list, 1, maxCount))
        amounts.push_back({item.toNumber(), decimals});
    return amounts;
}

/// Adds the blanks that sum up the cells, which must be the exercise's only blanks so far.
Sheet askBankersChance(const GridTrace& grid, Exercise& exercise)
{
    std::vector<std::string> cells(exercise.blanks.size());
    std::ranges::transform(exercise.blanks, cells.begin(), &Blank::id);
    const auto countOfB = [cells](const EarlierAnswers& earlier) {
        return static_cast<double>(std::ranges::count_if(
            cells, [&](const std::string& cell) { return earlier.is(cell, "B"); }));
    };
    const auto percent = [all = grid.cellCount()](const EarlierAnswers& earlier) {
        return 100 * earlier.number("count") / all;
    };
    const auto step = static_cast<int>(grid.values.size()) + 1;
    const Text working = GridNarrator(grid).share(rejected, false);
    return {Text("The count"),
            {},
            {{{Text("B cells")},
              exercise.ask({.id = "count",
                            .label = Text("the number of B cells"),
                            .step = step,
                            .key = std::to_string(grid.bankerCells(rejected)),
                            .reason = working,
                            .topic = Text("the number of B cells"),
                            .weight = easyToGuess,
                            .follow = followNumber(countOfB)})},
             {{Text("w_B, in percent")},
              exercise.ask({.id = "share",
                            .label = Text::plain("w_B"),
                            .step = step + 1,
                            .type = Blank::Type::Share,
                            .key = fmt::format("{:.1f}", 100 * grid.bankersShare(rejected)),
                            .reason = working,
                            .topic = Text("the banker's chance"),
                            .weight = easyToGuess,
                            .follow = followNumber(percent)})}}};
}

Exercise buildTpk(const JsonField& problem, const Catalog& /*catalog*/)
{
    problem.allowOnly({"values", "offers", "decimals"});
    const auto decimals = static_cast<int>(problem["decimals"].toInteger(0, 2));
    GridTrace grid;
    grid.values = amountsIn(problem["values"], maxRows, decimals);
    Sheet table{Text("The TPK, if the offer is rejected"), {Text("In the box")}};
    for (const Number& offer : amountsIn(problem["offers"], maxColumns, decimals)) {
        grid.columns.push_back({{}, offer, {}});
        table.columns.push_back(Text("%1").arg(offer));
        ++grid.formulaColumns;
    }

    Exercise exercise;
    exercise.statement = Text::lines(
        {Text(
             "Fill in the table of winning chances (TPK). Each row is an amount that the "
             "contestant's box may contain, and each column is an offer that the banker may make."),
         Text("The contestant rejects the offer and keeps the box. Write B (the banker wins) if "
              "the box contains less than the offer, K (the contestant wins) if it contains more, "
              "and S (a draw) if they are equal."),
         Text("Then count the B cells. The banker's chance of winning, w_B, is that count as a "
              "percentage of all the cells.")});
    for (int row = 0; row < std::ssize(grid.values); ++row) {
        std::vector<Sheet::Cell>& cells =
            table.rows.emplace_back(1, Sheet::Cell{Text("%1").arg(grid.values[row])});
        for (int column = 0; column < grid.formulaColumns; ++column) {
            const GridTrace::Cell cell = grid.cell(row, column, rejected);
            Text reason = cell == GridTrace::Cell::Banker
                              ? Text("%1 is less than %2, so the banker wins.")
                              : Text("%1 is more than %2, so the contestant wins.");
            if (cell == GridTrace::Cell::Draw)
                reason = Text("%1 equals %2, so it is a draw.");
            cells.push_back(exercise.ask(
                {.id = fmt::format("{}.{}", row + 1, column + 1),
                 .label = Text("row %1, column %2").arg(row + 1).arg(column + 1),
                 .step = row + 1,
                 .type = Blank::Type::Word,
                 .key = std::string(1, static_cast<char>(cell)),
                 .reason = reason.arg(grid.values[row]).arg(grid.columns[column].offer),
                 .choices = {"B", "K", "S"},
                 .topic = cell == GridTrace::Cell::Draw ? Text("a cell that is a draw")
                                                        : Text("who wins a cell"),
                 .group = std::to_string(row + 1)}));
        }
    }
    const Sheet count = askBankersChance(grid, exercise);
    exercise.sheets = {table, count};
    return exercise;
}

} // namespace

ExerciseKind tpkKind()
{
    return {"tpk",
            Text("Winning chances"),
            Text("Find the banker's chance from a table."),
            "grid",
            generateTpk,
            tpkFromTrace,
            buildTpk};
}

} // namespace glasstable
