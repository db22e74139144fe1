#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace glasstable {

struct CsvRow {
    /// Where it starts, counted from 1.
    int line = 0;
    /// Trimmed.
    std::vector<std::string> cells;
};

/// Cells may be parted by commas, semicolons or tabs: whichever the most rows agree on. Empty rows
/// are left out. Throws InputError for a quotation that never ends.
std::vector<CsvRow> readCsv(std::string_view text, const std::string& fileName);

/// With its line end. A cell that a spreadsheet would run as a formula gets an apostrophe first.
std::string csvLine(const std::vector<std::string>& cells);

} // namespace glasstable
