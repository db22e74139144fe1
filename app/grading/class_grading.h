#pragma once

#include "app/grading/grader.h"

#include <filesystem>
#include <functional>

// Grades the agents of a whole class, and saves their marks.
namespace glasstable {

inline constexpr int defaultGradingGames = 100;

/// Throws InputError unless the name ends in .csv.
void checkSheetName(const std::filesystem::path& path);

struct GradingRequest {
    /// A folder or zip file of submissions.
    std::filesystem::path submissions;
    /// Its `games.threads` is the number of submissions that are graded at once.
    GradingPlan plan;
    bool isConfined = true;
    /// The CSV file to write, if any. Until grading is complete, the marks go to a second file
    /// beside it, so a run that ends early loses neither the old sheet nor the marks so far.
    std::filesystem::path sheet = {};
    /// The lecturer's other files, such as the cases. They are never taken for submissions, shown
    /// to a submission, or replaced by the sheet.
    std::vector<std::filesystem::path> inputs = {};
    /// Picks further files that are not submissions, such as an earlier output.
    PathTest isExcluded = {};
    /// Further files that the sheet must not replace, such as the opponent's script.
    std::vector<std::filesystem::path> protectedFiles = {};
};

struct ClassGrades {
    enum class Outcome : std::uint8_t { Complete, HostErrors, Interrupted };

    /// `grades[i]` belongs to `submissions[i]`. An interrupted run has fewer grades.
    std::vector<Submission> submissions;
    std::vector<Grade> grades;
    Outcome outcome = Outcome::Complete;
    /// What the lecturer should be told about the run as a whole. It may be empty.
    Text notice;
};

/// Grades the submissions until `stop` is requested. After each one, in order, it calls `onGraded`
/// with the grades so far. The calls may come from any thread, but never overlap. Throws InputError
/// if grading cannot start or the sheet cannot be written.
ClassGrades gradeClass(const GradingRequest& request, const std::stop_token& stop,
                       const std::function<void(const ClassGrades&)>& onGraded = {});

} // namespace glasstable
