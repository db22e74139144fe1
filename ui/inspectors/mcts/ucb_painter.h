#pragma once

#include "ai/trace/mcts/mcts_trace.h"
#include "ui/widgets/row_canvas.h"

namespace glasstable::ui {

/// Draws the terms of UCB1 for each child that a selection step compared, with the highest sum
/// first. The trace must outlive the painter.
class UcbPainter final : public RowPainter {
public:
    struct Row {
        const UcbSelection* selection = nullptr;
        /// Empty for the row that introduces a selection.
        std::optional<int> child = {};
    };

    UcbPainter(const MctsTrace& trace, int step);

    const Row& rowAt(int index) const { return m_rows[index]; }
    int rowCount() const override { return static_cast<int>(m_rows.size()); }
    void paintHeader(QPainter& painter, const QRectF& box) const override;
    void paintRow(QPainter& painter, const QRectF& box, int index) const override;

private:
    const MctsTrace& m_trace;
    std::vector<Row> m_rows;
};

} // namespace glasstable::ui
