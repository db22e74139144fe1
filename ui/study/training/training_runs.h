#pragma once

#include "core/match/timeline.h"
#include "ui/study/training/training_request.h"
#include "ui/widgets/worker.h"

#include <mutex>

class QWidget;

namespace glasstable::ui {

/// Trains off the GUI thread, and keeps every run. It lasts as long as the window, so leaving the
/// page or training again loses nothing, and it asks before the window closes on an unsaved policy.
class TrainingRuns : public QObject {
    Q_OBJECT

public:
    struct Run {
        Text title;
        TrainingPlan plan;
        /// The trace is null until the first report, and the policy until the run has ended.
        TrainingResult result = {};
        bool isSaved = false;
    };

    /// Returns the window's runs, and creates them the first time.
    static TrainingRuns& of(QWidget& window, const Catalog& catalog);

    const Catalog& catalog() const { return m_catalog; }
    TrainingRequest& request() { return m_request; }
    const std::vector<Run>& runs() const { return m_runs; }
    int shownIndex() const { return m_shown; }
    /// Null before the first run.
    const Run* shown() const { return m_runs.empty() ? nullptr : &m_runs[m_shown]; }
    void show(int run);
    /// Only the last run can be in progress.
    bool isTraining() const { return m_trainer.isBusy(); }

    /// Adds a run of the request, and shows it. Throws InputError, and then changes nothing.
    void start();
    /// Ends the run in progress, which keeps what it has learned.
    void stop() { m_stop.request_stop(); }

    // These need a run that has a policy.
    void save(int run, const QString& path);
    /// Sets up a game between a person and the policy. The policy is first written to the program's
    /// own folder, where the game will find it whenever it is opened again.
    void play(int run);

Q_SIGNALS:
    void changed();
    void announced(const glasstable::Text& news);
    void gameReady(const glasstable::Timeline& game);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// The latest trace from the training thread.
    struct Report {
        std::mutex guard;
        LearningTracePtr trace;
    };

    TrainingRuns(QWidget& window, const Catalog& catalog);
    void takeReport();
    void dropFailedRun(const Text& cause);
    int unsavedCount() const;

    QWidget& m_window;
    const Catalog& m_catalog;
    TrainingRequest m_request;
    std::vector<Run> m_runs;
    int m_shown = 0;
    bool m_mayClose = false;
    std::stop_source m_stop;
    std::shared_ptr<Report> m_report;
    Worker m_trainer;
    Worker m_saver;
    Worker m_dealer;
};

} // namespace glasstable::ui
