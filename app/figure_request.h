#pragma once

#include "core/base/rng.h"
#include "core/match/trace.h"

#include <optional>

namespace glasstable {

/// A figure that the command line asks for. It travels to the window's program as JSON, which
/// runs the same decision again: one seed gives one trace in both.
struct FigureRequest {
    // Its source: a typed tree, or else the text of a case file or a game file.
    std::string tree;
    std::string fileName;
    std::string fileText;

    std::string agent;
    std::optional<Seed> seed;
    /// In a game file, counted from 1; 0 for the last that a bot chose.
    int move = 0;
    /// A kind, or a number from 1; empty for the one that the panel would open on.
    std::string trace;

    /// Counted from 1, as in the panel; 0 for the last.
    int step = 0;
    bool blank = false;
    bool dark = false;
    std::string format;
    std::string out;

    std::string toJson() const;
    /// Throws InputError.
    static FigureRequest fromJson(std::string_view text);

    /// Throws InputError.
    TracePtr run() const;
    std::optional<int> stepIndex() const
    {
        return step == 0 ? std::nullopt : std::optional(step - 1);
    }
};

} // namespace glasstable
