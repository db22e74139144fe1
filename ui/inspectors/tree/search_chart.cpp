#include "ui/inspectors/tree/search_chart.h"

#include "ui/theme/art.h"
#include "ui/theme/theme.h"
#include "ui/theme/translated.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace glasstable::ui {
namespace {

std::uint64_t totalOf(const SearchComparison::Run& run)
{
    return std::accumulate(run.nodesByDepth.begin(), run.nodesByDepth.end(), std::uint64_t{0});
}

class SearchChart {
public:
    SearchChart(QPainter& painter, QSizeF size, const SearchComparison& comparison)
        : m_painter(painter), m_comparison(comparison)
    {
        // The legend is beside a wide chart, and under a narrow one.
        const bool isWide = size.width() > 1.7 * size.height() && size.width() > 520;
        const auto count = static_cast<int>(comparison.runs.size());
        m_columns = isWide ? 1 : 2;
        const int rows = (count + m_columns - 1) / m_columns;
        const double height = (rows + 1) * legendPitch;
        m_legend = isWide ? QRectF(size.width() - 236, 20, 232, height)
                          : QRectF(4, size.height() - height - 2, size.width() - 8, height);
        m_plot = QRectF(QPointF(68, 30), QPointF((isWide ? m_legend.left() : size.width()) - 58,
                                                 (isWide ? size.height() : m_legend.top()) - 40));
        double highest = 10;
        for (const SearchComparison::Run& run : comparison.runs)
            highest = std::max(highest, static_cast<double>(std::ranges::max(run.nodesByDepth)));
        m_decades = std::log10(highest) + 0.1;
    }

    void paint()
    {
        paintAxes();
        paintPower(1, "b^d");
        paintPower(0.5, "b^(d/2)");
        for (int run = 0; run < std::ssize(m_comparison.runs); ++run)
            paintRun(run);
        paintLegend();
    }

private:
    static constexpr double legendPitch = 19;

    QPointF at(double depth, double nodes) const
    {
        return {m_plot.left() + m_plot.width() * depth / m_comparison.depth,
                m_plot.bottom() - m_plot.height() * std::log10(nodes) / m_decades};
    }

    void paintLabel(const QRectF& box, const Text& text, Qt::Alignment alignment) const
    {
        paintText(m_painter, box, translated(text), fontOf(12), theme().muted, alignment);
    }

    void paintAxes() const
    {
        // A low chart leaves out some powers of ten, so that its labels do not touch.
        const int stride = std::max(
            1, static_cast<int>(std::ceil(15 * m_decades / std::max(1.0, m_plot.height()))));
        for (int decade = 0; decade <= static_cast<int>(m_decades); decade += stride) {
            const double nodes = std::pow(10, decade);
            const double y = at(0, nodes).y();
            m_painter.setPen(QPen(decade == 0 ? theme().faint : theme().border, 1));
            m_painter.drawLine(QLineF(m_plot.left(), y, m_plot.right(), y));
            paintLabel({0, y - 8, m_plot.left() - 8, 16}, Text("%1").arg(Number{nodes}),
                       Qt::AlignRight);
        }
        for (int depth = 0; depth <= m_comparison.depth; ++depth)
            paintLabel(boxAround(at(depth, 1) + QPointF(0, 14), 30, 16), Text("%1").arg(depth),
                       Qt::AlignHCenter);
        paintLabel({4, 2, m_plot.right() + 50, 18},
                   Text("Nodes visited at each depth, on a logarithmic scale (b = %1)")
                       .arg(Number{m_comparison.branching, 1}),
                   Qt::AlignLeft);
        paintLabel({m_plot.left(), m_plot.bottom() + 21, m_plot.width(), 16}, Text("Depth d"),
                   Qt::AlignHCenter);
    }

    /// Paints the straight line of b^(share × d).
    void paintPower(double share, const char* name) const
    {
        const QPointF end =
            at(m_comparison.depth, std::pow(m_comparison.branching, share * m_comparison.depth));
        m_painter.setPen(QPen(theme().muted, 1.3, Qt::DashLine));
        m_painter.drawLine(at(0, 1), end);
        paintLabel({end.x() + 9, end.y() - 8, 48, 16}, Text::plain(name), Qt::AlignLeft);
    }

    /// Each run has a seat's colour and shape, so that colour is not the only sign.
    void paintMark(int run, QPointF centre) const
    {
        paintSeatMark(m_painter, run, boxAround(centre, 10, 10), theme().seatInk(run));
    }

    void paintRun(int run) const
    {
        QPolygonF points;
        for (const std::uint64_t nodes : m_comparison.runs[run].nodesByDepth)
            points << at(static_cast<double>(points.size()), static_cast<double>(nodes));
        m_painter.setPen(QPen(theme().seatInk(run), 1.8));
        m_painter.drawPolyline(points);
        for (const QPointF& point : points)
            paintMark(run, point);
    }

    void paintLegend() const
    {
        const double width = m_legend.width() / m_columns;
        const int rows = (static_cast<int>(m_comparison.runs.size()) + m_columns - 1) / m_columns;
        paintLabel({m_legend.topLeft(), QSizeF(m_legend.width(), legendPitch)},
                   Text("Nodes visited in all"), Qt::AlignLeft);
        for (int index = 0; index < std::ssize(m_comparison.runs); ++index) {
            const SearchComparison::Run& run = m_comparison.runs[index];
            const int column = index / rows;
            const QRectF line(m_legend.left() + column * width,
                              m_legend.top() + (1 + index % rows) * legendPitch,
                              std::min(width - 14, 240.0), legendPitch);
            paintMark(index, {line.left() + 6, line.center().y()});
            paintText(m_painter, line.adjusted(17, 0, -62, 0), translated(run.title), fontOf(12),
                      theme().text, Qt::AlignLeft);
            paintText(m_painter, line.adjusted(line.width() - 62, 0, 0, 0),
                      translated(Text("%1").arg(totalOf(run))), fontOf(12, QFont::DemiBold),
                      theme().text, Qt::AlignRight);
        }
    }

    QPainter& m_painter;
    const SearchComparison& m_comparison;
    QRectF m_plot;
    QRectF m_legend;
    int m_columns = 1;
    /// The height of the plot, in powers of ten.
    double m_decades = 1;
};

} // namespace

void paintSearchChart(QPainter& painter, const QRectF& box, const SearchComparison& comparison)
{
    const PainterScope scope(painter);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillRect(box, theme().panel);
    const double scale =
        std::min({textScale(), box.width() / 400, std::max(0.9, box.height() / 280)});
    painter.translate(box.topLeft());
    painter.scale(scale, scale);
    SearchChart(painter, box.size() / scale, comparison).paint();
}

Text searchChartCaption(const SearchComparison& comparison)
{
    return Text::sentences(
        {Text("Each line is a search of this position to depth %1, and all find the same value. "
              "With b moves in an average position, minimax visits about b^d nodes at depth d, and "
              "alpha-beta in the optimal order about b^(d/2).")
             .arg(comparison.depth),
         Text("Every line but minimax's is alpha-beta. The line for iterative deepening adds up "
              "all of its searches.")});
}

Text searchChartTotals(const SearchComparison& comparison)
{
    std::vector<Text> totals;
    totals.reserve(comparison.runs.size());
    for (const SearchComparison::Run& run : comparison.runs)
        totals.push_back(Text("%1: %2").arg(run.title).arg(totalOf(run)));
    return Text::lines(totals);
}

} // namespace glasstable::ui
