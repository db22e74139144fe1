#pragma once

#include <QPainter>

namespace glasstable::ui {

/// Paints a rounded box of plain colours from a kept picture, which is several times faster than
/// antialiasing its outline again. The box moves to the nearest whole pixels. Returns false, and
/// paints nothing, if the painter is not an upright one on a screen, or the box is not plain.
bool paintKeptRoundedBox(QPainter& painter, const QRectF& box, double radius, const QBrush& fill,
                         const QPen& outline);

} // namespace glasstable::ui
