#pragma once

#include "app/grading/submissions.h"
#include "app/platform/host.h"
#include "app/platform/sandbox.h"

// The steps that grading and a league share, from a folder of submissions to programs that run.
namespace glasstable {

/// Finds the submissions in a folder or a zip file. Throws InputError if there are none.
std::vector<Submission> findClass(const std::filesystem::path& folder, const PathTest& isExcluded);

/// Makes a sandbox that hides `privatePaths` from the submissions. Throws InputError.
Sandbox gradingSandbox(bool isConfined, std::vector<std::filesystem::path> privatePaths);

struct PreparedSubmission {
    struct Settings {
        /// The name of the file to run. If it is empty, the program is searched for.
        std::string programName;
        int timeLimitMs = Program::defaultTimeLimitMs;
        /// The students were to write an algorithm, so the kit's finished examples are not
        /// supplied, and a submission that imports one gets a remark.
        bool withholdsExamples = false;
    };

    /// The file to run, or else the candidates.
    std::vector<std::string> candidates = {};
    /// Has no value if there is no single program to run. The remark then says why.
    std::optional<Program> program = {};
    bool isAmbiguous = false;
    Text remark = {};
    std::optional<HostError> hostError = {};
    /// As `fingerprintOf` gives it.
    std::string fingerprint = {};
    /// A digest of every byte of the submission.
    std::string version = {};
};

/// Finds the submission's program, and copies its files for the sandbox. Whatever goes wrong is
/// reported in the result.
PreparedSubmission prepareSubmission(const Submission& submission, const Sandbox& sandbox,
                                     const PreparedSubmission::Settings& settings);

/// Puts a sentence before the remark if the course site marked the submission as late.
Text withLateness(const Submission& submission, const Text& remark);

} // namespace glasstable
