#include "tests/app/class_folder.h"

#include <QRegularExpression>
#include <QTemporaryDir>

using namespace glasstable;
using namespace glasstable::test;

namespace {

QFileInfoList pages()
{
    return QDir(asQString(sourcePath("docs"))).entryInfoList({"*.md"})
           + QDir(asQString(sourcePath(""))).entryInfoList({"*.md"});
}

QString textOf(const QFileInfo& page)
{
    return asQString(readTextFile(page.filePath().toStdString()));
}

QStringList captured(const QString& pattern, const QString& text)
{
    QStringList found;
    for (const QRegularExpressionMatch& match : QRegularExpression(pattern).globalMatch(text))
        found << match.captured(1);
    return found;
}

QStringList anchorsOf(const QFileInfo& page)
{
    QStringList anchors;
    for (const QString& heading : captured("(?m)^#+ (.*)$", textOf(page)))
        anchors << heading.toLower().remove(QRegularExpression("[^\\w -]")).replace(' ', '-');
    return anchors;
}

/// What the manual takes its reader to have already.
const char* const readersFiles = "ln -s \"$GLASSTABLE_SOURCE_DIR/tests\" tests\n"
                                 "cp tests/samples/roster.csv .\n"
                                 "mkdir handed-in submissions\n"
                                 "glasstable-cli starter .\n"
                                 "sed s/max/min/ my_agent.py >submissions/ayu.py\n"
                                 "head -n 2 tests/cases/triad-ff8.jsonl >tests.jsonl\n"
                                 "head -n 1 tests.jsonl | glasstable-cli request - >request.json\n";

} // namespace

class ManualTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyCommandRuns_data()
    {
        QTest::addColumn<QString>("commands");
        for (const QFileInfo& page : pages()) {
            // The others build or install the project. CI is the test of the first.
            QString commands = captured("(?s)```sh\n(.*?)```", textOf(page)).join("");
            commands.remove(
                QRegularExpression("(?m)^(\\./run|sudo|cmake|tar|\\./glasstable-)\\b.*\n"));
            if (!commands.isEmpty())
                QTest::newRow(qPrintable(page.fileName())) << commands;
        }
    }

    void everyCommandRuns()
    {
        QFETCH(QString, commands);
        if (!whyNoSandbox().empty())
            commands.replace(QRegularExpression("glasstable-cli (grade|league) "),
                             "glasstable-cli \\1 --no-sandbox ");
        const QTemporaryDir folder;
        const QFileInfo window(qEnvironmentVariable("GLASSTABLE_WINDOW", "build/bin/glasstable"));
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("PATH", window.absolutePath() + ":" + environment.value("PATH"));
        environment.insert("GLASSTABLE_SOURCE_DIR", QDir(asQString(sourcePath(""))).absolutePath());
        environment.insert("XDG_DATA_HOME", folder.path());
        environment.insert("PARALLEL_HOME", folder.path());
        QProcess shell;
        shell.setProcessEnvironment(environment);
        shell.setWorkingDirectory(folder.path());
        shell.setStandardInputFile(QProcess::nullDevice());
        shell.start("bash", {"-exo", "pipefail", "-c", readersFiles + commands});
        QVERIFY(shell.waitForFinished(600'000));
        QVERIFY2(shell.exitCode() == 0, shell.readAllStandardError().right(900));
    }

    void everyWayToCallRunExists()
    {
        const QString script = asQString(readTextFile(sourcePath("run")));
        for (const QFileInfo& page : pages()) {
            for (const QString& command : captured("\\./run ([a-z][a-z-]*)", textOf(page)))
                QVERIFY2(script.contains(QRegularExpression("(?m)^" + command + "[) ]")),
                         qPrintable(command));
        }
    }

    void everyCommandIsDescribed()
    {
        const QString help = asQString(run("--help").out).section("Subcommands:", 1);
        const QStringList commands = captured("(?m)^  ([a-z]+) ", help);
        QVERIFY(commands.size() > 15);
        const QString page = asQString(readTextFile(sourcePath("docs/command-line.md")));
        for (const QString& command : commands)
            QVERIFY2(page.contains("| `" + command + " "), qPrintable(command));
    }

    void everyLinkLeadsSomewhere()
    {
        for (const QFileInfo& page : pages()) {
            for (const QString& link : captured("\\]\\(([^)]+)\\)", textOf(page))) {
                const QString path = link.section('#', 0, 0);
                const QString anchor = link.section('#', 1);
                const QFileInfo target = path.isEmpty() ? page : QFileInfo(page.dir(), path);
                QVERIFY2(target.exists()
                             && (anchor.isEmpty() || anchorsOf(target).contains(anchor)),
                         qPrintable(page.fileName() + ": " + link));
            }
        }
    }
};

QTEST_GUILESS_MAIN(ManualTest)
#include "manual_test.moc"
