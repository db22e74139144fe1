#include "ui/inspectors/catalog/outlined_text_device.h"

#include <QPainter>
#include <QPainterPath>

namespace glasstable::ui {
namespace {

/// It does not override `drawTextItem`, because QPaintEngine's own version fills each glyph's path.
class ForwardingEngine final : public QPaintEngine {
public:
    explicit ForwardingEngine(QPainter& target) : QPaintEngine(AllFeatures), m_target(target) {}

    bool begin(QPaintDevice* /*device*/) override { return true; }
    bool end() override { return true; }
    Type type() const override { return User; }

    void updateState(const QPaintEngineState& changed) override
    {
        const DirtyFlags flags = changed.state();
        if (flags.testFlag(DirtyTransform))
            m_target.setTransform(changed.transform());
        if (flags.testFlag(DirtyPen))
            m_target.setPen(changed.pen());
        if (flags.testFlag(DirtyBrush))
            m_target.setBrush(changed.brush());
        if (flags.testFlag(DirtyOpacity))
            m_target.setOpacity(changed.opacity());
        if (flags.testFlag(DirtyClipPath))
            m_target.setClipPath(changed.clipPath(), changed.clipOperation());
        if (flags.testFlag(DirtyClipRegion))
            m_target.setClipRegion(changed.clipRegion(), changed.clipOperation());
        if (flags.testFlag(DirtyClipEnabled))
            m_target.setClipping(changed.isClipEnabled());
    }

    void drawPath(const QPainterPath& path) override { m_target.drawPath(path); }

    using QPaintEngine::drawPolygon;
    void drawPolygon(const QPointF* points, int count, PolygonDrawMode mode) override
    {
        if (mode == PolylineMode)
            m_target.drawPolyline(points, count);
        else
            m_target.drawPolygon(points, count,
                                 mode == OddEvenMode ? Qt::OddEvenFill : Qt::WindingFill);
    }

    void drawPixmap(const QRectF& box, const QPixmap& pixmap, const QRectF& source) override
    {
        m_target.drawPixmap(box, pixmap, source);
    }

private:
    QPainter& m_target;
};

} // namespace

OutlinedTextDevice::OutlinedTextDevice(QPainter& target)
    : EngineDevice({target.device()->width(), target.device()->height()},
                   target.device()->logicalDpiX(), target.device()->depth()),
      m_engine(std::make_unique<ForwardingEngine>(target))
{
}

} // namespace glasstable::ui
