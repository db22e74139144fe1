#pragma once

#include "ai/evaluation/arena.h"
#include "app/grading/rubric.h"
#include "app/grading/submissions.h"
#include "app/platform/failure_folder.h"
#include "app/platform/sandbox.h"
#include "core/match/case_file.h"

namespace glasstable {

/// The test cases and the games that every submission is graded on.
struct GradingPlan {
    /// The submission takes the place of the first agent.
    ArenaPlan games;
    std::vector<Case> cases = {};
    /// The name of the file to run. If it is empty, each submission's program is searched for.
    std::string programName = {};
    int timeLimitMs = Program::defaultTimeLimitMs;
    /// Where the position of each submission's first failure is saved.
    std::filesystem::path failuresFolder = defaultFailuresFolder();
    Rubric rubric = {};

    /// Throws InputError if the plan itself is wrong, so that no student is blamed for that.
    void check() const;
};

struct Grade {
    enum class Status : std::uint8_t { Marked, Faulty, GivenUp, NotRun, Ambiguous, HostError };
    struct Score {
        int casesPassed = 0;
        ScoreTally games = {};
        /// The marks for these parts, from 0 to 1, if the rubric gives them a weight.
        std::optional<double> audit = {};
        std::optional<double> trees = {};
        /// What the audit recognised the agent as, such as "fail-soft alpha-beta".
        Text algorithm = {};
        /// The weighted mean of all the parts, from 0 to 1.
        double mark = 0;
    };

    std::string submission;
    Status status = Status::NotRun;
    /// The file that was run, or else the candidates.
    std::vector<std::string> programs = {};
    /// Has no value if the program was not run, or if this computer failed during the run.
    std::optional<Score> score = {};
    /// The name of the program's first failure, such as "timeout".
    std::string error = {};
    Text remark = {};
    /// A digest of the student's own code, without comments and spacing. Empty if none was run.
    std::string fingerprint = {};
    /// The other submissions with the same fingerprint. Only the first few are listed.
    std::vector<std::string> identicalTo = {};
};

/// Finds the submission's program and runs it. Whatever goes wrong is reported in the grade. Throws
/// only Cancelled, once the plan's games are asked to stop.
Grade gradeSubmission(const Submission& submission, const GradingPlan& plan,
                      const Sandbox& sandbox);

/// The status as the sheet of marks spells it, such as "given up".
std::string nameOf(Grade::Status status);
/// The sheet of marks, as CSV.
std::string sheetOf(const std::vector<Grade>& grades, const GradingPlan& plan);

} // namespace glasstable
