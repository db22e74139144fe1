#pragma once

#include <QGraphicsObject>

#include <functional>

namespace glasstable::ui {

/// One side of a card of any game.
struct CardFace {
    /// Faces that look alike have the same key, and share one cached picture.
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

    /// Shows `before` at 0, stands edge-on at a half, and shows its own face at 1.
    void setTurn(double turn, const CardFace& before);
    /// A ring round the card; an invalid colour for none.
    void setGlow(const QColor& colour);
    /// For a card that cannot be played.
    void setShaded(bool shaded);

private:
    QPixmap picture(const CardFace& face, double pixelsPerUnit) const;

    QSizeF m_size;
    CardFace m_face;
    CardFace m_before;
    double m_turn = 1;
    QColor m_glow;
    bool m_isShaded = false;
};

} // namespace glasstable::ui
