#include "ui/theme/art.h"

#include "ui/theme/fitted_text.h"
#include "ui/theme/rounded_box.h"
#include "ui/theme/theme.h"

#include <QFile>
#include <QIconEngine>
#include <QPixmapCache>
#include <QSvgRenderer>

namespace glasstable::ui {
namespace {

class ThemedIcon final : public QIconEngine {
public:
    explicit ThemedIcon(QString name) : m_name(std::move(name)) {}

    QIconEngine* clone() const override { return new ThemedIcon(m_name); }

    void paint(QPainter* painter, const QRect& box, QIcon::Mode mode, QIcon::State) override
    {
        QByteArray source = readResource(":/icons/" + m_name + ".svg");
        source.replace("currentColor", inkFor(mode).toUtf8());
        QSvgRenderer(source).render(painter, box);
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override
    {
        const QString key = "icon/" + m_name + inkFor(mode) + QString::number(size.width());
        QPixmap picture;
        if (!QPixmapCache::find(key, &picture)) {
            picture = QPixmap(size);
            picture.fill(Qt::transparent);
            QPainter painter(&picture);
            paint(&painter, picture.rect(), mode, state);
            painter.end();
            QPixmapCache::insert(key, picture);
        }
        return picture;
    }

private:
    static QString inkFor(QIcon::Mode mode)
    {
        return (mode == QIcon::Disabled ? theme().faint : theme().text).name();
    }

    QString m_name;
};

QString artPath(const QString& name)
{
    return ":/art/" + name + ".svg";
}

} // namespace

QByteArray readResource(const QString& path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        qWarning("The resource %s is missing.", qPrintable(path));
    return file.readAll();
}

QIcon icon(const QString& name)
{
    return QIcon(new ThemedIcon(name));
}

void paintArt(QPainter& painter, const QString& name, const QRectF& box)
{
    QSvgRenderer(artPath(name)).render(&painter, box);
}

bool hasArt(const QString& name)
{
    return QFile::exists(artPath(name));
}

void paintSeatMark(QPainter& painter, Seat seat, const QRectF& box, const QColor& colour)
{
    const PainterScope scope(painter);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    const double radius = box.width() / 2;
    if (seat == 0) {
        painter.drawEllipse(box.center(), radius * 0.85, radius * 0.85);
        return;
    }
    struct Shape {
        int corners;
        double firstCorner;
        /// The radius of every second corner, as a fraction. A value below 1 makes a star.
        double innerRadius = 1;
    };
    // A diamond, a square, a pentagon, a star, a hexagon, a shield and a rosette.
    constexpr std::array<Shape, 7> shapes{
        {{4, 90}, {4, 45}, {5, 90}, {12, 90, 0.68}, {6, 0}, {5, 270}, {16, 90, 0.78}}};
    const auto [corners, firstCorner, innerRadius] = shapes[(seat - 1) % shapes.size()];
    QPolygonF shape;
    for (int corner = 0; corner < corners; ++corner) {
        const double reach = corner % 2 == 0 ? radius : radius * innerRadius;
        shape << box.center()
                     + QLineF::fromPolar(reach, firstCorner + 360.0 * corner / corners).p2();
    }
    painter.drawPolygon(shape);
}

void paintFelt(QPainter& painter, const QRectF& box)
{
    const PainterScope scope(painter);
    painter.setRenderHint(QPainter::Antialiasing);
    QRadialGradient cloth(box.center(), std::max(box.width(), box.height()) * 0.72);
    cloth.setColorAt(0, theme().feltCentre);
    cloth.setColorAt(1, theme().feltEdge);
    painter.fillRect(box, cloth);

    // Paint one tile and repeat it, because hundreds of circles would make resizing slow.
    constexpr QRectF cell(0, 0, 56, 56);
    const QImage tile =
        paintImage(cell.size(), painter.device()->devicePixelRatio(), [&](QPainter& tilePainter) {
            tilePainter.setPen(QPen(withAlpha(theme().feltInk, 0.045), 1.2));
            paintKawung(tilePainter, cell, cell.width());
        });
    painter.setBrushOrigin((box.center() - cell.center()).toPoint());
    painter.fillRect(box, tile);
}

void paintKawung(QPainter& painter, const QRectF& box, double cell)
{
    painter.setBrush(Qt::NoBrush);
    const int across = qRound(box.width() / cell) + 1;
    const int down = qRound(box.height() / cell) + 1;
    for (int row = -down; row <= down; ++row) {
        for (int column = -across; column <= across; ++column) {
            if ((row + column) % 2 == 0)
                painter.drawEllipse(box.center() + QPointF(column, row) * cell / 2, cell / 2,
                                    cell / 2);
        }
    }
}

void paintText(QPainter& painter, const QRectF& box, const QString& text, const QFont& font,
               const QColor& colour, Qt::Alignment alignment)
{
    const FittedText::Request request{text, font, {box.width(), 0}};
    const FittedText& fitted = FittedText::of(request);
    painter.setFont(fitted.font());
    painter.setPen(colour);
    fitted.paint(painter, box, alignment | Qt::AlignVCenter);
}

void paintWrappedText(QPainter& painter, const QRectF& box, const QString& text, const QFont& font,
                      const QColor& colour, Qt::Alignment alignment)
{
    const FittedText::Request request{text, font, box.size(), true};
    const FittedText& fitted = FittedText::of(request);
    painter.setFont(fitted.font());
    painter.setPen(colour);
    fitted.paint(painter, box, alignment);
}

void paintRounded(QPainter& painter, const QRectF& box, double radius, const QBrush& fill,
                  const QPen& outline)
{
    painter.setPen(outline);
    painter.setBrush(fill);
    if (!paintKeptRoundedBox(painter, box, radius, fill, outline))
        painter.drawRoundedRect(box, radius, radius);
}

QImage paintImage(QSizeF size, double pixelRatio, const std::function<void(QPainter&)>& paint)
{
    QImage image((size * pixelRatio).toSize(), QImage::Format_ARGB32_Premultiplied);
    image.setDevicePixelRatio(pixelRatio);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    paint(painter);
    return image;
}

QRectF boxAround(QPointF centre, double width, double height)
{
    return {centre.x() - width / 2, centre.y() - height / 2, width, height};
}

void zoomToFit(QPainter& painter, const QRectF& box, QSizeF size)
{
    const double scale = std::min(box.width() / size.width(), box.height() / size.height());
    painter.translate(box.center());
    painter.scale(scale, scale);
}

} // namespace glasstable::ui
