#pragma once

#include "ui/study/arena/arena_run.h"
#include "ui/study/class/class_host.h"
#include "ui/widgets/worker.h"

namespace glasstable::ui {

enum class ClassTask : std::uint8_t { Assign, Mark, Grade, League };

/// What the lecturer has entered on the Class page.
struct ClassEntries {
    ClassTask shown = ClassTask::Assign;
    RosterOrder roster = {};
    AssignPlan plan = {};
    std::string ownTree = {};
    std::filesystem::path ownPositions = {};
    MarkOrder marking = {};
    /// The order that gave the marks on the screen.
    MarkOrder lastMarking = {};
    GradeOrder grading = {};
    LeagueOrder league = {};
    /// Its members are the league's agents, beside the submissions.
    ArenaRequest guests = {};
    GradebookTarget gradebook = {};
};

/// The Class page's entries, results and running task. It belongs to the window, so that nothing is
/// lost while the lecturer looks at a game, or switches language.
class ClassWork : public QObject {
    Q_OBJECT

public:
    struct Progress {
        Text status = {};
        double fraction = 0;
    };
    /// What a task may use while it runs on another thread.
    struct Run {
        std::stop_token stop;
        /// Reports progress, and nothing else.
        ProgressReport report;
        /// Also throws Cancelled after a stop.
        ProgressReport reportOrStop;
    };
    struct Outcome {
        std::shared_ptr<const ClassReport> report = {};
        /// What was saved last.
        Text news = {};
        Text fault = {};
    };

    static ClassWork& of(QObject& window, const Catalog& catalog);

    const Catalog& catalog() const { return m_catalog; }
    ClassEntries& entries() { return m_entries; }
    const Outcome& outcome(ClassTask task) const { return m_outcomes.at(static_cast<int>(task)); }
    /// Without a report, the task's earlier one stays.
    void setOutcome(ClassTask task, Outcome outcome);

    /// Runs `work` on another thread, unless a task is running. It must capture by value.
    void start(ClassTask task, std::function<Outcome(const Run&)> work);
    void stop() { m_stop.request_stop(); }
    bool isBusy() const { return m_worker.isBusy(); }
    Progress progress() const;

Q_SIGNALS:
    void progressed();
    /// A task has started or ended.
    void busyChanged();
    void outcomeChanged(glasstable::ui::ClassTask task);

private:
    struct SharedProgress;

    ClassWork(QObject& window, const Catalog& catalog);

    const Catalog& m_catalog;
    ClassEntries m_entries;
    std::array<Outcome, 4> m_outcomes;
    ClassTask m_running = ClassTask::Assign;
    std::stop_source m_stop;
    std::shared_ptr<SharedProgress> m_progress;
    Worker m_worker;
};

/// The usual seats, each with the game's easiest bot, which a correct program should beat.
Setup classSetupFor(const GameEntry& game);

/// An outcome that has only this report.
ClassWork::Outcome outcomeOf(ClassReport report);

} // namespace glasstable::ui
