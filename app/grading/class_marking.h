#pragma once

#include "ai/teaching/exercises/marking.h"
#include "app/grading/submissions.h"

#include <filesystem>
#include <vector>

namespace glasstable {

/// Lists the files in a folder and its subfolders, sorted, without hidden files or litter. Throws
/// InputError.
std::vector<std::filesystem::path> filesUnder(const std::filesystem::path& folder);

/// Reads the answer keys among these files, in the roster's order. Throws InputError.
std::vector<ProblemSet> readKeys(std::vector<std::filesystem::path> files, const Catalog& catalog);

struct ClassMarks {
    std::vector<ProblemSet> keys;
    std::vector<MarkRow> rows;
};

/// Marks the answer files in `answers` with the keys in `assignment`, the folder that `assign`
/// wrote. Either folder may be inside the other. `isExcluded` picks files that are not answers,
/// such as an earlier sheet of marks. Throws InputError.
ClassMarks markClass(const std::filesystem::path& answers, const std::filesystem::path& assignment,
                     const Catalog& catalog, const PathTest& isExcluded);

} // namespace glasstable
