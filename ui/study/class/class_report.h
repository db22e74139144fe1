#pragma once

#include "ai/teaching/exercises/class_plans.h"

namespace glasstable::ui {

/// What the page shows below a table, about the row or cell that is selected.
struct RowDetail {
    /// One of a conflict's files, or a game to open.
    struct Choice {
        Text label;
        std::string file = {};
        /// Throws InputError.
        std::function<Timeline()> game = {};
    };

    Text text = {};
    std::vector<Choice> choices = {};
};

/// A table whose cells are worked out as they are shown, because a league's may be large.
struct ReportTable {
    Text title;
    std::vector<Text> columns;
    int rowCount = 0;
    std::function<Text(int row, int column)> cell = {};
    std::function<RowDetail(int row, int column)> detail = {};
    /// Explains the table, while nothing in it is selected.
    Text note = {};
    /// Only a cross-table has these. Its cells are selected one at a time.
    std::vector<Text> rowTitles = {};
};

ReportTable makeReportTable(Text title, std::vector<Text> columns,
                            std::vector<std::vector<Text>> rows);

/// The result of one task on the Class page. A function is empty if there is no such thing to save.
/// Each returns what to tell the lecturer, and throws InputError.
struct ClassReport {
    using Path = std::filesystem::path;

    Text summary = {};
    std::vector<ReportTable> tables = {};
    /// The index of the table to open with.
    int shownFirst = 0;
    std::function<Text(const Path&)> saveSheet = {};
    /// The headings of a gradebook's columns that could take the marks.
    std::function<std::vector<std::string>(const Path&)> gradebookColumns = {};
    std::function<Text(const GradebookTarget&, const Path&)> saveGradebook = {};
    std::function<Text(const Path& folder, const ProgressReport&)> saveFeedback = {};
};

} // namespace glasstable::ui
