#include "ui/study/arena/cross_table.h"

#include "ui/theme/art.h"
#include "ui/theme/theme.h"
#include "ui/theme/translated.h"

#include <QPainter>

namespace glasstable::ui {

QRectF CrossTable::cellOf(const QRectF& box, int column) const
{
    return slice(box, column, m_members.size() + 1).adjusted(2, 2, -2, -2);
}

void CrossTable::paintHeader(QPainter& painter, const QRectF& box) const
{
    paintText(painter, cellOf(box, 0), translated("≈ too close to call"), fontOf(scaled(12)),
              theme().muted, Qt::AlignLeft);
    for (int column = 0; column < rowCount(); ++column)
        paintText(painter, cellOf(box, column + 1),
                  translated(Text("against %1").arg(m_members[column].name)),
                  fontOf(scaled(12), QFont::DemiBold), theme().muted);
}

void CrossTable::paintRow(QPainter& painter, const QRectF& box, int row) const
{
    paintText(painter, cellOf(box, 0), translated(m_members[row].name), fontOf(scaled(14)),
              theme().text, Qt::AlignLeft);
    for (int column = 0; column < rowCount(); ++column) {
        const ScoreTally* tally = m_league.tallyOf(row, column);
        const QRectF cell = cellOf(box, column + 1);
        if (!tally || tally->games() == 0) {
            paintRounded(painter, cell, 5, withAlpha(theme().faint, 0.1));
            continue;
        }
        const Edge edge = m_league.edgeOf(row, column);
        const auto index = static_cast<std::size_t>(edge);
        const std::array grounds{theme().cut, theme().faint, theme().best};
        const std::array marks{Text("▼ %1"), Text("≈ %1"), Text("▲ %1")};
        paintRounded(painter, cell, 5, withAlpha(grounds.at(index), 0.25));
        paintText(painter, cell,
                  translated(marks.at(index).arg(Number::percent(tally->score(), 1))),
                  fontOf(scaled(14), QFont::DemiBold), theme().text);
    }
}

} // namespace glasstable::ui
