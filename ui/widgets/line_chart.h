#pragma once

#include <QWidget>

class QChartView;

namespace glasstable::ui {

/// A small chart of lines over whole steps from 0. This is the only user of Qt Charts, which is
/// licensed apart from the rest of Qt and is deprecated from Qt 6.10.
class LineChart : public QWidget {
public:
    struct Line {
        QString name;
        /// The colour is asked for again when the theme changes.
        std::function<QColor()> colour;
        Qt::PenStyle style = Qt::SolidLine;
        std::vector<double> values;
        /// From 0 to 1, and read against the axis on the right.
        bool isShare = false;
    };

    LineChart();

    void setLines(std::vector<Line> lines);
    /// Draws an upright line at a step.
    void setMarker(int step);

protected:
    void changeEvent(QEvent* event) override;

private:
    void rebuild();
    void placeMarker();
    void paintLegend(QPainter& painter, const QRectF& box) const;

    QChartView* m_view;
    QWidget* m_legend;
    std::vector<Line> m_lines;
    int m_marker = 0;
};

} // namespace glasstable::ui
