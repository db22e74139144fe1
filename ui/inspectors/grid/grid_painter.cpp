#include "ui/inspectors/grid/grid_painter.h"

#include "ui/theme/art.h"
#include "ui/theme/theme.h"
#include "ui/theme/translated.h"

namespace glasstable::ui {

void paintGridCell(QPainter& painter, const QRectF& box, GridTrace::Cell cell, bool isSoft)
{
    const QColor colour = colourOf(cell);
    paintRounded(painter, box, 2, isSoft ? withAlpha(colour, 0.36) : colour);
    paintText(painter, box, QChar(static_cast<char>(cell)),
              fontOf(std::min(qRound(box.height() * 0.95), scaled(14)), QFont::Bold),
              isSoft ? theme().text : cardInk);
}

QColor colourOf(GridTrace::Cell cell)
{
    // Okabe-Ito's orange and sky blue, and grey for a draw.
    const int family = cell == GridTrace::Cell::Banker ? 4 : 1;
    return Theme::family(cell == GridTrace::Cell::Draw ? 0 : family);
}

QRectF GridPainter::cell(const QRectF& row, int column) const
{
    const double valuesWidth = row.width() * 0.17;
    const double width = (row.width() - valuesWidth) / static_cast<double>(m_trace->columns.size());
    return column < 0
               ? QRectF(row.topLeft(), QSizeF(valuesWidth - 6, row.height()))
               : QRectF(row.left() + valuesWidth + column * width, row.top(), width, row.height());
}

void GridPainter::paintHeader(QPainter& painter, const QRectF& box) const
{
    const Theme& colours = theme();
    const double half = box.height() / 2;
    paintText(painter, cell(box, -1).adjusted(0, half - 2, 0, 0), translated("In the box"),
              fontOf(scaled(11)), colours.muted, Qt::AlignRight);
    for (int column = 0; column < std::ssize(m_trace->columns); ++column) {
        const QRectF head = cell(box, column).adjusted(1, 0, -1, -1);
        const bool isOffered = column == m_trace->offered;
        const QColor ink = isShown(column) ? colours.text : colours.faint;
        if (isOffered)
            paintRounded(painter, head, 4, colours.accent);
        const Text title = m_look.isPlain && column < m_trace->formulaColumns
                               ? Text("Offer %1").arg(column + 1)
                               : m_trace->columns[column].title;
        paintText(painter, head.adjusted(0, 1, 0, -half), translated(title), fontOf(scaled(11)),
                  isOffered ? QColor(Qt::white) : colours.muted);
        paintText(painter, head.adjusted(2, half - 2, -2, 0),
                  translated(m_trace->columns[column].offer), fontOf(scaled(12), QFont::DemiBold),
                  isOffered ? QColor(Qt::white) : ink);
    }
}

void GridPainter::paintRow(QPainter& painter, const QRectF& box, int row) const
{
    if (row == m_look.selected)
        paintRounded(painter, box, 2, withAlpha(theme().focus, 0.35));
    paintText(painter, cell(box, -1), translated(m_trace->values[row]),
              fontOf(std::min(qRound(box.height() * 0.9), scaled(13))), theme().text,
              Qt::AlignRight);
    for (int column = 0; column < std::ssize(m_trace->columns); ++column) {
        const QRectF inner = cell(box, column).adjusted(1, 0.5, -1, -0.5);
        if (!m_look.showsCells || !isShown(column)) {
            paintRounded(painter, inner, 2, withAlpha(theme().faint, 0.12));
            continue;
        }
        paintGridCell(painter, inner, m_trace->cell(row, column, m_look.reading),
                      column != m_trace->offered);
    }
}

} // namespace glasstable::ui
