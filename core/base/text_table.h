#pragma once

#include "core/base/text.h"

namespace glasstable {

/// Words and figures in rows and columns, to be printed or painted.
struct TextTable {
    Text title;
    std::vector<Text> columns;
    std::vector<std::vector<Text>> rows = {};
    /// How to read it.
    Text note = {};
};

} // namespace glasstable
