#pragma once

#include <QGraphicsView>

namespace glasstable::ui {

/// Shows the whole of a scene on a felt cloth, as large as it fits.
class FeltView : public QGraphicsView {
    Q_OBJECT

public:
    explicit FeltView(QGraphicsScene* scene);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void drawBackground(QPainter* painter, const QRectF& exposed) override;

private:
    // The cloth is too slow to paint for every frame.
    QPixmap m_cloth;
    bool m_clothIsDark = false;
};

} // namespace glasstable::ui
