#include "ai/lab/knapsack_items.h"

#include "ai/algorithms/genetic_operators.h"
#include "core/base/csv.h"
#include "core/base/csv_number.h"
#include "core/base/input_error.h"
#include "core/base/strings.h"

#include <algorithm>

namespace glasstable::lab {
namespace {

/// The sum of a whole chromosome's items then fits an int.
constexpr int maxItemNumber = 50'000'000;

/// Counted from the right, because a name on the left may be missing or have several words.
struct ItemColumns {
    std::size_t weight = 1;
    std::size_t value = 0;
    /// Without a column of names, the other cells make up the name.
    std::optional<std::size_t> name;
};

/// A row that has no commas, semicolons or tabs is split at its spaces.
CsvRow splitAtSpaces(CsvRow row)
{
    std::erase(row.cells, "");
    if (row.cells.size() != 1)
        return row;
    CsvRow words{row.line, {}};
    for (const std::string_view word : split(row.cells.front(), ' ')) {
        if (!word.empty())
            words.cells.emplace_back(word);
    }
    return words;
}

std::optional<ItemColumns> columnsNamedBy(const CsvRow& row)
{
    const auto weight =
        row.columnOf({"weight", "weightkg", "weights", "w", "size", "berat", "bobot"});
    const auto value = row.columnOf({"value", "values", "v", "profit", "p", "nilai", "keuntungan"});
    if (!weight || !value)
        return std::nullopt;
    return ItemColumns{row.cells.size() - 1 - *weight, row.cells.size() - 1 - *value, {}};
}

int itemNumber(const CsvRow& row, std::size_t fromRight)
{
    const std::string& cell = row.cells[row.cells.size() - 1 - fromRight];
    const std::optional<int> number = wholeNumberIn(cell);
    if (!number || *number < 1 || *number > maxItemNumber)
        throw InputError(
            Text("On line %1 of the items, \"%2\" must be a whole number from 1 to %3.")
                .arg(row.line)
                .arg(excerpt(cell))
                .arg(maxItemNumber));
    return *number;
}

Item readItem(const CsvRow& row, ItemColumns columns)
{
    const std::size_t numbers = std::max(columns.weight, columns.value) + 1;
    if (row.cells.size() < numbers)
        throw InputError(
            Text("Line %1 of the items needs a weight and a value, as in \"Tent 5 30\".")
                .arg(row.line));
    std::vector<std::string> nameWords;
    for (std::size_t column = 0; column < row.cells.size(); ++column) {
        const std::size_t fromRight = row.cells.size() - 1 - column;
        const bool isNumber = fromRight == columns.weight || fromRight == columns.value;
        if (columns.name ? fromRight == *columns.name : !isNumber && !row.cells[column].empty())
            nameWords.push_back(row.cells[column]);
    }
    return {excerpt(join(nameWords, " ")), itemNumber(row, columns.weight),
            itemNumber(row, columns.value)};
}

/// In a table, each cell stays under its heading even if others are blank. A row that does not fit
/// the headings, such as "Big tent 5 30", is read from its right end.
Item readItemUnder(const CsvRow& headings, CsvRow row)
{
    const std::size_t width = headings.cells.size();
    std::optional<ItemColumns> columns = columnsNamedBy(headings);
    if (!columns || row.cells.size() > width
        || row.cells.size() + std::min(columns->weight, columns->value) < width) {
        return readItem(splitAtSpaces(std::move(row)),
                        columnsNamedBy(splitAtSpaces(headings)).value_or(ItemColumns()));
    }
    if (const auto name = headings.columnOf({"name", "item", "nama", "barang"}))
        columns->name = width - 1 - *name;
    row.cells.resize(width);
    return readItem(row, *columns);
}

bool namesItemColumns(const CsvRow& row)
{
    return columnsNamedBy(splitAtSpaces(row)).has_value();
}

bool endsInTwoNumbers(const CsvRow& row)
{
    return row.cells.size() >= 2 && wholeNumberIn(row.cells.back())
           && wholeNumberIn(row.cells[row.cells.size() - 2]);
}

/// The weight and value of every subset of the items, lightest first.
std::vector<std::pair<int, int>> subsetsOf(std::span<const Item> items)
{
    std::vector<std::pair<int, int>> subsets{{0, 0}};
    for (const Item& item : items) {
        const auto without = std::ssize(subsets);
        for (int index = 0; index < without; ++index)
            subsets.emplace_back(subsets[index].first + item.weight,
                                 subsets[index].second + item.value);
        std::ranges::inplace_merge(subsets, subsets.begin() + without);
    }
    return subsets;
}

} // namespace

std::vector<Item> readItems(std::string_view text)
{
    std::vector<Item> items;
    const std::vector<CsvRow> lines = readCsv(text, "items");
    const bool hasHeadings = std::ranges::any_of(lines, namesItemColumns);
    CsvRow headings;
    for (const CsvRow& line : lines) {
        const CsvRow row = splitAtSpaces(line);
        const bool isTitle = hasHeadings && headings.cells.empty() && !endsInTwoNumbers(row);
        const bool isTotal = row.columnOf({"total", "totals", "sum", "jumlah"}).has_value();
        if (items.empty() && namesItemColumns(line))
            headings = line;
        else if (isTitle || isTotal)
            continue;
        else if (items.size() < maxGenomeLength)
            items.push_back(readItemUnder(headings, line));
        else
            throw InputError(Text("A knapsack may have at most %1 items.").arg(maxGenomeLength));
    }
    if (items.size() < 2)
        throw InputError(Text("Give at least two items, one on each line, as in \"Tent 5 30\"."));
    return items;
}

/// Meet in the middle (Horowitz and Sahni, 1974): each subset of the first half of the items is
/// joined with the best subset of the second half that still fits.
int bestPacking(std::span<const Item> items, int capacity)
{
    const auto first = subsetsOf(items.first(items.size() / 2));
    const auto second = subsetsOf(items.subspan(items.size() / 2));
    int best = 0;
    int bestPartner = 0;
    auto partner = second.begin();
    for (auto left = std::ssize(first); left > 0; --left) {
        const auto [weight, value] = first[left - 1];
        for (; partner != second.end() && weight + partner->first <= capacity; ++partner)
            bestPartner = std::max(bestPartner, partner->second);
        if (weight <= capacity)
            best = std::max(best, value + bestPartner);
    }
    return best;
}

} // namespace glasstable::lab
