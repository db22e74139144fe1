#pragma once

#include "ai/teaching/exercises/roster.h"
#include "core/base/csv.h"

#include <map>

namespace glasstable {

/// A CSV file exactly as it was written, so that some cells can be replaced and nothing else.
class CsvText {
public:
    /// `separator` is the one that readCsv found in the text.
    CsvText(std::string text, char separator);

    /// The text with a new value in one column of some rows. The key of the map is the line on
    /// which a row starts. A cell that was in quotation marks stays in them.
    std::string withCells(std::size_t column, const std::map<int, std::string>& values) const;

private:
    std::string m_text;
    std::vector<std::size_t> m_lineStarts = {0};
    char m_separator;
};

/// A number as a table shows it: 8, 8.50 or 8,50.
struct WrittenNumber {
    double value = 0;
    int decimals = 0;
    bool hasComma = false;

    /// The last point or comma is the decimal mark. Returns nothing for any other text.
    static std::optional<WrittenNumber> parse(std::string_view text);
};

/// Whether the spreadsheet that saved this roster writes 8,5 for 8.5. If the roster has no such
/// number, semicolons between its cells show that.
bool usesDecimalComma(const std::string& text, const Roster& roster);

/// Rewrites a sheet of marks with semicolons between the cells, and with decimal commas.
std::string withDecimalCommas(std::string_view sheet);

} // namespace glasstable
