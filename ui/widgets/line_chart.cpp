#include "ui/widgets/line_chart.h"

#include "ui/theme/art.h"
#include "ui/theme/theme.h"
#include "ui/widgets/controls.h"

#include <QAreaSeries>
#include <QChartView>
#include <QGraphicsLayout>
#include <QLineSeries>
#include <QValueAxis>

namespace glasstable::ui {
namespace {

/// Qt Charts ignores the palette, so every colour is set explicitly.
QValueAxis* addAxis(QChart& chart, Qt::Alignment side, double highest, const QString& format)
{
    auto* axis = new QValueAxis;
    axis->setRange(0, highest);
    axis->setTickCount(3);
    axis->setLabelFormat(format);
    axis->setTruncateLabels(false);
    axis->setLabelsFont(fontOf(scaled(10)));
    axis->setLabelsColor(theme().muted);
    axis->setLineVisible(false);
    axis->setGridLineColor(theme().border);
    axis->setGridLineVisible(side == Qt::AlignLeft);
    chart.addAxis(axis, side);
    return axis;
}

QLineSeries* addSeries(QChart& chart, const QPen& pen, QValueAxis* across, QValueAxis* up)
{
    auto* series = new QLineSeries;
    chart.addSeries(series);
    series->setPen(pen);
    series->attachAxis(across);
    series->attachAxis(up);
    return series;
}

void addBand(QChart& chart, const LineChart::Line& line, QList<QPointF> points, QValueAxis* across,
             QValueAxis* up)
{
    auto* area = new QAreaSeries;
    const double scale = line.isShare ? 100 : 1;
    for (const bool isUpper : {true, false}) {
        for (int index = 0; index < points.size(); ++index)
            points[index].setY(scale
                               * (isUpper ? line.band[index].second : line.band[index].first));
        auto* edge = new QLineSeries(area);
        edge->replace(points);
        isUpper ? area->setUpperSeries(edge) : area->setLowerSeries(edge);
    }
    chart.addSeries(area);
    area->setPen(Qt::NoPen);
    area->setBrush(withAlpha(line.colour(), 0.18));
    area->attachAxis(across);
    area->attachAxis(up);
}

QList<QPointF> pointsOf(const LineChart::Line& line, int firstStep)
{
    QList<QPointF> points;
    for (std::size_t index = 0; index < line.values.size(); ++index) {
        const double step = line.steps.empty()
                                ? static_cast<double>(firstStep + line.offset + index)
                                : line.steps[index];
        points.append({step, line.values[index] * (line.isShare ? 100 : 1)});
    }
    return points;
}

/// Puts a few ticks on the multiples of 1, 2 or 5 times a power of ten.
void useRoundTicks(QValueAxis& axis, double finest = 1)
{
    constexpr double maxIntervals = 5;
    const double least = std::max(finest, (axis.max() - axis.min()) / maxIntervals);
    const double power = std::pow(10, std::floor(std::log10(least)));
    double interval = power;
    for (const int multiple : {2, 5, 10})
        interval = interval < least ? multiple * power : interval;
    axis.setTickInterval(interval);
    axis.setTickAnchor(0);
    axis.setTickType(QValueAxis::TicksDynamic);
}

/// The range of the values and bands that are not shares. It is 0 to 0 if there are none.
std::pair<double, double> rangeOf(const std::vector<LineChart::Line>& lines)
{
    std::vector<double> all;
    for (const LineChart::Line& line : lines) {
        if (line.isShare)
            continue;
        all.insert(all.end(), line.values.begin(), line.values.end());
        for (const auto& [low, high] : line.band)
            all.insert(all.end(), {low, high});
    }
    if (all.empty())
        return {0, 0};
    return {std::ranges::min(all), std::ranges::max(all)};
}

void fitAxis(QValueAxis& axis, double lowest, double highest)
{
    const bool needsTenths = std::max(-lowest, highest) < 3;
    const double finest = needsTenths ? 0.1 : 1;
    const double margin = std::max(finest / 2, (highest - lowest) * 0.04);
    axis.setRange(lowest - margin, highest + margin);
    axis.setLabelFormat(needsTenths ? "%.1f" : "%.0f");
    useRoundTicks(axis, finest);
}

} // namespace

LineChart::LineChart(bool isLarge)
    : m_isLarge(isLarge), m_view(new QChartView),
      m_legend(new Picture(
          {}, [this](QPainter& painter, const QRectF& box) { paintLegend(painter, box); }))
{
    setRole(this, "well");
    m_legend->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_view->setRenderHint(QPainter::Antialiasing);
    // Qt 6.4 crashes on a click that lands on none of a chart's items.
    m_view->setAttribute(Qt::WA_TransparentForMouseEvents);
    m_view->setFocusPolicy(Qt::NoFocus);
    m_view->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_view->setStyleSheet("background: transparent; border: none");
    QChart* chart = m_view->chart();
    chart->setBackgroundVisible(false);
    // With this, Qt draws no labels unless their format has a precision, as "%.0f" does.
    chart->setLocalizeNumbers(true);
    chart->legend()->hide();
    chart->setMargins({0, 4, 0, 0});
    chart->layout()->setContentsMargins(0, 0, 0, 0);
    setLayout(makeColumn({m_legend, m_view}, 0, {grid / 2, grid / 2, grid / 2, 0}));
}

void LineChart::setLines(std::vector<Line> lines, int first, int last)
{
    m_first = first;
    m_last = std::max(last, first + 1);
    m_lines = std::move(lines);
    rebuild();
}

void LineChart::setMarker(int step)
{
    m_marker = step;
    placeMarker();
}

Figure LineChart::figure(QSizeF size) const
{
    return {size, [size, isLarge = m_isLarge, axes = m_axes, lines = m_lines, first = m_first,
                   last = m_last, marker = m_marker](QPainter& painter) {
                LineChart copy(isLarge);
                copy.m_marker = marker;
                copy.setAxes(axes);
                copy.setLines(lines, first, last);
                const QRectF plot(0, 18, size.width(), size.height() - 18);
                QChart& chart = *copy.m_view->chart();
                chart.resize(plot.size());
                chart.layout()->activate();
                copy.paintLegend(painter, {0, 0, size.width(), plot.top()});
                chart.scene()->render(&painter, plot, chart.sceneBoundingRect());
            }};
}

void LineChart::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::StyleChange && !m_lines.empty())
        rebuild();
    QWidget::changeEvent(event);
}

