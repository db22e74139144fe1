#pragma once

#include "ai/evaluation/kept_run.h"
#include "ui/study/arena/worst_search.h"
#include "ui/widgets/worker.h"

#include <QElapsedTimer>

#include <deque>

namespace glasstable::ui {

/// The settings in the Arena page's form.
struct ArenaRequest : ContestPlan {
    static constexpr int trialGames = 200;

    /// The default form: the game's built-in levels, at a table of at most four seats.
    static ArenaRequest defaultsFor(const GameEntry& entry);
    /// A short match between a program and the game's default opponent.
    static ArenaRequest trialOf(const GameEntry& entry, const AgentSpec& program);

    /// If this is empty, a random seed is used.
    std::string seed = {};

    /// Brings each program up to date with the saved agents. One that is no longer saved leaves the
    /// league, or gives its seat to a built-in agent.
    void followSavedAgents();
};

/// Plays contests a round at a time, off the GUI thread, and keeps every one on disk. It outlives
/// the page, so that the results are still there after a game has been opened.
class ArenaRun : public QObject {
    Q_OBJECT

public:
    using Moment = KeptRun::Moment;

    explicit ArenaRun(const Catalog& catalog);
    ~ArenaRun() override;

    ArenaRequest& request() { return m_request; }

    /// Reads the runs of earlier sessions in the background, once, and then emits `switched`.
    void loadKeptRuns();
    int runCount() const { return static_cast<int>(m_runs.size()); }
    const KeptRun& runAt(int run) const { return m_runs[run]; }
    /// The newest run in which a saved agent has played this game.
    std::optional<int> lastRunOf(const std::string& name, const GameEntry& entry) const;
    int shownRun() const { return m_shown; }
    /// A run in progress goes on while another is shown.
    void show(int run);

    // These describe the run that is shown. Only `contest` may be called before the first run, and
    // it is then null.
    const Contest* contest() const { return m_runs.empty() ? nullptr : &shown().contest; }
    const KeptRun& shown() const { return m_runs[m_shown]; }
    const GameLog& log(int bout) const { return shown().logs[bout]; }
    /// The run that it is compared with, or null.
    const KeptRun* baseline() const;
    /// The error that stopped the run; empty if none did.
    const Text& error() const { return m_runs[m_shown].error; }
    WorstSearch& worst() const { return *m_runs[m_shown].worst; }
    bool isRunning() const { return m_worker.isBusy() && m_playing == m_shown; }

    /// Adds a run of the request, and shows it. Any run in progress stops, and can be resumed.
    /// Throws InputError, and then changes nothing.
    void start();
    /// Like `start`, but with `ArenaRequest::trialOf` as the request.
    void startTrial(const GameEntry& entry, const AgentSpec& program);
    /// Like `start`, but plays an earlier run's deals with its agents as they are now. `subject`
    /// names the saved agent to compare. If it is empty, the first that has changed is compared.
    void compareWith(int run, std::string subject = {});
    /// Stops playing, and keeps the results so far.
    void stop();
    /// Continues the run that is shown. Throws InputError if one of its programs has changed.
    void resume();
    /// Deletes the run that is shown, with its file. Throws InputError, and then changes nothing.
    void removeShown();

Q_SIGNALS:
    /// Emitted when a different run is shown, or the list of runs has changed.
    void switched();
    void changed();
    void worstChanged();
    void failed(const glasstable::Text& cause);

private:
    struct Run : KeptRun {
        std::unique_ptr<WorstSearch> worst = std::make_unique<WorstSearch>();
        Text error = {};
        /// Whether it has games that its file lacks.
        bool isUnsaved = false;
    };

    struct Round {
        /// The contest and the output after the round has been played.
        Contest contest;
        PrintedOutput printed;
        /// The round's own games.
        std::vector<GameLog> logs = {};
    };

    Run adopt(KeptRun kept) const;
    void begin(KeptRun run);
    void playShownRun();
    void playRound();
    void take(const Round& round);
    void saveProgress();

    const Catalog& m_catalog;
    ArenaRequest m_request;
    std::deque<Run> m_runs;
    int m_shown = 0;
    int m_playing = 0;
    bool m_hasLoaded = false;
    std::uint64_t m_dealsPerRound = 0;
    QElapsedTimer m_roundTime;
    QElapsedTimer m_sinceSave;
    std::shared_ptr<ArenaProcesses> m_processes;
    Worker m_worker;
    Worker m_loader;
};

} // namespace glasstable::ui
