#pragma once

#include "core/base/rng.h"
#include "core/base/text_table.h"

#include <optional>

namespace glasstable {

struct PaperPlan {
    Seed seed = 0;
    /// For each figure.
    std::uint64_t games = 0;
    int threads = 1;
};

/// One of a paper's figures, beside ours.
struct Finding {
    Text what;
    /// Nothing if the paper has no such figure.
    std::optional<Number> printed;
    Number measured;
    /// The 95% interval, in the unit of `measured`. Nothing for an exact figure.
    std::optional<std::pair<double, double>> interval = {};
};

struct PaperReport {
    std::vector<Finding> findings;
    /// How it was done, and what cannot be repeated.
    std::vector<Text> notes;
    /// Our versions of the paper's tables.
    std::vector<TextTable> tables = {};
};

} // namespace glasstable
