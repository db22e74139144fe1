#pragma once

#include "ai/trace/population/population_trace.h"
#include "ui/inspectors/stepped_inspector.h"
#include "ui/widgets/row_canvas.h"

#include <set>

class QButtonGroup;
class QLabel;

namespace glasstable::ui {

class LineChart;
class Picture;
class SolutionGallery;

/// Shows a `population` trace: the chromosome table at each stage of each generation. There is a
/// step for each snapshot, and a last step for the result.
class PopulationInspector final : public SteppedInspector {
    Q_OBJECT

public:
    using Place = PopulationTrace::Place;

    PopulationInspector();

    Figure figure(bool blank) const override;
    void explainMove(const std::string& move) override;

    const PopulationTrace& trace() const { return *m_trace; }
    /// Returns the snapshot that is displayed.
    int snapshot() const { return std::min(m_step, lastStep() - 1); }
    /// The rows on the screen from which the followed chromosome descends.
    std::set<int> ancestors() const;

protected:
    void changeEvent(QEvent* event) override;

private:
    void takeTrace(const TracePtr& trace) override;
    void goToStep(int step) override;
    void refresh() override;
    Pseudocode pseudocode() const override;
    QLayout* makeStageStrip();
    void addJumps();
    void addSelectionKeys();
    void fitPictures();

    int lastStep() const { return static_cast<int>(m_trace->snapshots.size()); }
    int generation() const { return m_trace->snapshots[snapshot()].generation; }
    std::optional<int> selectedRow() const;
    /// Goes to a step without switching between the pseudocode and the chart.
    void displayStep(int step);
    void goToStage(Stage stage);
    void follow(std::optional<Place> place);
    void preview(std::optional<int> row);
    void narrate();
    std::vector<Narration::Offer> offersFor(Place place);

    std::shared_ptr<const PopulationTrace> m_trace;
    int m_step = 0;
    /// The selected chromosome. It stays selected while the user steps back through its ancestors.
    std::optional<Place> m_followed;
    Picture* m_shelves;
    QLabel* m_generation;
    QButtonGroup* m_stages;
    RowCanvas* m_canvas;
    SolutionGallery* m_gallery;
    Picture* m_families;
    LineChart* m_chart;
    /// Holds the stages, the table, the gallery and the legend.
    QWidget* m_tableArea = nullptr;
};

template <>
struct InspectorFor<PopulationTrace> {
    using Type = PopulationInspector;
};

} // namespace glasstable::ui
