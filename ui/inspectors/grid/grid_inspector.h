#pragma once

#include "ai/trace/grid/grid_narrator.h"
#include "ui/inspectors/grid/grid_painter.h"
#include "ui/inspectors/stepped_inspector.h"

class QLabel;
class QPushButton;

namespace glasstable::ui {

class LineChart;

/// Shows a `grid` trace: the TPK for a rejected or an accepted offer, whole or pruned, beside the
/// exact answer.
class GridInspector final : public SteppedInspector {
    Q_OBJECT

public:
    GridInspector();

    Figure figure(bool blank) const override;
    void explainMove(const std::string& move) override { say(m_trace->whyNot(move)); }

    const GridTrace& trace() const { return *m_trace; }

private:
    void takeTrace(const TracePtr& trace) override;
    void goToStep(int step) override;
    void refresh() override;
    void showOptionalParts() override;
    Pseudocode pseudocode() const override;
    QLayout* makeSwitches();
    int lastStep() const { return static_cast<int>(m_walk.size()) - 1; }
    GridPainter::Look look() const;
    Text chancesLine() const;

    std::shared_ptr<const GridTrace> m_trace;
    /// As much of the trace as the step has revealed. Everything is drawn from this.
    std::shared_ptr<const GridTrace> m_known;
    std::vector<GridNarrator::Step> m_walk;
    int m_step = 0;
    /// Whether the displayed words are a player's, as they are while the inspector is calm.
    bool m_isPlain = false;
    /// The user's choice of reading and pruning is kept from one trace to the next.
    GridPainter::Look m_look;
    QPushButton* m_rejected;
    QPushButton* m_accepted;
    QPushButton* m_pruned;
    QLabel* m_share;
    QLabel* m_chancesLine;
    RowCanvas* m_canvas;
    LineChart* m_chart;
};

template <>
struct InspectorFor<GridTrace> {
    using Type = GridInspector;
};

} // namespace glasstable::ui
