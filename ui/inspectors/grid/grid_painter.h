#pragma once

#include "ai/trace/grid/grid_trace.h"
#include "ui/widgets/row_canvas.h"

namespace glasstable::ui {

/// Paints one cell of a TPK: its letter on its colour.
void paintGridCell(QPainter& painter, const QRectF& box, GridTrace::Cell cell, bool isSoft = false);
QColor colourOf(GridTrace::Cell cell);

/// Paints a TPK, with a row for each value and a column for each offer.
class GridPainter final : public RowPainter {
public:
    struct Look {
        GridTrace::Reading reading = GridTrace::Reading::Rejected;
        /// Only the offered column is drawn.
        bool isPruned = false;
        bool showsCells = true;
        std::optional<int> selected = {};
        /// The columns are numbered as offers, instead of by the paper's n.
        bool isPlain = false;
    };

    GridPainter(std::shared_ptr<const GridTrace> trace, Look look)
        : RowPainter({.header = 30, .minRow = 11, .maxRow = 32}), m_trace(std::move(trace)),
          m_look(look)
    {
    }

    int rowCount() const override { return static_cast<int>(m_trace->values.size()); }
    void paintHeader(QPainter& painter, const QRectF& box) const override;
    void paintRow(QPainter& painter, const QRectF& box, int row) const override;

private:
    /// Column -1 holds the values.
    QRectF cell(const QRectF& row, int column) const;
    bool isShown(int column) const { return !m_look.isPruned || column == m_trace->offered; }

    std::shared_ptr<const GridTrace> m_trace;
    Look m_look;
};

} // namespace glasstable::ui
