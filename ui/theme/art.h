#pragma once

#include "core/match/seat.h"

#include <QIcon>
#include <QPainter>

namespace glasstable::ui {

/// Reads a file that is compiled into the program.
QByteArray readResource(const QString& path);

/// Returns an icon from resources/icons. It is painted in the colours of the current theme.
QIcon icon(const QString& name);

/// Paints a picture from resources/art, such as "elements/fire".
void paintArt(QPainter& painter, const QString& name, const QRectF& box);
bool hasArt(const QString& name);

/// Paints the shape that identifies a seat, so that colour is never the only sign of an owner.
void paintSeatMark(QPainter& painter, Seat seat, const QRectF& box, const QColor& colour);

/// Paints a table's felt background, with its batik pattern.
void paintFelt(QPainter& painter, const QRectF& box);
/// Paints kawung, a batik pattern of overlapping circles, with the current pen. The caller must set
/// a clip.
void paintKawung(QPainter& painter, const QRectF& box, double cell);

/// Paints one line of text, and shrinks the font if the text is wider than the box.
void paintText(QPainter& painter, const QRectF& box, const QString& text, const QFont& font,
               const QColor& colour, Qt::Alignment alignment = Qt::AlignCenter);
/// Paints wrapped text, and shrinks the font if the text is taller than the box.
void paintWrappedText(QPainter& painter, const QRectF& box, const QString& text, const QFont& font,
                      const QColor& colour, Qt::Alignment alignment);
void paintRounded(QPainter& painter, const QRectF& box, double radius, const QBrush& fill,
                  const QPen& outline = Qt::NoPen);

/// Creates a transparent image and lets `paint` draw on it. `size` is in logical pixels.
QImage paintImage(QSizeF size, double pixelRatio, const std::function<void(QPainter&)>& paint);

QRectF boxAround(QPointF centre, double width, double height);
/// Moves and scales the painter, so that a picture of this size, centred on the origin, fits the
/// box.
void zoomToFit(QPainter& painter, const QRectF& box, QSizeF size);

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
