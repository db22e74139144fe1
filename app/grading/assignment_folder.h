#pragma once

#include "ai/teaching/exercises/class_plans.h"

#include <filesystem>

namespace glasstable {

/// What `assign` remembers in its folder: enough to give a late student a set like the others', and
/// to write the marks in the way that the roster was written.
struct AssignmentRecord {
    static constexpr std::string_view fileName = ".glasstable-assignment.json";

    AssignPlan plan = {};
    ColumnChoice columns = {};
    bool hasDecimalComma = false;

    std::string toFile() const;
    /// Returns nothing if the folder has no record. `folder` may also be the one with the keys.
    /// Throws InputError.
    static std::optional<AssignmentRecord> in(const std::filesystem::path& folder,
                                              const Catalog& catalog);
};

/// Returns the folder that `assign` wrote, given either that folder or its subfolder "keys". If a
/// run was killed as it moved its files into place, this moves the rest. Throws InputError.
std::filesystem::path openAssignment(const std::filesystem::path& folder);

/// The folder of a class's sets and keys. New files appear together when finish() is called, so a
/// run that fails or is killed leaves nothing that could be handed out or that blocks a retry. A
/// set or a key that is there already is never replaced.
class AssignmentFolder {
public:
    /// Throws InputError if the folder holds anything other than an assignment.
    explicit AssignmentFolder(std::filesystem::path folder);
    AssignmentFolder(const AssignmentFolder&) = delete;
    AssignmentFolder& operator=(const AssignmentFolder&) = delete;
    ~AssignmentFolder();

    /// Completes a killed run first, as openAssignment does. Throws InputError.
    static bool hasAssignment(const std::filesystem::path& folder);

    /// Writes the new sets, their keys, their lines of index.csv and the record. Throws InputError.
    void write(const std::vector<ProblemSet>& sets, const AssignmentRecord& record,
               const ProgressReport& report);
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
