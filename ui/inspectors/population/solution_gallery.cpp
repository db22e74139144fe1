#include "ui/inspectors/population/solution_gallery.h"

#include "ui/inspectors/population/solution_painter.h"
#include "ui/theme/translated.h"

#include <QCoreApplication>
#include <QMouseEvent>
#include <QScrollBar>

namespace glasstable::ui {

SolutionGallery::SolutionGallery(const RowCanvas& table) : m_table(table)
{
    setAccessibleName(translated("The chromosomes, drawn as solutions"));
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    setCursor(Qt::PointingHandCursor);
    connect(table.verticalScrollBar(), &QScrollBar::valueChanged, this, [this] { update(); });
}

void SolutionGallery::showSnapshot(std::shared_ptr<const PopulationTrace> trace, int snapshot,
                                   ChromosomePainter::Marks marks)
{
    m_trace = std::move(trace);
    m_snapshot = snapshot;
    m_marks = std::move(marks);
    setVisible(m_trace->backdrop.has_value());
    update();
}

std::map<int, QRectF> SolutionGallery::cards() const
{
    if (!m_trace || !m_trace->backdrop)
        return {};
    // The number of cards does not depend on the scrolling, so that they keep their size.
    const int population = m_trace->settings.population;
    const int scrolled = m_table.verticalScrollBar()->value();
    const int rowHeight = m_table.boxOf(0).height();
    const int count = std::clamp(
        (m_table.verticalScrollBar()->pageStep() + rowHeight - 1) / rowHeight, 1, population);
    int row = std::min((scrolled + rowHeight - 1) / rowHeight, population - count);
    std::map<int, QRectF> boxes;
    for (const QRectF& box : solutionCards(rect(), *m_trace->backdrop, count))
        boxes[row++] = box;
    return boxes;
}

void SolutionGallery::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const auto& [row, box] : cards())
        paintSolutionCard(painter, box, *m_trace, {m_snapshot, row}, m_marks);
}

void SolutionGallery::mousePressEvent(QMouseEvent* event)
{
    for (const auto& [row, box] : cards()) {
        if (box.contains(event->position()))
            Q_EMIT rowClicked(row);
    }
}

void SolutionGallery::wheelEvent(QWheelEvent* event)
{
    QCoreApplication::sendEvent(m_table.verticalScrollBar(), event);
}

} // namespace glasstable::ui
