#pragma once

#include "core/match/seat.h"

#include <QIcon>
#include <QPainter>

namespace glasstable::ui {

/// A file that is compiled into the program.
QByteArray readResource(const QString& path);

/// One of resources/icons. It takes the colours of whichever theme is on when it is painted.
QIcon icon(const QString& name);

/// Paints a picture from resources/art, such as "elements/fire".
void paintArt(QPainter& painter, const QString& name, const QRectF& box);
bool hasArt(const QString& name);

/// A seat's own shape, so that colour is never the only sign of who owns a thing.
void paintSeatMark(QPainter& painter, Seat seat, const QRectF& box, const QColor& colour);

/// The cloth of a table, with its batik pattern.
void paintFelt(QPainter& painter, const QRectF& box);
/// Kawung, the batik of overlapping circles, in the painter's pen. The caller clips it.
void paintKawung(QPainter& painter, const QRectF& box, double cell);

/// One line of text, in a smaller type if that is what it takes to fit the box's width.
void paintText(QPainter& painter, const QRectF& box, const QString& text, QFont font,
               const QColor& colour, Qt::Alignment alignment = Qt::AlignCenter);
void paintRounded(QPainter& painter, const QRectF& box, double radius, const QBrush& fill,
                  const QPen& outline = Qt::NoPen);

/// A clear picture for a page, of `size` before the pixel ratio.
QImage paintImage(QSizeF size, double pixelRatio, const std::function<void(QPainter&)>& paint);

QRectF boxAround(QPointF centre, double width, double height);

/// Restores the painter when it goes out of scope.
class PainterScope {
public:
    explicit PainterScope(QPainter& painter) : m_painter(painter) { painter.save(); }
    ~PainterScope() { m_painter.restore(); }
    Q_DISABLE_COPY_MOVE(PainterScope)

private:
    QPainter& m_painter;
};

} // namespace glasstable::ui
