#pragma once

#include "ai/teaching/exercises/roster.h"
#include "core/base/csv.h"

#include <span>

namespace glasstable {

/// A roster's row of headings, and what its columns hold.
struct RosterColumns {
    /// An index into the file's rows.
    std::size_t headingRow = 0;
    /// The parts of the name, in order.
    std::vector<std::size_t> name = {};
    /// Every column that identifies a student, best first.
    std::vector<std::size_t> ids = {};
    std::optional<std::size_t> email = {};
    /// The rows' serial numbers, which are not ids.
    std::optional<std::size_t> serial = {};
    std::optional<std::size_t> role = {};
    /// The columns that may say whether a student is still enrolled.
    std::vector<std::size_t> statuses = {};

    /// Throws InputError if no row can be the headings, or if it is ambiguous which one is.
    static RosterColumns find(std::span<const CsvRow> rows, const ColumnChoice& choice,
                              const std::string& fileName);

    std::string nameIn(const CsvRow& row) const;
    /// Returns "" for a placeholder such as "-", and for an e-mail cell that is not an address.
    std::string idIn(const CsvRow& row, std::size_t column) const;
    /// The best id that the row has.
    std::string idIn(const CsvRow& row) const;
};

/// Whether the file has an empty line between two of its rows, which are given by their indexes.
bool hasGapBetween(std::span<const CsvRow> rows, std::size_t upper, std::size_t lower);

} // namespace glasstable
