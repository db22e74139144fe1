#pragma once

#include "ui/study/arena/arena_run.h"
#include "ui/study/study_page.h"

class QComboBox;
class QLabel;
class QPlainTextEdit;
class QProgressBar;
class QPushButton;
class QStackedWidget;
class QTabBar;

namespace glasstable::ui {

class ChangeList;
class LineChart;
class RowCanvas;

/// Plays agents against one another, and shows their scores with confidence intervals.
class ArenaPage final : public StudyPage {
    Q_OBJECT

public:
    /// The referenced objects must outlive this one.
    ArenaPage(const Catalog& catalog, ArenaRun& run);

    Text title() const override { return Text("Arena"); }
    StudyPage* remade() const override { return new ArenaPage(m_catalog, m_run); }

    /// Writes the results as JSON if the path ends in .json, and otherwise as CSV.
    void exportTo(const QString& path);

Q_SIGNALS:
    void auditRequested(const glasstable::Setup& setup, const glasstable::AgentSpec& agent);

private:
    QWidget* makeControls();
    QWidget* makeResults();
    QWidget* makeLists();
    QWidget* makeViews(QWidget* figures);
    /// Calls `act`, and shows any InputError above the buttons.
    void attempt(const std::function<void()>& act);
    void askToDelete();
    void refresh();
    void showComparison();
    void showPrinted();
    void listRuns();
    void drawChart();
    void listStandings();

    const Catalog& m_catalog;
    ArenaRun& m_run;
    QLabel* m_fault;
    QLabel* m_verdict;
    QLabel* m_status;
    QLabel* m_entrants;
    QLabel* m_forfeits;
    QLabel* m_error;
    QComboBox* m_runs;
    QProgressBar* m_progress;
    QPushButton* m_start = nullptr;
    QPushButton* m_pause = nullptr;
    QPushButton* m_compare = nullptr;
    QStackedWidget* m_body;
    LineChart* m_chart;
    RowCanvas* m_standings;
    RowCanvas* m_pairings;
    QLabel* m_comparison;
    QTabBar* m_views;
    ChangeList* m_changes;
    QPlainTextEdit* m_printed;
};

} // namespace glasstable::ui
