#pragma once

#include <QImage>

class QPainter;

namespace glasstable::ui {

/// A picture for a rules page, drawn from its name. Parts are joined by "_": cards such as
/// "3D-3S", "back" for one face down, "lt" and "to" for signs, and a bare number for a total.
QImage playingCardFigure(const QString& name, double pixelRatio);

/// Cards such as "3D-3S", fanned out to fill a box.
void paintCardFan(QPainter& painter, const QRectF& box, const QString& cards);

} // namespace glasstable::ui
