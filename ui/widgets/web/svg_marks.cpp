#include "ui/widgets/web/svg_marks.h"

#include "ui/widgets/engine_device.h"

#include <QPaintEngine>
#include <QPainter>
#include <QPainterPath>

#include <cmath>

// QSvgGenerator repeats the painter's whole state for each shape, which makes a page of many
// figures several times larger, and leaves no way to give a shape a colour for each theme.
namespace glasstable::ui {
namespace {

constexpr int cssPixelsPerInch = 96;

QString svgOutlineOf(const QPainterPath& path)
{
    const QPointF origin = path.elementAt(0);
    QString outline;
    QPointF start;
    for (int index = 0; index < path.elementCount(); ++index) {
        const QPainterPath::Element element = path.elementAt(index);
        const QPointF point = QPointF(element) - origin;
        outline += QLatin1String("MLC ").at(element.type) + svgLength(point.x()) + ' '
                   + svgLength(point.y());
        const bool endsSubpath =
            index + 1 == path.elementCount() || path.elementAt(index + 1).isMoveTo();
        if (element.isMoveTo())
            start = point;
        else if (endsSubpath && point == start)
            outline += 'Z';
    }
    return outline;
}

class MarkEngine final : public QPaintEngine {
public:
    MarkEngine() : QPaintEngine(AllFeatures) {}

    std::vector<SvgMark> takeMarks() { return std::move(m_marks); }

    bool begin(QPaintDevice* /*device*/) override { return true; }
    bool end() override { return true; }
    Type type() const override { return User; }
    void updateState(const QPaintEngineState& /*changed*/) override {}

    void drawPath(const QPainterPath& path) override { addShape(path, painter()->brush()); }

    using QPaintEngine::drawPolygon;
    void drawPolygon(const QPointF* points, int count, PolygonDrawMode mode) override
    {
        QPainterPath path;
        path.addPolygon(QPolygonF(QList<QPointF>(points, points + count)));
        path.setFillRule(mode == OddEvenMode ? Qt::OddEvenFill : Qt::WindingFill);
        if (mode != PolylineMode)
            path.closeSubpath();
        addShape(path, mode == PolylineMode ? QBrush() : painter()->brush());
    }

    void drawPixmap(const QRectF& box, const QPixmap& pixmap, const QRectF& source) override
    {
        const QRectF placed = transform().mapRect(box);
        m_marks.push_back({.place = placed.topLeft(),
                           .image = pixmap.copy(source.toRect()).toImage(),
                           .size = placed.size()});
    }

    void drawTextItem(const QPointF& start, const QTextItem& item) override
    {
        if (item.text().trimmed().isEmpty())
            return;
        const QFont font = item.font();
        const double pixels =
            font.pixelSize() > 0 ? font.pixelSize() : font.pointSizeF() * cssPixelsPerInch / 72;
        const QLineF baseline = transform().map(QLineF(start, start + QPointF(item.width(), 0)));
        m_marks.push_back({.place = baseline.center(),
                           .style = "fill:" + colourOf(painter()->pen().brush())
                                    + ";font-size:" + svgLength(pixels * scale())
                                    + "px;font-weight:" + QString::number(font.weight())
                                    + (font.italic() ? ";font-style:italic" : ""),
                           .text = item.text(),
                           .size = {baseline.length(), 0},
                           .angle = -baseline.angle()});
    }

private:
    QTransform transform() const { return painter()->combinedTransform(); }
    double scale() const { return std::sqrt(std::abs(transform().determinant())); }

    QString colourOf(const QBrush& brush) const
    {
        if (brush.style() == Qt::NoBrush)
            return "none";
        const QColor colour =
            brush.gradient() ? brush.gradient()->stops().constFirst().second : brush.color();
        const int alpha = qRound(colour.alpha() * painter()->opacity());
        return colour.name()
               + (alpha == 255 ? "" : QString::number(alpha, 16).rightJustified(2, '0'));
    }

    QString strokeStyle() const
    {
        const QPen& pen = painter()->pen();
        if (pen.style() == Qt::NoPen)
            return {};
        const double width =
            pen.isCosmetic() ? std::max(pen.widthF(), 1.0) : pen.widthF() * scale();
        QString style = ";stroke:" + colourOf(pen.brush()) + ";stroke-width:" + svgLength(width);
        if (pen.capStyle() != Qt::FlatCap)
            style +=
                pen.capStyle() == Qt::RoundCap ? ";stroke-linecap:round" : ";stroke-linecap:square";
        if (pen.style() != Qt::SolidLine) {
            style += ";stroke-dasharray:";
            for (const double dash : pen.dashPattern())
                style += ' ' + svgLength(dash * width);
        }
        return style;
    }

    void addShape(const QPainterPath& path, const QBrush& fill)
    {
        if (path.isEmpty()
            || (fill.style() == Qt::NoBrush && painter()->pen().style() == Qt::NoPen))
            return;
        const QPainterPath placed = transform().map(path);
        m_marks.push_back(
            {.place = placed.elementAt(0),
             .style = "fill:" + colourOf(fill) + strokeStyle()
                      + (path.fillRule() == Qt::WindingFill ? ";fill-rule:nonzero" : ""),
             .outline = svgOutlineOf(placed)});
    }

    std::vector<SvgMark> m_marks;
};

class MarkDevice final : public EngineDevice {
public:
    MarkDevice(QSize size, MarkEngine& engine)
        : EngineDevice(size, cssPixelsPerInch, 32), m_engine(engine)
    {
    }

    QPaintEngine* paintEngine() const override { return &m_engine; }

private:
    MarkEngine& m_engine;
};

} // namespace

std::vector<SvgMark> svgMarksOf(const Figure& figure)
{
    MarkEngine engine;
    MarkDevice device(figure.size.toSize(), engine);
    QPainter painter(&device);
    painter.setRenderHint(QPainter::Antialiasing);
    figure.paint(painter);
    painter.end();
    return engine.takeMarks();
}

QString svgLength(double length)
{
    return QString::number(qRound(length * 10) / 10.0);
}

} // namespace glasstable::ui
