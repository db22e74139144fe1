#pragma once

#include "ai/trace/table/table_trace.h"
#include "ui/inspectors/inspector.h"

class QTreeWidget;

namespace glasstable::ui {

class LineStrip;

/// Shows a `table` trace: moves with their scores, best first, and the best play after one of them.
class TableInspector final : public Inspector {
public:
    TableInspector();

    Figure figure(bool blank) const override;
    void explainMove(const std::string& move) override;

protected:
    void changeEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void takeTrace(const TracePtr& trace) override;
    void fillRows();
    void showLine(int row);

    std::shared_ptr<const TableTrace> m_table;
    LineStrip* m_line;
    QTreeWidget* m_rows;
};

template <>
struct InspectorFor<TableTrace> {
    using Type = TableInspector;
};

} // namespace glasstable::ui
