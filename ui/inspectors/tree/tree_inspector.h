#pragma once

#include "ai/trace/tree/tree_outline.h"
#include "ui/inspectors/stepped_inspector.h"
#include "ui/inspectors/tree/tree_browser.h"
#include "ui/widgets/worker.h"

namespace glasstable::ui {

class TreeCanvas;

/// Shows a `tree` trace: the drawn tree, a stepper, a sentence for each step, and the pseudocode.
class TreeInspector final : public SteppedInspector {
    Q_OBJECT

public:
    TreeInspector();

    Figure figure(bool blank) const override;
    void explainMove(const std::string& move) override;
    void showNode(int node) override;

    const TreeBrowser& browser() const { return *m_browser; }

private:
    void takeTrace(const TracePtr& trace) override;
    void goToStep(int step) override;
    void refresh() override;
    Pseudocode pseudocode() const override;

    using Id = TreeNode::Id;

    QLayout* makeViewButtons();
    void addSelectionKeys();
    void addJumps();
    void select(Id id);
    void pointAt(Id id);
    /// Says that the worker is searching, and offers to stop it.
    void announceSearch();
    void showChart(bool isShown);
    void compareOptions();
    /// The terms of the leaf that is being explained. Empty for any other node.
    std::vector<EvaluationTerm> termsInView() const;
    void searchExactly(Id id);
    void narrate();
    std::vector<Narration::Offer> offersFor(Id id);

    std::unique_ptr<TreeBrowser> m_browser;
    /// Made when a blank is first requested, because finding its values may need a search.
    mutable std::optional<TreeOutline> m_outline;
    TreeCanvas* m_canvas;
    /// The chart of the search options, which takes the place of the canvas while it is shown.
    QWidget* m_chart;
    std::optional<SearchComparison> m_comparison;
    QAction* m_showChart = nullptr;
    QAction* m_showEverything = nullptr;
    Worker m_worker;
};

template <>
struct InspectorFor<TreeTrace> {
    using Type = TreeInspector;
};

} // namespace glasstable::ui
