#pragma once

#include "ui/tables/bang/bang_layout.h"

namespace glasstable::ui {

/// All that a seat shows, but for the chips of its cards.
void paintSeatPanel(QPainter& painter, const bang::View& view, const BangLayout& layout, Seat seat,
                    Seat near, const QString& player);

/// The near seat's role, and how it wins.
void paintRoleCard(QPainter& painter, const QRectF& box, bang::Role role);

/// Wrapped text, in a smaller type if that is what it takes to fit the box.
void paintLines(QPainter& painter, const QRectF& box, const QString& text, QFont font,
                const QColor& colour, Qt::Alignment alignment);

} // namespace glasstable::ui
