#pragma once

#include "core/base/rng.h"
#include "core/match/timeline.h"
#include "core/match/trace.h"

#include <optional>

namespace glasstable {

/// A figure that the command line asks for. The request is sent as JSON to the window's program,
/// which runs the decision again. The same seed gives the same trace in both programs.
struct FigureRequest {
    // The source is either a typed tree, or the text of a case file or a game file.
    std::string tree;
    std::string fileName;
    std::string fileText;

    std::string agent;
    std::optional<Seed> seed;
    /// The move of a game file, counted from 1. 0 means the last move that a bot chose.
    int move = 0;
    /// The trace's kind, or its number from 1. If empty, the trace that the panel shows first.
    std::string trace;

    /// The step, counted from 1 as in the panel. 0 means the last step.
    int step = 0;
    bool blank = false;
    bool dark = false;
    std::string format;
    std::string out;
    bool withBoard = false;
    bool withoutCaption = false;

    std::string toJson() const;
    /// Throws InputError.
    static FigureRequest fromJson(std::string_view text);

    /// Runs the search or the decision, and returns the wanted trace. Throws InputError.
    TracePtr run() const;
    /// Returns the file's game, with the position of the decision as its current one. Throws
    /// InputError.
    Timeline position() const;
    std::optional<int> stepIndex() const
    {
        return step == 0 ? std::nullopt : std::optional(step - 1);
    }
};

} // namespace glasstable
