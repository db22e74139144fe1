#pragma once

#include "ai/trace/mcts_trace.h"
#include "ui/inspectors/interval_painter.h"
#include "ui/inspectors/stepped_inspector.h"

#include <QTimer>

class QStackedWidget;

namespace glasstable::ui {

class LineChart;
class Picture;

/// Shows an `mcts` trace: each move's playouts and mean as they grow, the top of the tree, and the
/// deals that were imagined.
class MctsInspector final : public SteppedInspector {
    Q_OBJECT

public:
    MctsInspector();

    Figure figure(bool blank) const override;
    void explainMove(const std::string& move) override;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void takeTrace(const TracePtr& trace) override;

    int lastStep() const { return static_cast<int>(m_trace->steps.size()) - 1; }
    std::unique_ptr<IntervalPainter> rows() const;
    void listDeals();
    void drawChart();
    void goToStep(int step);
    void refresh();

    std::shared_ptr<const MctsTrace> m_trace;
    int m_step = 0;
    /// Into the trace's moves.
    std::optional<int> m_selected;
    /// Plays the record of a new trace through, so that the figures are seen to grow.
    QTimer m_replay;

    QWidget* m_deals;
    Picture* m_tree;
    RowCanvas* m_canvas;
    LineChart* m_chart;
    Picture* m_code;
    QStackedWidget* m_details;
};

} // namespace glasstable::ui
