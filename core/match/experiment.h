#pragma once

#include "core/base/rng.h"
#include "core/base/text.h"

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

/// Our version of one of a paper's tables.
struct PaperTable {
    Text title;
    std::vector<Text> columns;
    std::vector<std::vector<Text>> rows = {};
};

struct PaperReport {
    std::vector<Finding> findings;
    /// How it was done, and what cannot be repeated.
    std::vector<Text> notes;
    std::vector<PaperTable> tables = {};
};

} // namespace glasstable
