#pragma once

#include "core/base/text.h"

#include <string_view>

// A class list, as a course site or a registrar exports it. docs/homework.md has the rules.
namespace glasstable {

struct Student {
    /// The roster's own number, user name or e-mail address for the student, if it has one.
    std::string id;
    std::string name;
    /// The rest of the roster's ids, by which a course site may know the student.
    std::vector<std::string> otherIds = {};
};

/// The headings of the columns to read. Whatever is left empty is found automatically.
struct ColumnChoice {
    /// The columns that make up the name, in the order in which they are joined.
    std::vector<std::string> name = {};
    std::string id = {};
};

struct Roster {
    struct SkippedRow {
        int line = 0;
        /// The row's cells, shortened for display.
        std::string text;
        Text reason;
    };

    std::vector<Student> students;
    std::vector<std::string> headings;
    std::vector<std::string> nameColumns;
    /// A student's id is from the first of these columns that is filled in.
    std::vector<std::string> idColumns;
    /// The rows that are not empty, not the headings and not a student.
    std::vector<SkippedRow> skipped;
    int headingLine = 0;
    /// The line on which each student's row starts.
    std::vector<int> lines = {};
    /// The indexes of the columns that hold any name, id, serial number or role.
    std::vector<std::size_t> personColumns = {};
};

/// Throws InputError with the file and the line.
Roster readRoster(std::string_view text, const std::string& fileName,
                  const ColumnChoice& choice = {});

/// Says which columns were used and which rows were skipped, so that the lecturer can check them.
std::vector<Text> describeRoster(const Roster& roster);

/// Lists the headings, and the options that choose among them.
Text columnAdvice(const std::vector<std::string>& headings);

} // namespace glasstable
