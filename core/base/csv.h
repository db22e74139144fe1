#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace glasstable {

struct CsvRow {
    /// The line on which the row starts, counted from 1.
    int line = 0;
    /// Spaces around each cell are removed.
    std::vector<std::string> cells;
    /// What stands between the cells, which is the same throughout a file.
    char separator = ',';

    /// Empty if there is no such column, or the row ends before it.
    std::string cell(std::optional<std::size_t> column) const;
    /// In a header row, finds the column of the first of `names` that is present. Only letters are
    /// compared, and their case is ignored.
    std::optional<std::size_t> columnOf(std::initializer_list<std::string_view> names) const;
    /// Throws InputError if this row has more cells than the header row.
    void checkFits(const CsvRow& headers) const;
};

/// Cells may be separated by commas, semicolons or tabs: whichever the most rows agree on. Empty
/// rows are left out. Throws InputError for a quotation that never ends, or a file too large.
std::vector<CsvRow> readCsv(std::string_view text, const std::string& fileName);

/// Formats one row, with its line ending. A cell that a spreadsheet would run as a formula gets an
/// apostrophe first.
std::string csvLine(const std::vector<std::string>& cells);

} // namespace glasstable
