#pragma once

#include "app/cli/command.h"
#include "app/grading/gradebook.h"

namespace glasstable::cli {

/// The flags for a gradebook, which `mark` and `grade` share.
struct GradebookFlags {
    Path file;
    std::string column;
    std::string points;
    bool replacesMarks = false;

    void addTo(Flags& flags);
    /// Returns nothing without --gradebook. Call it before any long work, as it throws InputError
    /// for a wrong file or column, and for an `out` that is not named like a table.
    std::optional<Gradebook> open(const Path& out, const ColumnChoice& choice = {}) const;
};

/// Writes the copy of the gradebook. Its report goes to standard error if standard output is taken.
void writeGradebook(const FilledGradebook& filled, OutputFile& out, Console& console);

} // namespace glasstable::cli
