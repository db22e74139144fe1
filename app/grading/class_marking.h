#pragma once

#include "ai/teaching/exercises/marking.h"
#include "app/grading/gradebook.h"
#include "app/grading/submissions.h"

#include <filesystem>
#include <vector>

namespace glasstable {

/// Lists the files in a folder and its subfolders, sorted, without hidden files or litter. Throws
/// InputError.
std::vector<std::filesystem::path> filesUnder(const std::filesystem::path& folder);

/// Reads the answer keys among these files, in the roster's order. Throws InputError.
std::vector<ProblemSet> readKeys(std::vector<std::filesystem::path> files, const Catalog& catalog,
                                 const ProgressReport& report = {});

struct MarkPlan {
    /// A folder or a zip file. It may be inside the assignment's folder, or hold it.
    std::filesystem::path answers;
    /// The folder that `assign` wrote.
    std::filesystem::path assignment;
    /// Files that are to count for students who have a conflict. The choices are remembered.
    std::vector<std::string> chosen = {};
    /// Picks files that are not answers, such as an earlier sheet of marks.
    PathTest isExcluded = {};
};

struct ClassMarks {
    std::vector<ProblemSet> keys;
    /// A row for each key, and then a row for each file that is left over.
    std::vector<MarkRow> rows;
    /// The students whose files conflict, by index, with their rows from before any was settled.
    std::map<std::size_t, MarkRow> conflicts = {};
};

/// Throws InputError.
ClassMarks markClass(const MarkPlan& plan, const Catalog& catalog, const ProgressReport& report);

/// The mean of the exercises, from 0 to 1. It has no value unless the row was marked.
std::optional<double> shareOf(const MarkRow& row);
/// Says why a student has no mark, without naming any file or classmate.
Text whyUnmarked(const MarkRow& row);
/// Says how many students have a mark, and gives the mean.
Text describeMarks(const ClassMarks& marks);
std::vector<StudentMark> studentMarks(const ClassMarks& marks);

} // namespace glasstable
