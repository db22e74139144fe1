#pragma once

#include "ai/trace/bayes/bayes_trace.h"
#include "ui/inspectors/stepped_inspector.h"
#include "ui/widgets/row_canvas.h"

class QComboBox;
class QLabel;

namespace glasstable::ui {

class LineChart;

/// Shows a `bayes` trace: the prior, likelihood and posterior of one seat's roles, with a step for
/// each piece of evidence.
class BayesInspector final : public SteppedInspector {
    Q_OBJECT

public:
    BayesInspector();

    Figure figure(bool blank) const override;
    void explainMove(const std::string& move) override { say(m_trace->whyNot(move)); }

private:
    void takeTrace(const TracePtr& trace) override;
    void goToStep(int step) override;
    void refresh() override;
    Pseudocode pseudocode() const override;

    /// The seat that the user picked or, by default, the one that the evidence is about.
    Seat seat() const;
    /// The role that the user picked or, by default, the seat's most probable one.
    int role() const;
    void listSeats();
    void pickNextRole();
    void drawChart();
    void narrate();

    std::shared_ptr<const BayesTrace> m_trace;
    int m_step = 0;
    /// These choices are kept from one trace to the next, so that you can watch a running game.
    std::optional<Seat> m_pickedSeat;
    std::optional<int> m_pickedRole;
    QLabel* m_evidence;
    QComboBox* m_seats;
    RowCanvas* m_rows;
    QLabel* m_chartTitle;
    LineChart* m_chart;
};

template <>
struct InspectorFor<BayesTrace> {
    using Type = BayesInspector;
};

} // namespace glasstable::ui
