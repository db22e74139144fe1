#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace glasstable::lab {

struct Item {
    /// Empty if the item has no name.
    std::string name;
    int weight = 0;
    int value = 0;
};

/// Reads one item from each line: its name if it has one, its weight and its value. A line of
/// headings may give another order. Throws InputError.
std::vector<Item> readItems(std::string_view text);

/// The greatest value that fits in a knapsack, found exactly.
int bestPacking(std::span<const Item> items, int capacity);

} // namespace glasstable::lab
