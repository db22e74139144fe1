#pragma once

#include "ai/teaching/exercises/problem_set.h"

#include <filesystem>

namespace glasstable {

/// The folder of a class's sets and keys. Its files appear together when finish() is called, so a
/// run that fails or is killed leaves nothing that could be handed out or that blocks a retry.
class AssignmentFolder {
public:
    /// Throws InputError if the folder holds anything: keys that are in use must never be replaced.
    explicit AssignmentFolder(std::filesystem::path folder);
    AssignmentFolder(const AssignmentFolder&) = delete;
    AssignmentFolder& operator=(const AssignmentFolder&) = delete;
    ~AssignmentFolder();

    /// Writes the sets, the keys and index.csv. Throws InputError.
    void write(const std::vector<ProblemSet>& sets);
    /// The path for the PDF of a set or of its key. Write the PDF between write() and finish().
    std::filesystem::path pdfPath(const ProblemSet& set, bool solved) const;
    /// Throws InputError.
    void finish();

private:
    std::filesystem::path m_folder;
    std::filesystem::path m_unfinished;
    bool m_isNew;
};

} // namespace glasstable
