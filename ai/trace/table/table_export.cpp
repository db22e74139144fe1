#include "ai/trace/table/table_trace.h"
#include "ai/trace/trace_table.h"

#include <fmt/ostream.h>

#include <algorithm>

namespace glasstable {

TextTable TableTrace::table(std::optional<int> wanted, bool blank) const
{
    constexpr std::size_t linesForWinners = 4;
    checkedStep(wanted, 0);
    TextTable result{heading.title, {Text("Move"), scoreTitle, Text("Remark")}, {}, explanation};
    std::vector<Row> listed = rows;
    if (blank) // The order of the scores would give the answer away.
        std::ranges::sort(listed, {}, [](const Row& row) { return row.move.notation; });
    for (const Row& row : listed)
        result.rows.push_back({row.move.phrase, numberCell(row.score), row.remark});
    if (blank) {
        if (listsOnlyWinners)
            result.rows.assign(linesForWinners, std::vector<Text>(result.columns.size()));
        blankFrom(result, 1);
    }
    return result;
}

void TableTrace::print(std::ostream& out) const
{
    for (const Row& row : rows) {
        fmt::print(out, "    {:<16}{:>6}  {}\n", row.move.notation, Wording().spell(row.score),
                   row.remark.english());
    }
}

} // namespace glasstable
