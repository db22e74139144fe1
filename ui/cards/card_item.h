#pragma once

#include <QGraphicsObject>
#include <QPixmap>

#include <functional>
#include <optional>

namespace glasstable::ui {

class FeltView;

/// One side of a card of any game.
struct CardFace {
    /// Identifies the face in the picture cache. Faces that look the same have the same key.
    QString key;
    /// Paints a card of its item's size, centred on the origin.
    std::function<void(QPainter&)> paint;
};

/// A card on a table. Its position is its centre.
class CardItem : public QGraphicsObject {
public:
    CardItem(QSizeF size, CardFace face);

    QRectF cardRect() const;
    QRectF boundingRect() const override;
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override;

    /// Sets the progress of a flip. The card shows `before` at 0, is edge-on at 0.5, and shows its
    /// own face at 1.
    void setTurn(double turn, const CardFace& before);
    /// Draws a coloured ring around the card. An invalid colour removes the ring.
    void setGlow(const QColor& colour);
    /// Dims the card, to show that it cannot be played.
    void setShaded(bool shaded);
    /// Tints the card and puts a tick on its left edge, which stays visible in a fanned hand.
    void setSelectionMark(bool selected);
    /// Says which scale the card is moving to. Its face is rendered only for that scale.
    void setFinalScale(double scale) { m_finalScale = scale; }
    /// A card that lies still keeps its pixels, so it is not scaled and rotated for every frame.
    void setStill(bool still) { m_isStill = still; }

private:
    /// Brings m_picture up to date for this painter, unless the view has no time for that.
    bool preparePicture(const QPainter& target, FeltView* view);
    void paintCard(QPainter& painter) const;
    /// Sets a member that affects how the card looks.
    template <class Value>
    void change(Value& member, const Value& value);

    QSizeF m_size;
    CardFace m_face;
    CardFace m_before;
    double m_turn = 1;
    QColor m_glow;
    bool m_isShaded = false;
    bool m_hasSelectionMark = false;
    std::optional<double> m_finalScale;
    bool m_isStill = false;
    /// The side that is in view, with its shadow.
    QPixmap m_picture;
    QString m_pictureKey;
    QPixmap m_stillPixels;
    /// The transform to the device for which m_stillPixels was painted.
    QTransform m_stillTransform;
};

} // namespace glasstable::ui
