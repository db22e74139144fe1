#pragma once

#include "app/grading/submission_files.h"
#include "app/platform/sandbox.h"

namespace glasstable {

/// Writes a submission and the starter kit, with or without its examples, into an empty folder,
/// ready for the sandbox to run `program`. Throws InputError if the submission's names are not
/// valid together, and HostError if the files cannot be written for another reason.
Sandbox::Package stageSubmission(SubmissionFiles files, const std::filesystem::path& program,
                                 const std::filesystem::path& emptyFolder,
                                 bool withExamples = true);

} // namespace glasstable
