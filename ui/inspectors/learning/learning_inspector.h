#pragma once

#include "ai/trace/learning/learning_trace.h"
#include "ui/inspectors/stepped_inspector.h"

class QBoxLayout;

namespace glasstable::ui {

class LineChart;

/// Shows a `learning` trace: the picture of the values, beside either the working of one update or,
/// at the last step, the learning curve.
class LearningInspector final : public SteppedInspector {
    Q_OBJECT

public:
    LearningInspector();

    Figure figure(bool blank) const override;
    void explainMove(const std::string& move) override { say(m_trace->whyNot(move)); }

    const LearningTrace& trace() const { return *m_trace; }

protected:
    void resizeEvent(QResizeEvent* /*event*/) override { fitLayout(); }

private:
    void takeTrace(const TracePtr& trace) override;
    void goToStep(int step) override;
    void refresh() override;
    Pseudocode pseudocode() const override;
    void addJumps();
    void fitLayout();

    std::shared_ptr<const LearningTrace> m_trace = std::make_shared<LearningTrace>();
    int m_step = 0;
    QWidget* m_map;
    QWidget* m_working;
    LineChart* m_chart;
    QStackedWidget* m_side;
    QBoxLayout* m_layout;
};

template <>
struct InspectorFor<LearningTrace> {
    using Type = LearningInspector;
};

} // namespace glasstable::ui
