#pragma once

#include "ai/teaching/exercises/problem_set.h"
#include "core/base/seeds.h"

#include <filesystem>

// What a lecturer asks for, from the command line or from the window. app/grading does the work.
namespace glasstable {

/// Told what is being done, and how much of that is finished, from 0 to 1. It may throw Cancelled
/// to stop the work.
using ProgressReport = std::function<void(const Text& status, double fraction)>;

struct AssignPlan {
    /// A new or empty folder, or one that has this assignment already.
    std::filesystem::path folder = {};
    SetRequest sets = {};
    /// Whether to write printable worksheets and answer keys too.
    bool pdf = false;
    std::string language = "en";
};

/// The column of a course site's gradebook that is to receive the marks.
struct GradebookTarget {
    std::filesystem::path file = {};
    std::string column = {};
    /// What full marks are worth. If this is not given, the gradebook says.
    std::optional<double> points = {};
    /// A different mark that is already in the column may have been given by hand, so it is kept
    /// unless this is set.
    bool replacesMarks = false;
};

/// Draws a seed of at most 15 digits, because a spreadsheet would round a longer one.
inline Seed freshGradingSeed()
{
    return freshSeed() % 1'000'000'000'000'000;
}

} // namespace glasstable
