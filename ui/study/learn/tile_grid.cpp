#include "ui/study/learn/tile_grid.h"

#include "ui/theme/theme.h"
#include "ui/widgets/controls.h"

namespace glasstable::ui {

TileGrid::TileGrid(const std::vector<QWidget*>& tiles, int narrowest) : m_narrowest(narrowest)
{
    setContentsMargins({});
    for (QWidget* tile : tiles)
        addWidget(tile);
}

TileGrid::~TileGrid()
{
    qDeleteAll(m_items);
}

QLayoutItem* TileGrid::takeAt(int index)
{
    return index >= 0 && index < m_items.size() ? m_items.takeAt(index) : nullptr;
}

int TileGrid::heightForWidth(int width) const
{
    return m_items.isEmpty() ? 0 : cellsFor(width).constLast().bottom() + 1;
}

QSize TileGrid::minimumSize() const
{
    return {scaled(m_narrowest), 0};
}

void TileGrid::setGeometry(const QRect& box)
{
    QLayout::setGeometry(box);
    const QList<QRect> cells = cellsFor(box.width());
    for (int index = 0; index < count(); ++index)
        m_items[index]->setGeometry(cells[index].translated(box.topLeft()));
}

QList<QRect> TileGrid::cellsFor(int width) const
{
    constexpr int gap = grid * 3 / 2;
    // A few tiles fill their row, but one or two are not stretched across the whole page.
    constexpr int fewestInWideRow = 6;
    const int fitting = std::clamp((width + gap) / (scaled(m_narrowest) + gap), 1,
                                   std::max(count(), fewestInWideRow));
    // Rows are filled evenly, so that the last one is not left nearly empty.
    const int rows = (count() + fitting - 1) / fitting;
    const int columns = rows > 1 ? (count() + rows - 1) / rows : fitting;
    const int cellWidth = (width + gap) / columns - gap;
    QList<QRect> cells;
    for (int start = 0, top = 0; start < count(); start += columns) {
        const QList<QLayoutItem*> row = m_items.mid(start, columns);
        int height = 0;
        for (const QLayoutItem* item : row)
            height = std::max(height, item->hasHeightForWidth() ? item->heightForWidth(cellWidth)
                                                                : item->sizeHint().height());
        for (int column = 0; column < row.size(); ++column)
            cells.append(QRect(column * (cellWidth + gap), top, cellWidth, height));
        top += height + gap;
    }
    return cells;
}

} // namespace glasstable::ui
