#include "app/profile/sqlite_profile.h"
#include "core/match/game_file.h"
#include "tests/ui/window_driver.h"
#include "ui/study/arena/run_folder.h"
#include "ui/study/exercises/answer_draft.h"
#include "ui/widgets/saved_agents.h"

#include <QProcess>
#include <QThread>

#include <iostream>

using namespace glasstable;
using namespace glasstable::test;

namespace {

constexpr const char* victimFlag = "--victim";
constexpr const char* saverFlag = "--saver";

/// Continues the latest game, or starts one, and prints the number of each move as it is made.
int playUntilKilled(Seed seed)
{
    ui::applyAppearance({.motion = false});
    ui::MainWindow window(library());
    window.show();
    if (const QFileInfoList saved = ui::autosaveFiles(ui::autosaveFolder()); !saved.isEmpty())
        window.openFile(saved.first().filePath());
    else
        window.startGame(newGame("bang", {}, std::vector<std::string>(7, "random"), seed));
    if (!QTest::qWaitFor([&] { return window.matchPage(); }, WindowDriver::patience))
        return EXIT_FAILURE;

    ui::MatchController& match = window.matchPage()->match();
    QObject::connect(&match, &ui::MatchController::decided, [&match](NodeId position) {
        std::cout << match.timeline()[position].ply + 1 << '\n' << std::flush;
    });
    match.setPace(0);
    return QApplication::exec();
}

/// Something that the window saves step by step. Each step stores its own number.
struct Store {
    std::function<void(int)> save;
    /// Returns the latest step that is stored, or 0.
    std::function<int()> load;
};

ProblemSet assignedSet()
{
    return {"001-ayu", {"1", "Ayu"}, {generateExercise(exerciseKind("tree"), catalog(), 1)}, {{}}};
}

void typeAnswer(int step)
{
    static const ProblemSet set = assignedSet();
    ui::AnswerDraft draft(set);
    draft.edit(0, {{"A.value", std::to_string(step)}});
    draft.sync();
}

int typedAnswer()
{
    Answers answers = ui::AnswerDraft(assignedSet()).set().answers.front();
    return asQString(answers["A.value"]).toInt();
}

void saveAgent(int step)
{
    ui::SavedAgents::instance().save({.name = "mine",
                                      .folder = QDir::rootPath().toStdString(),
                                      .command = "true",
                                      .timeLimitMs = step},
                                     "mine");
}

int savedAgent()
{
    const std::vector<SavedAgent> agents = ui::SavedAgents::instance().all();
    return agents.size() == 1 ? agents.front().timeLimitMs : 0;
}

void saveArenaRun(int step)
{
    KeptRun run(
        ContestPlan{.setup = triadGame({}, {"random", "greedy"}, 1).setup(), .games = step});
    run.started = "2026-01-01T00:00:00.000Z";
    ui::storeRun(run);
}

int savedArenaRun()
{
    const ui::LoadedRuns loaded = ui::loadRuns(catalog(), {});
    return loaded.problem.isEmpty() && loaded.runs.size() == 1 ? loaded.runs.front().plan.games : 0;
}

void recordGame(int step)
{
    static const std::unique_ptr<ui::Profile> profile = library().openProfile();
    profile->record({"Player", QString::number(step), "triad", {}, {"greedy"}});
}

int recordedGames()
{
    return static_cast<int>(library().openProfile()->records().size());
}

const std::map<QString, Store>& stores()
{
    static const std::map<QString, Store> all{{"answers", {typeAnswer, typedAnswer}},
                                              {"agents", {saveAgent, savedAgent}},
                                              {"arena", {saveArenaRun, savedArenaRun}},
                                              {"profile", {recordGame, recordedGames}},
                                              {"locked profile", {recordGame, recordedGames}}};
    return all;
}

/// Prints the number of each step once it is saved.
[[noreturn]] void saveUntilKilled(const Store& store)
{
    library();
    for (int step = store.load() + 1;; ++step) {
        store.save(step);
        std::cout << step << '\n' << std::flush;
    }
}

} // namespace

