#include "ui/cards/card_item.h"

#include "ui/cards/felt_view.h"
#include "ui/cards/picture_cache.h"
#include "ui/theme/art.h"
#include "ui/theme/theme.h"

#include <QPixmapCache>

#include <cmath>
#include <numbers>

namespace glasstable::ui {
namespace {

constexpr double cornerRadius = 11;
/// Room for the shadow and the glow.
constexpr double margin = 16;

QRectF withShadow(const QRectF& card)
{
    return card.adjusted(-4, -2, 4, 8);
}

void paintShadow(QPainter& painter, const QRectF& card)
{
    for (const double spread : {1.0, 2.5, 4.0})
        paintRounded(painter, card.adjusted(-spread, 3 - spread, spread, 3 + spread),
                     cornerRadius + spread, QColor(0, 0, 0, 22));
}

void paintSelectionMark(QPainter& painter, const QRectF& card)
{
    constexpr QColor skyBlue{0x56, 0xb4, 0xe9};
    constexpr QColor deepBlue{0x00, 0x72, 0xb2};
    paintRounded(painter, card, cornerRadius, withAlpha(skyBlue, 0.24),
                 QPen(theme().isDark ? skyBlue : deepBlue, 5));
    const QPointF centre(card.left() + 17, card.center().y() - 10);
    paintRounded(painter, boxAround(centre, 24, 24), 12, deepBlue);
    painter.setPen(QPen(Qt::white, 3, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(QPolygonF({{-6, 0}, {-2, 5}, {6, -5}}).translated(centre));
}

} // namespace

CardItem::CardItem(QSizeF size, CardFace face) : m_size(size), m_face(std::move(face)) {}

QRectF CardItem::cardRect() const
{
    return boxAround({}, m_size.width(), m_size.height());
}

QRectF CardItem::boundingRect() const
{
    return cardRect().adjusted(-margin, -margin, margin, margin);
}

void CardItem::paint(QPainter* painter, const QStyleOptionGraphicsItem*, QWidget* widget)
{
    FeltView* view = widget ? qobject_cast<FeltView*>(widget->parentWidget()) : nullptr;
    const bool isReady = preparePicture(*painter, view);
    if (m_picture.isNull())
        return;
    if (!m_isStill || !widget || !isReady) {
        paintCard(*painter);
        return;
    }
    const QTransform toDevice = painter->deviceTransform();
    const QRect box = toDevice.mapRect(boundingRect()).toAlignedRect();
    if (std::exchange(m_stillTransform, toDevice) != toDevice || m_stillPixels.isNull()) {
        m_stillPixels = QPixmap::fromImage(paintImage(box.size(), 1, [&](QPainter& inner) {
            inner.setTransform(toDevice * QTransform::fromTranslate(-box.x(), -box.y()));
            paintCard(inner);
        }));
    }
    copyToDevice(*painter, box.topLeft(), m_stillPixels);
}

void CardItem::paintCard(QPainter& painter) const
{
    const double angle = m_turn * std::numbers::pi;
    if (m_turn > 0 && m_turn < 1)
        painter.scale(std::max(std::abs(std::cos(angle)), 0.02), 1 + 0.1 * std::sin(angle));

    painter.drawPixmap(withShadow(cardRect()), m_picture, m_picture.rect());
    if (m_hasSelectionMark)
        paintSelectionMark(painter, cardRect());
    if (m_glow.isValid())
        paintRounded(painter, cardRect().adjusted(-2, -2, 2, 2), cornerRadius + 2, Qt::NoBrush,
                     QPen(m_glow, 4));
    if (m_isShaded)
        paintRounded(painter, cardRect(), cornerRadius, QColor(16, 30, 28, 92));
}

template <class Value>
void CardItem::change(Value& member, const Value& value)
{
    if (std::exchange(member, value) == value)
        return;
    m_stillPixels = {};
    update();
}

void CardItem::setTurn(double turn, const CardFace& before)
{
    m_before = before;
    change(m_turn, turn);
}

void CardItem::setGlow(const QColor& colour)
{
    change(m_glow, colour);
}

void CardItem::setShaded(bool shaded)
{
    change(m_isShaded, shaded);
}

void CardItem::setSelectionMark(bool selected)
{
    change(m_hasSelectionMark, selected);
}

bool CardItem::preparePicture(const QPainter& target, FeltView* view)
{
    const CardFace& face = m_turn < 0.5 ? m_before : m_face;
    const QTransform toDevice = target.deviceTransform();
    const double pixelsPerUnit =
        std::hypot(toDevice.m21(), toDevice.m22()) * m_finalScale.value_or(scale()) / scale();
    // Render at twice the screen's resolution, so that the card stays sharp between pixels. Round
    // the scale up, so that resizing the window seldom renders the card again.
    const double detail = std::ceil(pixelsPerUnit * 4 - 0.01) / 2;
    const QString key = face.key + "@" + QString::number(detail);
    if (key == m_pictureKey)
        return true;
    if (QPixmapCache::find(key, &m_picture)) {
        m_pictureKey = key;
        return true;
    }
    if (view && !view->hasTimeToRender())
        return false;

    const QRectF all = withShadow(cardRect());
    m_picture = QPixmap::fromImage(paintImage(all.size() * detail, 1, [&](QPainter& painter) {
        painter.scale(detail, detail);
        painter.translate(-all.topLeft());
        paintShadow(painter, cardRect());
        face.paint(painter);
    }));
    QPixmapCache::insert(key, m_picture);
    m_pictureKey = key;
    return true;
}

} // namespace glasstable::ui
