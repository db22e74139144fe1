#include "ai/teaching/exercises/problem_set.h"
#include "tests/app/class_folder.h"

#include <QDirIterator>
#include <QElapsedTimer>
#include <QRegularExpression>

#include <limits>

using namespace glasstable;
using namespace glasstable::test;

namespace {

namespace fs = std::filesystem;

/// The contents of files, by their paths in a folder.
using Files = QMap<QString, QByteArray>;

QStringList pathsUnder(const QString& folder, QDir::Filters filters)
{
    QStringList paths;
    for (QDirIterator each(folder, filters, QDirIterator::Subdirectories); each.hasNext();)
        paths << each.next();
    return paths;
}

/// Leaves out hidden files, which no person and no command takes for results.
Files filesIn(const QString& folder)
{
    Files files;
    for (const QString& path : pathsUnder(folder, QDir::Files)) {
        if (QFile file(path); file.open(QIODevice::ReadOnly))
            files[QDir(folder).relativeFilePath(path)] = file.readAll();
    }
    return files;
}

/// When to kill a command: after some time, or after its folder's listing has changed so often.
struct Moment {
    qint64 milliseconds = std::numeric_limits<int>::max();
    int changes = std::numeric_limits<int>::max();
};

struct Ending {
    bool wasKilled = false;
    int status = 0;
    QByteArray out;
    QByteArray err;
    Moment moment;
    Files files;
};

QString originalOf(QString backup)
{
    return backup.remove(QRegularExpression(R"(\.backup-\d+)"));
}

/// Names the first file that is lost, or is neither as it was `before` nor as it will be `after`.
QString firstBroken(const Files& files, const Files& before, const Files& after)
{
    for (const QString& path : before.keys()) {
        if (!files.contains(path))
            return path;
    }
    for (const QString& path : files.keys()) {
        const QByteArray bytes = files[path];
        QString original = originalOf(path);
        const bool isUnfinished = original.contains(".unfinished");
        original.remove(".unfinished");
        // A league's games and the marks so far grow towards their final contents.
        const bool mayGrow = path.endsWith(".jsonl") || (isUnfinished && bytes.endsWith('\n'));
        const bool isOld = before.contains(original) && bytes == before[original];
        const bool isNew =
            after.contains(original)
            && (mayGrow ? after[original].startsWith(bytes) : bytes == after[original]);
        if (!isOld && !isNew)
            return path;
    }
    return {};
}

} // namespace

