#include "ui/study/lab/comparison_figures.h"

#include "ui/inspectors/details_box.h"
#include "ui/theme/art.h"
#include "ui/theme/theme.h"
#include "ui/theme/translated.h"

#include <array>

namespace glasstable::ui {
namespace {

using Curve = std::vector<lab::Estimate> lab::Comparison::Setting::*;

/// Each setting has its own kind of line, so that colour is not the only sign.
constexpr std::array settingStyles{Qt::SolidLine,   Qt::DashLine,       Qt::DotLine,
                                   Qt::DashDotLine, Qt::DashDotDotLine, Qt::SolidLine};
/// The last setting repeats the first one's style, and so has points too.
constexpr int settingWithPoints = 5;
static_assert(settingStyles.size() == lab::Experiment::maxVariants + 1);

std::vector<LineChart::Line> linesOf(const lab::Comparison& comparison, Curve curve, bool isShare)
{
    std::vector<LineChart::Line> lines;
    for (int index = 0; index < std::ssize(comparison.settings); ++index) {
        LineChart::Line line{.name = {},
                             .colour = [index] { return theme().seatInk(index); },
                             .style = settingStyles.at(index),
                             .values = {},
                             .isShare = isShare,
                             .hasPoints = index == settingWithPoints};
        line.steps.assign(comparison.checkpoints.begin(), comparison.checkpoints.end());
        for (const auto& [value, low, high] : comparison.settings[index].*curve) {
            line.values.push_back(value);
            line.band.emplace_back(low, high);
        }
        lines.push_back(std::move(line));
    }
    return lines;
}

class ResultPainter final : public RowPainter {
public:
    explicit ResultPainter(const lab::Comparison& comparison)
        : RowPainter({.header = 22, .minRow = 24, .maxRow = 24}), m_table(comparison.table())
    {
        for (const lab::Comparison::Setting& setting : comparison.settings)
            m_shares.push_back(setting.solved.back());
    }

    int rowCount() const override { return static_cast<int>(m_shares.size()); }

    void paintHeader(QPainter& painter, const QRectF& box) const override
    {
        const auto write = [&](const Text& title, double from, double to) {
            paintText(painter, partOf(box, from, to), translated(title), fontOf(scaled(12)),
                      theme().muted, Qt::AlignLeft);
        };
        write(m_table.columns[0], 0, meanColumn);
        write(m_table.columns[1], meanColumn, shareColumn - gap);
        write(Text("Reached the optimum (95% interval)"), shareColumn, 1);
        painter.fillRect(QRectF(box.left(), box.bottom() - 1, box.width(), 1), theme().border);
    }

    void paintRow(QPainter& painter, const QRectF& box, int row) const override
    {
        const std::vector<Text>& cells = m_table.rows[row];
        const QColor colour = theme().seatInk(row);
        const double y = box.center().y();
        const double sample = scaled(28);
        painter.setPen(QPen(colour, 2, settingStyles.at(row), Qt::FlatCap));
        painter.drawLine(QLineF(box.left(), y, box.left() + sample, y));
        if (row == settingWithPoints)
            paintRounded(painter, boxAround({box.left() + sample / 2, y}, 6, 6), 3, colour);

        const auto write = [&](const Text& words, const QRectF& cell) {
            paintText(painter, cell, translated(words), fontOf(scaled(13)), theme().text,
                      Qt::AlignLeft);
        };
        write(cells[0], partOf(box, 0, meanColumn - gap).adjusted(sample + 6, 0, 0, 0));
        write(Text("%1 (%2)").arg(cells[1]).arg(cells[2]),
              partOf(box, meanColumn, shareColumn - gap));
        write(Text("%1 (%2)").arg(cells[3]).arg(cells[4]),
              partOf(box, shareColumn, barColumn - gap));

        const QRectF scale = partOf(box, barColumn, 1 - gap);
        const auto [share, low, high] = m_shares[row];
        const auto bar = [&](double from, double to, double height) {
            const QRectF part = partOf(scale, from, to);
            return boxAround(part.center(), part.width(), height);
        };
        painter.fillRect(bar(0, 1, 1), theme().border);
        paintRounded(painter, bar(low, high, scaled(8)), 2, withAlpha(colour, 0.5));
        paintRounded(painter, bar(share, share, scaled(14)).adjusted(-1.5, 0, 1.5, 0), 1, colour);
    }

private:
    // Where the columns start, as shares of the width.
    static constexpr double meanColumn = 0.3;
    static constexpr double shareColumn = 0.54;
    static constexpr double barColumn = 0.79;
    static constexpr double gap = 0.01;

    TextTable m_table;
    std::vector<lab::Estimate> m_shares;
};

} // namespace

void plotBestFitness(LineChart& chart, const lab::Comparison& comparison)
{
    const int budget = comparison.checkpoints.back();
    const double optimum = comparison.optimum;
    std::vector<LineChart::Line> lines =
        linesOf(comparison, &lab::Comparison::Setting::best, false);
    lines.insert(lines.begin(), {.name = translated("Optimum"),
                                 .colour = [] { return theme().faint; },
                                 .values = {optimum, optimum},
                                 .steps = {0, static_cast<double>(budget)}});
    chart.setAxes({true, translated("Mean best fitness"), translated("Evaluations")});
    chart.setLines(std::move(lines), 0, budget);
}

void plotSolvedShare(LineChart& chart, const lab::Comparison& comparison)
{
    chart.setAxes({true, translated("Reached the optimum"), translated("Evaluations")});
    chart.setLines(linesOf(comparison, &lab::Comparison::Setting::solved, true), 0,
                   comparison.checkpoints.back());
}

std::unique_ptr<RowPainter> resultRows(const lab::Comparison& comparison)
{
    return std::make_unique<ResultPainter>(comparison);
}

Figure comparisonFigure(const lab::Comparison& comparison)
{
    const auto figureOf = [&](auto plot) {
        LineChart chart(true);
        plot(chart, comparison);
        return chart.figure({420, 300});
    };
    const Figure charts = sideBySide(figureOf(plotBestFitness), figureOf(plotSolvedShare));
    return captioned(comparison.problemTitle,
                     stacked({charts, rowsFigure(resultRows(comparison), charts.size.width())}),
                     Text::lines({comparison.verdict(), comparison.method()}));
}

} // namespace glasstable::ui
