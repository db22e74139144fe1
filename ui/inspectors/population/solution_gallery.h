#pragma once

#include "ui/inspectors/population/chromosome_painter.h"

namespace glasstable::ui {

/// Draws the rows that a chromosome table has in view, each as its solution. It scrolls with the
/// table.
class SolutionGallery final : public QWidget {
    Q_OBJECT

public:
    /// The table must outlive the gallery.
    explicit SolutionGallery(const RowCanvas& table);

    /// The gallery is hidden if the trace has no pictures.
    void showSnapshot(std::shared_ptr<const PopulationTrace> trace, int snapshot,
                      ChromosomePainter::Marks marks);
    /// Returns the box of each row that is in view.
    std::map<int, QRectF> cards() const;

Q_SIGNALS:
    void rowClicked(int row);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    const RowCanvas& m_table;
    std::shared_ptr<const PopulationTrace> m_trace;
    int m_snapshot = 0;
    ChromosomePainter::Marks m_marks;
};

} // namespace glasstable::ui
