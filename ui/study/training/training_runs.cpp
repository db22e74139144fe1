#include "ui/study/training/training_runs.h"

#include "core/base/seeds.h"
#include "core/match/named_files.h"
#include "ui/widgets/confirmation.h"
#include "ui/widgets/file_dialogs.h"

#include <QDir>
#include <QEvent>
#include <QStandardPaths>

namespace glasstable::ui {
namespace {

TrainingRequest firstRequest(const Catalog& catalog)
{
    const auto game = std::ranges::find_if(catalog.games, &GameEntry::learning);
    return game == catalog.games.end() ? TrainingRequest::forGrid(gridExamples().front())
                                       : TrainingRequest::forGame(*game);
}

/// A file's name comes from its contents, so it is never replaced by another policy.
std::string keepPolicy(const Policy& policy)
{
    const QString folder = QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation)
                           + "/glasstable/policies";
    QDir().mkpath(folder);
    constexpr std::size_t digits = 10;
    const std::string text = policy.toFile();
    Digest digest;
    digest.add(text);
    std::string path = folder.toStdString() + "/" + digest.toString().substr(0, digits) + ".json";
    host().writeFileSafely(path, text);
    return path;
}

} // namespace

TrainingRuns& TrainingRuns::of(QWidget& window, const Catalog& catalog)
{
    auto* runs = window.findChild<TrainingRuns*>({}, Qt::FindDirectChildrenOnly);
    return runs ? *runs : *new TrainingRuns(window, catalog);
}

TrainingRuns::TrainingRuns(QWidget& window, const Catalog& catalog)
    : QObject(&window), m_window(window), m_catalog(catalog), m_request(firstRequest(catalog))
{
    window.installEventFilter(this);
    connect(&m_trainer, &Worker::progressed, this, &TrainingRuns::takeReport);
    connect(&m_trainer, &Worker::failed, this, &TrainingRuns::dropFailedRun);
    connect(&m_saver, &Worker::failed, this, &TrainingRuns::announced);
    connect(&m_dealer, &Worker::failed, this, &TrainingRuns::announced);
}

void TrainingRuns::show(int run)
{
    m_shown = run;
    Q_EMIT changed();
}

void TrainingRuns::start()
{
    assert(!isTraining());
    const TrainingPlan plan = m_request.toPlan();
    m_runs.push_back({m_request.title(), plan});
    m_mayClose = false;
    m_stop = {};
    m_report = std::make_shared<Report>();
    m_trainer.start(
        [plan, stop = m_stop, report = m_report](const Job& job) {
            const std::stop_callback onCancel(job.stop,
                                              [stop] { std::stop_source(stop).request_stop(); });
            return train(plan, stop.get_token(), [&report](const LearningTracePtr& trace) {
                const std::scoped_lock lock(report->guard);
                report->trace = trace;
            });
        },
        [this](const TrainingResult& result) {
            m_runs.back().result = result;
            Q_EMIT changed();
        });
    show(static_cast<int>(m_runs.size()) - 1);
}

void TrainingRuns::takeReport()
{
    LearningTracePtr latest;
    {
        const std::scoped_lock lock(m_report->guard);
        latest = std::exchange(m_report->trace, nullptr);
    }
    if (!latest)
        return;
    m_runs.back().result.trace = latest;
    Q_EMIT changed();
}

void TrainingRuns::dropFailedRun(const Text& cause)
{
    m_runs.pop_back();
    show(std::max(0, static_cast<int>(m_runs.size()) - 1));
    Q_EMIT announced(cause);
}

void TrainingRuns::save(int run, const QString& path)
{
    const auto& setup = std::get<Setup>(m_runs[run].plan.world);
    m_saver.start(
        [policy = m_runs[run].result.policy, file = path.toStdString(),
         inputs = filesNamedBy({}, {toString(setup.seats.back())})](const Job&) {
            return saveFile(*host().outputFile(file, inputs), policy->toFile());
        },
        [this, run](const Text& news) {
            m_runs[run].isSaved = true;
            Q_EMIT changed();
            Q_EMIT announced(news);
        });
}

void TrainingRuns::play(int run)
{
    m_dealer.start(
        [policy = m_runs[run].result.policy,
         trained = std::get<Setup>(m_runs[run].plan.world)](const Job&) {
            Setup setup = trained;
            const std::string agent =
                setup.entry->learnedType->name + ":file=" + keepPolicy(*policy);
            std::fill(setup.seats.begin() + 1, setup.seats.end(), setup.entry->agent(agent));
            setup.seed = freshSeed();
            return Timeline(setup);
        },
        [this](const Timeline& game) { Q_EMIT gameReady(game); });
}

int TrainingRuns::unsavedCount() const
{
    return static_cast<int>(std::ranges::count_if(m_runs, [](const Run& run) {
        return std::holds_alternative<Setup>(run.plan.world) && !run.isSaved;
    }));
}

bool TrainingRuns::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() != QEvent::Close || m_mayClose || unsavedCount() == 0)
        return false;
    event->ignore();
    askToConfirm(&m_window,
                 {Text("Quit without saving what was learned?"),
                  Text("Trained policies that are not saved: %1. To keep one, cancel, and save it "
                       "on the Q-learning page under Learn.")
                      .arg(unsavedCount()),
                  Text("Quit without saving")},
                 [this] {
                     m_mayClose = true;
                     QMetaObject::invokeMethod(&m_window, &QWidget::close, Qt::QueuedConnection);
                 });
    return true;
}

} // namespace glasstable::ui
