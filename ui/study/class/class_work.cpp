#include "ui/study/class/class_work.h"

#include "ai/evaluation/league/league_plan.h"
#include "ui/study/class/class_settings.h"

#include <mutex>

namespace glasstable::ui {

struct ClassWork::SharedProgress {
    std::mutex guard;
    Progress latest;
};

ClassWork& ClassWork::of(QObject& window, const Catalog& catalog)
{
    auto* work = window.findChild<ClassWork*>(QString(), Qt::FindDirectChildrenOnly);
    return work ? *work : *new ClassWork(window, catalog);
}

ClassWork::ClassWork(QObject& window, const Catalog& catalog)
    : QObject(&window), m_catalog(catalog), m_progress(std::make_shared<SharedProgress>())
{
    const Setup setup = classSetupFor(catalog.games.front());
    m_entries.plan.sets.kinds = {"tree"};
    m_entries.marking = lastMarkOrder();
    // The seed is kept, so that grading again gives the same marks.
    m_entries.grading = lastGradeOrder(catalog).value_or(
        GradeOrder{{.setup = setup, .games = 100, .seed = std::to_string(freshGradingSeed())}});
    m_entries.league.programs = {.setup = setup, .games = 20};
    m_entries.league.opponents = LeaguePlan::defaultOpponents;
    m_entries.guests.setup = setup;

    connect(&m_worker, &Worker::progressed, this, &ClassWork::progressed);
    connect(&m_worker, &Worker::failed, this, [this](const Text& cause) {
        setOutcome(m_running, {.fault = cause});
        Q_EMIT busyChanged();
    });
}

void ClassWork::setOutcome(ClassTask task, Outcome outcome)
{
    Outcome& kept = m_outcomes.at(static_cast<int>(task));
    if (!outcome.report)
        outcome.report = kept.report;
    kept = std::move(outcome);
    Q_EMIT outcomeChanged(task);
}

void ClassWork::start(ClassTask task, std::function<Outcome(const Run&)> work)
{
    if (isBusy())
        return;
    m_running = task;
    m_stop = {};
    m_progress = std::make_shared<SharedProgress>();
    const ProgressReport report = [shared = m_progress](const Text& status, double fraction) {
        const std::scoped_lock lock(shared->guard);
        shared->latest = {status, fraction};
    };
    report(Text("Starting"), 0);
    const auto reportOrStop = [report, token = m_stop.get_token()](const Text& status,
                                                                   double part) {
        if (token.stop_requested())
            throw Cancelled();
        report(status, part);
    };
    // The task has a stop of its own, because the worker drops the result of a job that it cancels.
    m_worker.start(
        [work = std::move(work), source = m_stop,
         run = Run{m_stop.get_token(), report, reportOrStop}](const Job& job) {
            const std::stop_callback whenClosed(job.stop,
                                                [copy = source]() mutable { copy.request_stop(); });
            try {
                return work(run);
            } catch (const Cancelled&) {
                return Outcome{.news = Text("The task was stopped.")};
            }
        },
        [this, task](const Outcome& result) {
            setOutcome(task, result);
            Q_EMIT busyChanged();
        });
    setOutcome(task, {});
    Q_EMIT busyChanged();
}

ClassWork::Progress ClassWork::progress() const
{
    const std::scoped_lock lock(m_progress->guard);
    return m_progress->latest;
}

Setup classSetupFor(const GameEntry& game)
{
    Setup setup = ArenaRequest::defaultsFor(game).setup;
    std::ranges::fill(setup.seats, game.agent(game.levels.front().agent));
    return setup;
}

ClassWork::Outcome outcomeOf(ClassReport report)
{
    return {std::make_shared<const ClassReport>(std::move(report))};
}

} // namespace glasstable::ui
