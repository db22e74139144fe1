#include "ui/theme/rounded_box.h"

#include <QCache>
#include <QPaintEngine>

#include <cmath>

namespace glasstable::ui {
namespace {

/// Everything that decides a box's picture. Lengths are in the device's pixels.
struct BoxLook {
    QSize size;
    double radius = 0;
    double outlineWidth = 0;
    QRgb fill = 0;
    QRgb outline = 0;

    bool operator==(const BoxLook&) const = default;
    int margin() const { return static_cast<int>(std::ceil(outlineWidth / 2)); }
};

std::size_t qHash(const BoxLook& look, std::size_t seed = 0)
{
    return qHashMulti(seed, look.size, look.fill, look.outline);
}

QImage pictureOf(const BoxLook& look)
{
    const int margin = look.margin();
    QImage picture(look.size + QSize(2 * margin, 2 * margin), QImage::Format_ARGB32_Premultiplied);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(look.outlineWidth > 0 ? QPen(QColor::fromRgba(look.outline), look.outlineWidth)
                                         : QPen(Qt::NoPen));
    painter.setBrush(QColor::fromRgba(look.fill));
    painter.drawRoundedRect(QRectF(QPointF(margin, margin), look.size), look.radius, look.radius);
    return picture;
}

} // namespace

bool paintKeptRoundedBox(QPainter& painter, const QRectF& box, double radius, const QBrush& fill,
                         const QPen& outline)
{
    const QTransform toDevice = painter.deviceTransform();
    const bool hasOutline = outline.style() != Qt::NoPen;
    const bool isPlain =
        fill.style() <= Qt::SolidPattern
        && (!hasOutline
            || (outline.style() == Qt::SolidLine && outline.isSolid() && !outline.isCosmetic()));
    if (!isPlain || painter.paintEngine()->type() != QPaintEngine::Raster || toDevice.isRotating())
        return false;

    const QRectF place = toDevice.mapRect(box);
    const double scale = std::abs(toDevice.m11());
    const BoxLook look{
        place.size().toSize(), radius * scale, hasOutline ? outline.widthF() * scale : 0,
        fill.style() == Qt::NoBrush ? 0 : fill.color().rgba(), outline.color().rgba()};
    constexpr int minSide = 8; // A smaller box would visibly move.
    constexpr double maxPixels = 100'000;
    if (std::min(look.size.width(), look.size.height()) < minSide
        || place.width() * place.height() > maxPixels)
        return false;

    constexpr int bytesKept = 4 << 20;
    static QCache<BoxLook, QImage> kept(bytesKept);
    const QImage* found = kept.object(look);
    const QImage picture = found ? *found : pictureOf(look);
    if (!found)
        kept.insert(look, new QImage(picture), picture.sizeInBytes());

    const QTransform before = painter.worldTransform();
    painter.setWorldTransform(toDevice.inverted(), true);
    painter.drawImage(place.topLeft().toPoint() - QPoint(look.margin(), look.margin()), picture);
    painter.setWorldTransform(before);
    return true;
}

} // namespace glasstable::ui
