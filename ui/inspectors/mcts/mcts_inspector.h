#pragma once

#include "ai/trace/mcts/mcts_trace.h"
#include "ui/inspectors/interval_painter.h"
#include "ui/inspectors/stepped_inspector.h"
#include "ui/widgets/worker.h"

#include <QTimer>

class QSpinBox;

namespace glasstable::ui {

class LineChart;
class Picture;

/// Shows an `mcts` trace: each move's playouts and mean as they grow, the top of the tree, the
/// terms of UCB1 at each selection, the sampled deals, and the moves of a playout.
class MctsInspector final : public SteppedInspector {
    Q_OBJECT

public:
    MctsInspector();

    Figure figure(bool blank) const override;
    void explainMove(const std::string& move) override;
    const Trace* steppedTrace() const override { return m_trace.get(); }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void takeTrace(const TracePtr& trace) override;
    void goToStep(int step) override;
    void refresh() override;
    Pseudocode pseudocode() const override;

    int lastStep() const { return static_cast<int>(m_trace->steps.size()) - 1; }
    const MctsTrace::Step& currentStep() const { return m_trace->steps[m_step]; }
    QWidget* makePlayoutChooser();
    /// Goes to the first step of a playout. If it has no steps yet, the run is replayed first.
    void followPlayout(int playout);
    void showSample(int move, int deal);
    std::vector<Narration::Offer> offerOfSamples(int move);
    /// Returns the move whose tally is in a row, if the rows are tallies.
    std::optional<int> moveInRow(int row) const;
    void pointAtRow(std::optional<int> row);
    void explainRow(int row);
    /// The playout whose moves the rows list, if they list one.
    const LineOfPlay* listedLine() const;
    std::unique_ptr<RowPainter> rows() const;
    std::unique_ptr<IntervalPainter> tallyRows() const;
    void listDeals();
    void drawChart();

    std::shared_ptr<const MctsTrace> m_trace;
    int m_step = 0;
    /// An index into the trace's moves.
    std::optional<int> m_selected;
    /// The deal of the selected move's sample playout, while that is displayed.
    std::optional<int> m_sample;
    Worker m_worker;
    /// Replays a new trace once, so that the user sees the numbers grow.
    QTimer m_replay;

    QSpinBox* m_playout;
    QWidget* m_chooser;
    QWidget* m_deals;
    Picture* m_tree;
    RowCanvas* m_canvas;
    LineChart* m_chart;
};

template <>
struct InspectorFor<MctsTrace> {
    using Type = MctsInspector;
};

} // namespace glasstable::ui
