#include "app/platform/output_file.h"
#include "tests/app/command_runner.h"

#include <QDir>
#include <QTemporaryDir>

#include <cstdio>

using namespace glasstable;
using namespace glasstable::test;

/// The one rule for replacing a file, and the commands that follow it.
class OutputTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init() { m_folder = std::make_unique<QTemporaryDir>(); }

    void whatAFileHeldIsKeptOnce()
    {
        writeFileSafely(path("marks.csv"), "by hand");
        OutputFile output(path("marks.csv"));
        VERIFY_CONTAINS(output.write("first").english(), "marks.backup-1.csv");
        QVERIFY(output.write("second").isEmpty());
        QVERIFY(OutputFile(path("marks.csv")).write("second").isEmpty());
        writeFileSafely(path("marks.csv"), "from elsewhere");
        output.write("third");
        QCOMPARE(readTextFile(path("marks.backup-1.csv")), "by hand");
        QCOMPARE(readTextFile(path("marks.backup-2.csv")), "from elsewhere");
        QVERIFY(OutputFile::opened(path("marks.csv")).write("fourth").isEmpty());
        QCOMPARE(files(), "marks.backup-1.csv marks.backup-2.csv marks.csv");
    }

    void aFileMayHaveTheLongestName()
    {
        const std::string name = std::string(251, 'm') + ".csv";
        writeFileSafely(path(name.c_str()), "marks");
        QCOMPARE(readTextFile(path(name.c_str())), "marks");
    }

    void anInputIsNotReplacedUnderAnyName()
    {
        const std::vector<std::filesystem::path> inputs{path("input")};
        writeFileSafely(inputs[0], "precious");
        std::filesystem::create_symlink(inputs[0], path("soft"));
        std::filesystem::create_hard_link(inputs[0], path("hard"));
        for (const char* name : {"input", "./input", "soft", "hard"})
            VERIFY_CONTAINS(refusalOf([&] { OutputFile(path(name), inputs).write(""); }), "inputs");
        VERIFY_CONTAINS(refusalOf([&] { OutputFile(path("no/file")).write(""); }), "not exist");
        VERIFY_CONTAINS(refusalOf([&] { OutputFile(path(".")).write(""); }), "is a folder");
    }

    void aRedirectedStreamIsAppendedTo()
    {
        writeFileSafely(path("log"), "earlier\n");
        std::FILE* log = std::fopen(path("log").c_str(), "a");
        const Run played = run(
            QString("play triad --agent random --agent random --out /dev/fd/%1").arg(fileno(log)));
        QCOMPARE(std::fclose(log), 0);
        QCOMPARE(played.err, "");
        QVERIFY(readTextFile(path("log")).starts_with("earlier\n{"));
        QCOMPARE(files(), "log");
    }

    void noCommandReplacesItsInput()
    {
        const std::string cards = run("cards").out;
        const std::string position = "{\"game\": \"triad\", \"position\": {}}";
        const std::vector<std::pair<QString, std::string>> commands{
            {"exercise --case %1 --out %1", position},
            {"export %1 --format csv --out %1", position},
            {"export %1 --format svg --out %1", position},
            {"play triad --agent random --agent random --rule cards=%1 --out %1", cards},
            {"play triad --agent random --agent \"exec:python3 '%1'\" --out %1", "pass"}};
        for (const auto& [command, input] : commands) {
            writeFileSafely(path("input"), input);
            VERIFY_CONTAINS(run(command.arg(asQString(path("input")))).err, "one of the inputs");
            QCOMPARE(readTextFile(path("input")), input);
        }
    }

    void trainWritesAPolicyButNeverOverItsOpponents()
    {
        const QString train = QString("train tictactoe --games 50 --json --out %1 --agent ")
                                  .arg(asQString(path("p")));
        const Json report = run(train + "random").json();
        QCOMPARE(report["games"].get<int>(), 50);
        QCOMPARE(report["curve"].back()["games"].get<int>(), 50);
        const std::string policy = readTextFile(path("p"));
        VERIFY_CONTAINS(run(train + "learned:file=" + asQString(path("p"))).err,
                        "one of the inputs");
        VERIFY_CONTAINS(run(train + "random --epsilon 2").err, "--epsilon must be");
        QCOMPARE(readTextFile(path("p")), policy);
        QCOMPARE(files(), "p");
    }

    void everyCommandKeepsWhatItReplaces()
    {
        for (const auto& [command, ending] :
             {std::pair<QString, std::string>("exercise tree", "json"),
              {"exercise tree", "pdf"},
              {"export --tree \"(1 2)\"", "dot"},
              {"export --tree \"(1 2)\"", "svg"},
              {"play triad --agent random --agent random", "glasstable"}}) {
            writeFileSafely(path("out." + ending), "precious");
            const Run done = run(command + " --out " + asQString(path("out." + ending)));
            VERIFY_CONTAINS(done.err, asQString("out.backup-1." + ending));
            QCOMPARE(readTextFile(path("out.backup-1." + ending)), "precious");
            QVERIFY(std::filesystem::file_size(path("out." + ending)) > 100);
        }
    }

    void playSaysWhenTracesDoNotFitInTheFile()
    {
        writeFileSafely(path("wordy.py"),
                        "import json, sys\n"
                        "for request in map(json.loads, sys.stdin):\n"
                        "    move = request['moves'][0]\n"
                        "    rows = [{'move': move, 'score': 1}]\n"
                        "    trace = {'kind': 'table', 'rows': rows, 'padding': 'x' * 5000000}\n"
                        "    answer = {'id': request['id'], 'move': move, 'traces': [trace]}\n"
                        "    print(json.dumps(answer), flush=True)\n");
        const Run played = run(QString("play triad --seed 1 --time-limit 0 --agent \"exec:python3 "
                                       "%1\" --agent random --out %2")
                                   .arg(asQString(path("wordy.py")), asQString(path("game"))));
        QCOMPARE(played.status, 0);
        VERIFY_CONTAINS(played.err, "16 MiB");
    }

    void aFailedAssignCanBeRunAgain()
    {
        const QString assign = "assign - --kinds tree --out " + asQString(path("week"));
        const QByteArray window = qgetenv("GLASSTABLE_WINDOW");
        qputenv("GLASSTABLE_WINDOW", path("absent").c_str());
        const Run failed = run(assign + " --pdf", "Name\nAyu\n");
        qputenv("GLASSTABLE_WINDOW", window);
        QCOMPARE(failed.status, 2);
        QCOMPARE(files(), "");

        // A run that is killed leaves its unfinished folder behind.
        std::filesystem::create_directories(path("week/.glasstable-unfinished/sets/stale"));
        QCOMPARE(run(assign, "Name\nAyu\n").err, "");
        QCOMPARE(files("week"), ".glasstable-assignment.json index.csv keys sets");
        QCOMPARE(files("week/sets").count(".json"), 1);
        QVERIFY(!files("week/sets").contains("stale"));
    }

private:
    std::string path(const std::string& name) const
    {
        return m_folder->filePath(asQString(name)).toStdString();
    }

    QString files(const std::string& folder = ".") const
    {
        return QDir(asQString(path(folder)))
            .entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot)
            .join(' ');
    }

    std::unique_ptr<QTemporaryDir> m_folder;
};

QTEST_GUILESS_MAIN(OutputTest)
#include "output_test.moc"
