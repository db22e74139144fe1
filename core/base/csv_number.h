#pragma once

#include "core/base/strings.h"

#include <algorithm>

namespace glasstable {

/// Parses a cell that holds a whole number. Spreadsheets may write 3 as 3.0 or 3,00.
inline std::optional<int> wholeNumberIn(std::string_view cell)
{
    const std::size_t point = std::min(cell.find_first_of(".,"), cell.size());
    const bool isWhole = cell.find_first_not_of('0', point + 1) == std::string_view::npos;
    // Three decimals are refused, because 1.000 means a thousand in some languages.
    const bool isPlain = isWhole && cell.size() <= point + 3;
    return isPlain ? parseInteger<int>(cell.substr(0, point)) : std::nullopt;
}

} // namespace glasstable
