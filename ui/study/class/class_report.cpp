#include "ui/study/class/class_report.h"

namespace glasstable::ui {

ReportTable makeReportTable(Text title, std::vector<Text> columns,
                            std::vector<std::vector<Text>> rows)
{
    const int count = static_cast<int>(rows.size());
    return {std::move(title), std::move(columns), count,
            [cells = std::move(rows)](int row, int column) { return cells.at(row).at(column); }};
}

} // namespace glasstable::ui
