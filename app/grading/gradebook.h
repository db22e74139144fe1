#pragma once

#include "ai/teaching/exercises/class_plans.h"
#include "app/grading/csv_text.h"

namespace glasstable {

struct StudentMark {
    Student student;
    /// From 0 to 1. It has no value if the student has no mark.
    std::optional<double> share = {};
    /// Why there is no mark.
    Text reason = {};
};

struct FilledGradebook {
    /// The whole file, in the encoding that it came in.
    std::string bytes;
    std::size_t filled = 0;
    /// The students in the gradebook whose cells were left as they were.
    std::vector<Student> unchanged = {};
    /// Says what was filled in, and names everyone who was left out.
    std::vector<Text> report = {};
    /// Some cells were left as they were because they had a different mark.
    bool keepsOtherMarks = false;
};

/// A course site's gradebook, of which a copy is made with one column filled in.
class Gradebook {
public:
    /// Throws InputError if the file cannot be read, or has no such column for marks. `choice` is
    /// how the class's roster was read, which is tried on the gradebook too.
    explicit Gradebook(GradebookTarget target, const ColumnChoice& choice = {});

    /// The headings of the columns that could take marks. Throws InputError.
    static std::vector<std::string> markColumns(const std::filesystem::path& file,
                                                const ColumnChoice& choice = {});

    const std::vector<Student>& students() const { return m_table.roster.students; }
    /// Students are found by their ids. A name is used only where there is no id to go by, and
    /// never if two people have it. Throws InputError if none of the students is in the gradebook.
    FilledGradebook fill(const std::vector<StudentMark>& marks) const;

private:
    struct Table {
        /// The file's first bytes, which show its encoding.
        std::string signature;
        std::string text;
        Roster roster;
        /// By the line on which a row starts.
        std::map<int, CsvRow> rows = {};

        static Table read(const std::filesystem::path& file, const ColumnChoice& choice);
        /// Canvas's row "Points Possible", or an empty row.
        CsvRow pointsRow() const;
        std::vector<std::size_t> markColumns() const;
    };

    std::size_t findColumn() const;
    /// What the gradebook says that full marks are worth, in a student's row.
    std::optional<WrittenNumber> statedPoints(const CsvRow& row) const;
    double pointsFor(const CsvRow& row) const;
    Text describePoints() const;

    GradebookTarget m_target;
    Table m_table;
    std::size_t m_column;
};

} // namespace glasstable
