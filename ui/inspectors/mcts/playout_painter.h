#pragma once

#include "ai/trace/played_move.h"
#include "ui/widgets/row_canvas.h"

namespace glasstable::ui {

/// Draws a playout with one move in each row. The names and the line must outlive the painter.
class PlayoutPainter final : public RowPainter {
public:
    PlayoutPainter(const Text& title, const std::vector<Text>& seatNames, const LineOfPlay& line);

    /// Returns the whole playout in words, for a screen reader.
    QString words() const;
    int rowCount() const override { return static_cast<int>(m_line.size()); }
    void paintHeader(QPainter& painter, const QRectF& box) const override;
    void paintRow(QPainter& painter, const QRectF& box, int index) const override;

private:
    QString m_title;
    const std::vector<Text>& m_seatNames;
    const LineOfPlay& m_line;
};

} // namespace glasstable::ui
