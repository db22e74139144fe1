#pragma once

#include <QElapsedTimer>
#include <QGraphicsView>

namespace glasstable::ui {

/// Shows a whole scene on a felt background, scaled to fit the widget.
class FeltView : public QGraphicsView {
    Q_OBJECT

public:
    explicit FeltView(QGraphicsScene* scene);

    /// The part of the scene's plane that is on screen. It contains the scene's rectangle, and is
    /// wider or taller to match the view's shape.
    QRectF visibleArea() const { return mapToScene(viewport()->rect()).boundingRect(); }

    /// An item asks this before it renders a new picture. Rendering many in one frame would stall
    /// the window, so the answer is no if the frame is already late. Another frame then follows.
    bool hasTimeToRender();

Q_SIGNALS:
    void visibleAreaChanged();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void drawBackground(QPainter* painter, const QRectF& exposed) override;

private:
    // The felt is cached, because it is too slow to paint for every frame.
    QPixmap m_cloth;
    bool m_clothIsDark = false;

    QElapsedTimer m_frameTime;
    /// A picture was refused in the latest frame.
    bool m_isPictureWaiting = false;
    /// Lets one waiting picture be rendered even in a late frame, so that all of them are in the
    /// end.
    bool m_mayRenderLate = false;
};

} // namespace glasstable::ui
