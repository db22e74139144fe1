#pragma once

#include "ai/teaching/exercises/uploader.h"

// Marks a class's answer files. docs/homework.md has the rules.
namespace glasstable {

struct MarkRow {
    enum class Status : std::uint8_t { Marked, Missing, Damaged, Duplicate, Foreign, Conflict };
    static constexpr std::array statusNames{"marked",    "missing", "damaged",
                                            "duplicate", "foreign", "conflict"};

    /// Empty for a file that cannot be traced to a student.
    Student student = {};
    Status status = Status::Missing;
    /// The mark for each exercise, from 0 to 1. Empty unless the status is Marked.
    std::vector<double> shares = {};
    /// Relative to the folder of answers. Only a conflict has more than one.
    std::vector<std::string> files = {};
    Text remark = {};
    // These two have an item for each of the key's exercises, if the status is Marked.
    std::vector<Marks> marks = {};
    std::vector<Answers> answers = {};
};

/// Returns a row for each key, in order, and then a row for each file that is left over. A damaged
/// file gets a row too, and never causes an exception.
std::vector<MarkRow> markAnswers(const std::vector<ProblemSet>& keys,
                                 const std::vector<HandedInFile>& files);

/// Formats the marks as CSV in UTF-8, with a byte-order mark for Excel.
std::string markSheet(const std::vector<MarkRow>& rows, const std::vector<ProblemSet>& keys);

} // namespace glasstable
