#pragma once

#include "ui/inspectors/candidates/lane_painter.h"
#include "ui/inspectors/stepped_inspector.h"

class QLabel;

namespace glasstable::ui {

/// Shows a `candidates` trace: how far each candidate gets through the five parts of a greedy
/// algorithm.
class CandidatesInspector final : public SteppedInspector {
    Q_OBJECT

public:
    CandidatesInspector();

    Figure figure(bool blank) const override;
    void explainMove(const std::string& move) override;

    const CandidatesTrace& trace() const { return *m_trace; }
    const LanePainter& lanes() const { return *m_lanes; }

private:
    void takeTrace(const TracePtr& trace) override;
    void goToStep(int step) override;
    void refresh() override;
    Pseudocode pseudocode() const override;

    int lastStep() const { return static_cast<int>(m_walk.size()) - 1; }
    void select(std::optional<int> candidate);
    void selectNext(int direction);
    /// The row to keep in view.
    int rowInFocus() const;
    void preview(std::optional<int> candidate);
    void narrate();
    void showOptionalParts() override;

    std::shared_ptr<const CandidatesTrace> m_trace;
    std::vector<CandidatesNarrator::Step> m_walk;
    int m_step = 0;
    std::optional<int> m_selected;
    RowCanvas* m_canvas;
    /// Names the rules that the lanes refer to by number, while the details are hidden.
    QLabel* m_rules;
    /// The canvas owns it.
    const LanePainter* m_lanes = nullptr;
};

template <>
struct InspectorFor<CandidatesTrace> {
    using Type = CandidatesInspector;
};

} // namespace glasstable::ui