/// Kills the window at random moments. The environment variable KILLS sets how many times.
class KillTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init()
    {
        library();
        m_home.emplace();
        for (const char* variable : {"XDG_DATA_HOME", "XDG_CONFIG_HOME"})
            qputenv(variable, m_home->path().toUtf8());
    }

    void aKilledGameResumesAtTheLastMoveOrTheOneBefore()
    {
        Rng rng(1);
        int resumesAt = 0;
        int movesLost = 0;
        const int kills = qEnvironmentVariable("KILLS", "12").toInt();
        for (int kill = 0; kill < kills; ++kill) {
            QProcess victim;
            victim.start(QApplication::applicationFilePath(), {victimFlag, QString::number(kill)});
            QVERIFY(victim.waitForReadyRead(WindowDriver::patience));
            QThread::usleep(rng.below(400'000));
            victim.kill();
            QVERIFY(victim.waitForFinished());
            const QByteArrayList moves = victim.readAllStandardOutput().trimmed().split('\n');
            QCOMPARE(moves.first().toInt(), resumesAt + 1);

            const QFileInfoList kept = ui::autosaveFiles(ui::autosaveFolder());
            QCOMPARE(kept.size(), 1);
            const QFileInfo& latest = kept.first();
            const Timeline game =
                fromGameFile(readTextFile(latest.filePath().toStdString()), "saved", catalog());
            resumesAt = game[game.current()].ply;
            const int lost = moves.last().toInt() - resumesAt;
            QVERIFY2(lost == 0 || lost == 1, qPrintable(QString::number(lost)));
            movesLost += lost;
            if (!game.state().actor()) {
                QVERIFY(latest.dir().removeRecursively());
                resumesAt = 0;
            }
        }
        qInfo("%d of %d kills lost the last move.", movesLost, kills);
    }

    void everyStepThatWasSavedIsKept_data()
    {
        QTest::addColumn<QString>("name");
        for (const auto& [name, store] : stores())
            QTest::newRow(qPrintable(name)) << name;
    }

    void everyStepThatWasSavedIsKept()
    {
        QFETCH(const QString, name);
        const Store& store = stores().at(name);
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("TMPDIR", m_home->path());
        Rng rng(1);
        int stored = store.load();
        for (int kill = 0; kill < qEnvironmentVariable("KILLS", "3").toInt(); ++kill) {
            // Every third run finds the profile free, with changes waiting.
            std::optional<Database> other;
            if (name == "locked profile" && kill % 3 != 2)
                other.emplace(SqliteProfile::defaultPath()).run("BEGIN IMMEDIATE");
            QProcess victim;
            victim.setProcessEnvironment(environment);
            victim.start(QApplication::applicationFilePath(), {saverFlag, name});
            QVERIFY2(victim.waitForReadyRead(WindowDriver::patience),
                     victim.readAllStandardError());
            QThread::usleep(rng.below(20'000));
            QVERIFY2(!victim.waitForFinished(0), victim.readAllStandardError());
            victim.kill();
            QVERIFY(victim.waitForFinished());
            const QByteArrayList steps = victim.readAllStandardOutput().trimmed().split('\n');
            QCOMPARE(steps.first().toInt(), stored + 1);
            stored = store.load();
            const int unreported = stored - steps.last().toInt();
            QVERIFY2(unreported == 0 || unreported == 1, qPrintable(QString::number(unreported)));
        }
    }

    void aLockThatAKillLeftEmptyDoesNotStopAnswersBeingSaved()
    {
        typeAnswer(1);
        writeFileSafely(m_home->filePath("glasstable/answers/001-ayu.json.lock").toStdString(), "");
        typeAnswer(2);
        QCOMPARE(typedAnswer(), 2);
    }

    void aGameThatEndsWhileTheProfileIsLockedIsRecorded()
    {
        WindowDriver app;
        Database other(SqliteProfile::defaultPath());
        other.run("BEGIN EXCLUSIVE");
        app.start(triadGame({}, {"human", "random"}, blueStarts), ui::Mode::Play);
        while (app.awaitTurn())
            app.playFirstCard();
        EVENTUALLY(app.window().profile().records().size() == 1);
        QCOMPARE(app.text("notice"), "");
        app.reopen();
        other.run("COMMIT");
        EVENTUALLY(other.value("SELECT count(*) FROM results") == 1);
    }

private:
    std::optional<QTemporaryDir> m_home;
};

int main(int argc, char** argv)
{
    const QApplication application(argc, argv);
    if (QApplication::arguments().value(1) == victimFlag)
        return playUntilKilled(QApplication::arguments().value(2).toUInt());
    if (QApplication::arguments().value(1) == saverFlag)
        saveUntilKilled(stores().at(QApplication::arguments().value(2)));
    KillTest test;
    return QTest::qExec(&test, argc, argv);
}

#include "kill_test.moc"
