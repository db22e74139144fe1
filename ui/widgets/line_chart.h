#pragma once

#include "ui/widgets/figure.h"

#include <QWidget>

class QChartView;

namespace glasstable::ui {

/// A small line chart whose x axis counts steps. This is the only class that uses Qt Charts, which
/// has a different licence from the rest of Qt and is deprecated from Qt 6.10.
class LineChart : public QWidget {
public:
    struct Line {
        /// A line with an empty name is left out of the legend.
        QString name;
        /// This is a function, so that the colour can change with the theme.
        std::function<QColor()> colour;
        Qt::PenStyle style = Qt::SolidLine;
        std::vector<double> values;
        /// The values run from 0 to 1, and are plotted as percentages on the right axis.
        bool isShare = false;
        bool hasPoints = false;
        /// The number of steps to skip before the line starts.
        int offset = 0;
        /// The x coordinate of each value. If it is empty, there is one value for each step.
        std::vector<double> steps = {};
        /// A low and a high bound for each value, drawn as a shaded band.
        std::vector<std::pair<double, double>> band = {};
    };

    struct Axes {
        /// The value axis covers only the values, and need not start at 0. Ticks fall on round
        /// numbers, and the percentages are on the left if nothing else is plotted.
        bool isFitted = false;
        /// This is written above the chart, before the legend.
        QString valueTitle = {};
        QString stepTitle = {};
    };

    /// A large chart has a larger font and more ticks.
    explicit LineChart(bool isLarge = false);

    /// Takes effect at the next call of `setLines`.
    void setAxes(Axes axes) { m_axes = std::move(axes); }
    /// Each line starts at step `first`, and may stop short of `last`.
    void setLines(std::vector<Line> lines, int first, int last);
    /// Draws a vertical line at a step.
    void setMarker(int step);
    /// Returns the chart as a figure, which uses the theme that is current when it is painted.
    Figure figure(QSizeF size = {defaultFigureWidth, 190}) const;

protected:
    void changeEvent(QEvent* event) override;

private:
    void rebuild();
    void placeMarker();
    void paintLegend(QPainter& painter, QRectF box) const;

    bool m_isLarge;
    Axes m_axes;
    QChartView* m_view;
    QWidget* m_legend;
    std::vector<Line> m_lines;
    int m_first = 0;
    int m_last = 1;
    int m_marker = 0;
};

} // namespace glasstable::ui
