#include "ui/widgets/flow_layout.h"

namespace glasstable::ui {

FlowLayout::FlowLayout(int gap) : m_gap(gap)
{
    setContentsMargins({});
}

FlowLayout::~FlowLayout()
{
    qDeleteAll(m_items);
}

QLayoutItem* FlowLayout::takeAt(int index)
{
    return index >= 0 && index < count() ? m_items.takeAt(index) : nullptr;
}

int FlowLayout::heightForWidth(int width) const
{
    return arrange(width).second.height();
}

QSize FlowLayout::sizeHint() const
{
    return arrange(QLAYOUTSIZE_MAX).second.size();
}

QSize FlowLayout::minimumSize() const
{
    QSize largest(0, 0);
    for (const QLayoutItem* item : m_items)
        largest = largest.expandedTo(item->sizeHint());
    return largest;
}

void FlowLayout::setGeometry(const QRect& box)
{
    QLayout::setGeometry(box);
    const QList<QRect> places = arrange(box.width()).first;
    for (int index = 0; index < count(); ++index)
        m_items[index]->setGeometry(places[index].translated(box.topLeft()));
}

std::pair<QList<QRect>, QRect> FlowLayout::arrange(int width) const
{
    int rowHeight = 0;
    for (const QLayoutItem* item : m_items)
        rowHeight = std::max(rowHeight, item->sizeHint().height());

    QList<QRect> places;
    QRect bounds;
    QPoint next;
    for (const QLayoutItem* item : m_items) {
        const int itemWidth = item->sizeHint().width();
        if (item->isEmpty()) {
            places.append(QRect());
            continue;
        }
        if (next.x() > 0 && next.x() + itemWidth > width)
            next = {0, next.y() + rowHeight + m_gap / 2};
        places.append(QRect(next, QSize(itemWidth, rowHeight)));
        bounds |= places.back();
        next.rx() += itemWidth + m_gap;
    }
    return {places, bounds};
}

} // namespace glasstable::ui
