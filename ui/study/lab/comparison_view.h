#pragma once

#include "ui/study/lab/lab_settings.h"
#include "ui/widgets/worker.h"

#include <QWidget>

#include <optional>

class QLabel;
class QProgressBar;
class QPushButton;
class QSpinBox;

namespace glasstable::ui {

class LineChart;
class Picture;

/// Runs several settings over many seeds, and overlays their curves.
class ComparisonView final : public QWidget {
    Q_OBJECT

public:
    /// Edits the variants and the number of runs in `settings`, which must outlive the view.
    explicit ComparisonView(LabSettings& settings);

    /// Runs the present settings in the background. The last result stays until that has finished.
    void start();
    void stop();
    bool isRunning() const { return m_worker.isBusy(); }
    const std::optional<lab::Comparison>& comparison() const { return m_comparison; }
    void setPresenting(bool presenting);

Q_SIGNALS:
    void edited();
    void failed(const glasstable::Text& cause);
    void announced(const glasstable::Text& news);

protected:
    void changeEvent(QEvent* event) override;

private:
    QWidget* makeControls();
    QWidget* makeResults();
    void addChoices();
    void listVariants();
    void showRunning(const Text& status);
    void showComparison(const lab::Comparison& comparison);
    void fitTable();
    void askToExport();
    void exportTo(const QString& path);

    LabSettings& m_settings;
    Worker m_worker;
    std::optional<lab::Comparison> m_comparison;
    QLayout* m_variants;
    QPushButton* m_add;
    QSpinBox* m_runs;
    QPushButton* m_run;
    QPushButton* m_export;
    QProgressBar* m_progress;
    QLabel* m_status;
    QLabel* m_verdict;
    LineChart* m_best;
    LineChart* m_solved;
    Picture* m_table;
    QLabel* m_method;
    QWidget* m_controls;
    QWidget* m_results;
};

} // namespace glasstable::ui
