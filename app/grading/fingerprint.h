#pragma once

#include "app/grading/submission_files.h"

// Finds submissions that are copies of one another.
namespace glasstable {

/// Python code without its comments, its docstrings and its spacing.
std::string bareCode(std::string_view source);

/// A digest of the program, and of the student's own modules and data files that the code uses.
/// Comments, spacing, the program's name and the starter kit make no difference to it.
std::string fingerprintOf(const SubmissionFiles& files, const std::filesystem::path& program);

/// For each submission, the names of the first few others with the same fingerprint. An empty
/// fingerprint matches none.
std::vector<std::vector<std::string>> findIdentical(const std::vector<std::string>& fingerprints,
                                                    const std::vector<std::string>& names);

} // namespace glasstable
