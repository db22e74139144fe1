#include "ui/cards/felt_view.h"

#include "ui/theme/art.h"
#include "ui/theme/theme.h"

#include <QPixmapCache>
#include <QTimer>
#include <QWheelEvent>

namespace glasstable::ui {

FeltView::FeltView(QGraphicsScene* scene) : QGraphicsView(scene)
{
    setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    setFrameShape(NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setMinimumSize(200, 160);
    setMouseTracking(true);
    // At 2x scale, Qt's default cache of 10 MB holds only a dozen cards, so every frame would
    // render all of them again.
    constexpr int pictureCacheKB = 32 * 1024;
    QPixmapCache::setCacheLimit(pictureCacheKB);
}

bool FeltView::hasTimeToRender()
{
    constexpr int lateMs = 5;
    // A table that is being exported has only one frame.
    const bool isOnScreen = isVisible() && !window()->testAttribute(Qt::WA_DontShowOnScreen);
    const bool isLate = isOnScreen && appearance().motion && m_frameTime.hasExpired(lateMs);
    m_isPictureWaiting = !std::exchange(m_mayRenderLate, false) && isLate;
    return !m_isPictureWaiting;
}

void FeltView::paintEvent(QPaintEvent* event)
{
    m_frameTime.start();
    m_mayRenderLate = std::exchange(m_isPictureWaiting, false);
    QGraphicsView::paintEvent(event);
    if (m_isPictureWaiting)
        QTimer::singleShot(1, viewport(), qOverload<>(&QWidget::update));
}

void FeltView::resizeEvent(QResizeEvent* event)
{
    QGraphicsView::resizeEvent(event);
    fitInView(sceneRect(), Qt::KeepAspectRatio);
    Q_EMIT visibleAreaChanged();
}

void FeltView::wheelEvent(QWheelEvent* event)
{
    event->ignore();
}

void FeltView::drawBackground(QPainter* painter, const QRectF& exposed)
{
    const QSize pixels = viewport()->size() * devicePixelRatio();
    if (m_cloth.size() != pixels || m_clothIsDark != theme().isDark) {
        m_cloth = QPixmap(pixels);
        m_cloth.setDevicePixelRatio(devicePixelRatio());
        m_clothIsDark = theme().isDark;
        QPainter clothPainter(&m_cloth);
        paintFelt(clothPainter, viewport()->rect());
    }
    {
        const PainterScope scope(*painter);
        painter->setWorldMatrixEnabled(false);
        painter->drawPixmap(0, 0, m_cloth);
    }
    QGraphicsView::drawBackground(painter, exposed);
}

} // namespace glasstable::ui
