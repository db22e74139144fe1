#pragma once

#include "ui/study/lab/lab_settings.h"
#include "ui/study/study_page.h"
#include "ui/widgets/worker.h"

class QLabel;
class QStackedWidget;
class QTabBar;

namespace glasstable::ui {

class ComparisonView;
class LabForm;
class TraceView;

/// Runs the genetic algorithm on a textbook problem: either once, in the same inspector as a bot's,
/// or over many seeds, beside other settings and algorithms.
class LabPage final : public StudyPage {
    Q_OBJECT

public:
    /// Opens with the settings that were used last time.
    LabPage();

    Text title() const override { return Text("GA lab"); }
    StudyPage* remade() const override { return new LabPage; }
    void setPresenting(bool presenting) override;

protected:
    void changeEvent(QEvent* event) override;

private:
    QWidget* makeSidebar();
    void openTextbookExample();
    void openCrossoverExperiment();
    /// Saves the settings, and runs them in the tab that is open.
    void rerun();
    void runOnce(bool opensAtStart);
    void showTab();
    void showFault(const Text& cause);

    LabSettings m_settings = LabSettings::saved();
    Worker m_worker;
    /// Whether each tab has run the present settings. Such a tab is not run again when it is
    /// opened.
    bool m_isRunCurrent = false;
    bool m_isComparisonCurrent = false;
    LabForm* m_form;
    QTabBar* m_tabs;
    QLabel* m_heading;
    QLabel* m_fault;
    TraceView* m_traces;
    ComparisonView* m_comparison;
    QStackedWidget* m_stack;
    QWidget* m_sidebar;
};

/// Paints a small picture of the lab, for its tile.
void paintLabSketch(QPainter& painter, const QRectF& box);

} // namespace glasstable::ui