/// Kills commands at random moments. The environment variable KILLS sets how many times.
class KilledCommandTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase()
    {
        const auto write = [this](const std::string& name, const std::string& text) {
            m_kit.write("start/" + name, text);
        };
        const std::string roster = "Id,Name\n501,Ayu Lestari\n502,Budi Santoso\n";
        write("roster.csv", roster);
        write("late.csv", roster + "503,Citra Wijaya\n");
        write("book.csv", "Student,ID,Section,Work (9)\n    Points Possible,,,40.00\n"
                          "\"Lestari, Ayu\",501,A,\n\"Santoso, Budi\",502,A,\n");
        write("class/lestariayu_501_91_agent.py", firstMoveAgent);
        write("class/santosobudi_502_92_agent.py",
              "from glasstable import run\nrun(lambda request: request.moves[-1])\n");
        for (const char* name : {"old.json", "class/marks.csv", "in/marks.csv"})
            write(name, "What an earlier run wrote\n");
        m_kit.planted("beta <= alpha:", "beta - 3 <= alpha:");

        const std::string week = m_kit.path("start/week");
        QCOMPARE(run(asQString("assign - --kinds tree --seed 1 --out " + week), roster).status, 0);
        for (const fs::path& key : fs::directory_iterator(week + "/keys")) {
            const ProblemSet set =
                ProblemSet::fromFile(readTextFile(key), "key", ProblemSet::Form::Key, catalog());
            write("in/" + set.code + ".json", set.toFile(ProblemSet::Form::Answered));
        }
    }

    void aKilledCommandLeavesWholeFilesAndCanBeRunAgain_data()
    {
        QTest::addColumn<QString>("command");
        const QString programs = QString(" --seed 1 --jobs 1 --time-limit 0")
                                 + (whyNoSandbox().empty() ? "" : " --no-sandbox");
        const QString gradebook = " --gradebook book.csv --column Work";
        const std::vector<std::pair<const char*, QString>> commands{
            {"play", "play triad --agent random --agent greedy --seed 1 --out old.json"},
            {"train", "train tictactoe --agent random --games 200 --seed 1 --out old.json"},
            {"arena shard",
             "arena triad --agent random --agent greedy --games 40 --seed 1 --shard 1/2"},
            {"league", "league triad --agent random --agent greedy --agent alphabeta:depth=1 "
                       "--games 4 --out kept --csv class/marks.csv"
                           + programs},
            {"league shard", "league triad --agent random --agent greedy --agent alphabeta:depth=1 "
                             "--games 4 --out kept --shard 2/2"
                                 + programs},
            {"assign", "assign roster.csv --kinds tree --seed 1 --out new"},
            {"late student", "assign late.csv --out week"},
            {"mark", "mark in --keys week --out in/marks.csv --feedback in" + gradebook},
            {"grade", "grade triad class --agent random --games 2 --out class/marks.csv" + gradebook
                          + programs},
            {"audit", "audit triad --agent ../planted.py --cases ../ending.json --seed 1 "
                      "--time-limit 0 --out found"},
            {"starter", "starter kit"}};
        m_kit.write("ending.json", QString("{'game': 'triad', 'position': {%1}}")
                                       .arg(triadMiddle)
                                       .replace('\'', '"')
                                       .toStdString());
        for (const auto& [name, command] : commands)
            QTest::newRow(name) << command;
    }

    void aKilledCommandLeavesWholeFilesAndCanBeRunAgain()
    {
        QFETCH(const QString, command);
        const Files before = startAgain();
        const Ending whole = runUntil(command, {});
        QVERIFY2(!whole.wasKilled && whole.status < 2, whole.err);
        QVERIFY(command.contains("--shard") || whole.files != before);

        Rng rng(1);
        int hits = 0;
        const int kills = qEnvironmentVariable("KILLS", "1").toInt();
        for (int kill = 0; kill < kills; ++kill) {
            // Saving takes little of the time, so every other kill waits for a file to appear.
            Moment moment;
            if (kill % 2 == 0 && whole.moment.changes > 0)
                moment.changes = 1 + static_cast<int>(rng.below(whole.moment.changes));
            else
                moment.milliseconds = rng.below(whole.moment.milliseconds + 1);
            startAgain();
            const Ending killed = runUntil(command, moment);
            hits += killed.wasKilled ? 1 : 0;
            QCOMPARE(firstBroken(killed.files, before, whole.files), "");
            QVERIFY(!command.contains("--shard") || killed.out.isEmpty()
                    || killed.out == whole.out);

            const Ending again = runUntil(command, {});
            QCOMPARE(firstBroken(again.files, before, whole.files), "");
            for (const QString& path : whole.files.keys())
                QVERIFY2(again.files.value(path) == whole.files[path], qPrintable(path));
            // If `assign` had made all of its sets, it says so.
            if (!again.err.contains("has a set for every student")) {
                QVERIFY2(again.status == whole.status, again.err);
                QVERIFY2(again.out == whole.out, again.out);
            }
        }
        qInfo("%d of %d kills came before the command ended.", hits, kills);
    }

    void markingCompletesAnAssignThatWasKilledAsItMovedItsFiles()
    {
        startAgain();
        const QString mark = "mark in --keys week --out -";
        const QByteArray marks = runUntil(mark, {}).out;
        VERIFY_CONTAINS(QString(marks), "Budi Santoso");
        const fs::path week = m_kit.path("work/week");
        const fs::path key = fs::directory_iterator(week / "keys")->path();
        fs::create_directories(week / ".glasstable-ready/keys");
        fs::rename(key, week / ".glasstable-ready/keys" / key.filename());
        QCOMPARE(runUntil(mark, {}).out, marks);
    }

private:
    QString folder() const { return asQString(m_kit.path("work")); }

    Files startAgain() const
    {
        fs::remove_all(m_kit.path("work"));
        fs::copy(m_kit.path("start"), m_kit.path("work"), fs::copy_options::recursive);
        return filesIn(folder());
    }

    Ending runUntil(const QString& command, Moment last) const
    {
        const auto listing = [this] { return pathsUnder(folder(), QDir::Files | QDir::Hidden); };
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("XDG_DATA_HOME", m_home.path());
        environment.insert("TMPDIR", m_home.path());
        QProcess process;
        process.setProcessEnvironment(environment);
        process.setWorkingDirectory(folder());
        const QFileInfo program(qEnvironmentVariable("GLASSTABLE_WINDOW", "build/bin/glasstable")
                                + "-cli");
        QStringList seen = listing();
        process.start(program.absoluteFilePath(), QProcess::splitCommand(command));

        Moment now{0, 0};
        QElapsedTimer clock;
        clock.start();
        while (process.state() != QProcess::NotRunning && !process.waitForFinished(1)) {
            const QStringList earlier = std::exchange(seen, listing());
            now = {clock.elapsed(), now.changes + (seen == earlier ? 0 : 1)};
            if (now.milliseconds >= last.milliseconds || now.changes >= last.changes)
                process.kill();
        }
        return {process.exitStatus() == QProcess::CrashExit,
                process.exitCode(),
                process.readAllStandardOutput(),
                process.readAllStandardError(),
                now,
                filesIn(folder())};
    }

    AgentKit m_kit;
    QTemporaryDir m_home;
};

QTEST_GUILESS_MAIN(KilledCommandTest)
#include "killed_command_test.moc"