void LineChart::rebuild()
{
    QChart& chart = *m_view->chart();
    chart.removeAllSeries();
    for (QAbstractAxis* axis : chart.axes()) {
        chart.removeAxis(axis);
        delete axis;
    }
    const auto [lowest, highest] = rangeOf(m_lines);
    const bool hasValues = std::ranges::count(m_lines, false, &Line::isShare) > 0;
    QValueAxis* across = addAxis(chart, Qt::AlignBottom, m_last, "%.0f");
    const int steps = m_last - m_first;
    across->setMin(m_first);
    across->setTickCount(steps <= 8 ? steps + 1 : 3 - steps % 2);
    QValueAxis* left = addAxis(chart, Qt::AlignLeft,
                               10 * std::ceil(std::max(highest, 0.0) * 1.05 / 10 + 0.01), "%.0f");
    left->setMin(10 * std::floor(std::min(lowest, 0.0) / 10));
    left->setVisible(hasValues);
    QValueAxis* right = addAxis(
        chart, m_axes.isFitted && !hasValues ? Qt::AlignLeft : Qt::AlignRight, 100, "%.0f%");
    right->setVisible(!m_axes.isFitted || std::ranges::count(m_lines, true, &Line::isShare) > 0);
    across->setTitleText(m_axes.stepTitle.toHtmlEscaped());
    across->setTitleFont(fontOf(scaled(12)));
    across->setTitleBrush(theme().muted);

    if (m_isLarge) {
        across->setTickCount(steps % 4 == 0 ? 5 : 2);
        right->setTickCount(5);
        right->setGridLineVisible(true);
        for (QValueAxis* axis : {across, left, right})
            axis->setLabelsFont(fontOf(scaled(13)));
    }
    if (m_axes.isFitted) {
        fitAxis(*left, lowest, highest);
        useRoundTicks(*across);
    }
    addSeries(chart, QPen(withAlpha(theme().active, m_isLarge ? 0 : 0.6), 2), across, right);
    for (const Line& line : m_lines) {
        const QList<QPointF> points = pointsOf(line, m_first);
        if (!line.band.empty())
            addBand(chart, line, points, across, line.isShare ? right : left);
        QLineSeries* series = addSeries(chart, QPen(line.colour(), 2, line.style), across,
                                        line.isShare ? right : left);
        series->replace(points);
        series->setPointsVisible(line.hasPoints || points.size() == 1);
        series->setMarkerSize(3);
    }
    placeMarker();
    m_legend->setFixedHeight(scaled(m_isLarge ? 24 : 16));
    m_legend->update();
}

void LineChart::placeMarker()
{
    const auto x = static_cast<double>(m_marker);
    static_cast<QLineSeries*>(m_view->chart()->series().front())->replace({{x, 0}, {x, 100}});
}

void LineChart::paintLegend(QPainter& painter, QRectF box) const
{
    if (!m_axes.valueTitle.isEmpty()) {
        const QFont bold = fontOf(scaled(13), QFont::DemiBold);
        paintText(painter, box.adjusted(grid, 0, 0, 0), m_axes.valueTitle, bold, theme().text,
                  Qt::AlignLeft);
        box.setLeft(box.left() + QFontMetricsF(bold).horizontalAdvance(m_axes.valueTitle)
                    + 2 * grid);
    }
    const QFont font = fontOf(scaled(m_isLarge ? 13 : 11));
    const double sample = scaled(14);
    const double legendGap = scaled(12);
    std::vector<Line> named = m_lines;
    std::erase_if(named, [](const Line& line) { return line.name.isEmpty(); });
    double wanted = 0;
    for (const Line& line : named)
        wanted += QFontMetricsF(font).horizontalAdvance(line.name) + sample + legendGap;
    double x = box.left() + std::max(0.0, (box.width() - wanted) / 2);
    for (const Line& line : named) {
        const double width = (QFontMetricsF(font).horizontalAdvance(line.name) + sample + legendGap)
                             * std::min(1.0, box.width() / wanted);
        painter.setPen(QPen(line.colour(), 2, line.style, Qt::FlatCap));
        painter.drawLine(QLineF(x, box.center().y(), x + sample, box.center().y()));
        paintText(painter, QRectF(x + sample + 3, box.top(), width - sample - 7, box.height()),
                  line.name, font, theme().muted, Qt::AlignLeft);
        x += width;
    }
}

} // namespace glasstable::ui
