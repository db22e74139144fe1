#include "ai/teaching/exercises/problem_set.h"
#include "app/platform/files.h"
#include "core/base/csv.h"
#include "core/base/strings.h"
#include "tests/app/command_runner.h"

#include <QDir>
#include <QDirIterator>
#include <QRegularExpression>
#include <QTemporaryDir>

#include <ranges>
#include <set>

using namespace glasstable;
using namespace glasstable::test;

namespace {

std::string rosterOfSixty()
{
    std::string roster = "Kecerdasan Buatan, kelas A\r\n\r\nNIM,Nama\r\n"
                         "1,José Müller\r\n2,\"Siregar, Dewi\"\r\n3,Budi\r\n4,Budi\r\n"
                         "5,=HYPERLINK(1)\r\n6,../../escape\r\n7,王芳\r\n8,@SUM(A1)\r\n";
    for (int number = 9; number <= 60; ++number)
        roster += std::to_string(number) + ",Student " + std::to_string(number) + "\r\n";
    return roster;
}

std::vector<CsvRow> csvAt(const QString& path)
{
    return readCsv(readTextFile(path.toStdString()), "csv");
}

QString savedGame(const QTemporaryDir& folder, const QString& game, const QString& seats)
{
    QString path = folder.filePath(game + ".glasstable");
    run("play " + game + " --seed 2 --out " + path + " --agent "
        + seats.split(' ').join(" --agent "));
    return path;
}

} // namespace

/// What a lecturer does from the command line.
class ClassTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aRosterOfSixtyIsSetAnsweredAndMarked()
    {
        const QTemporaryDir folder;
        const QString out = folder.filePath("week/one");
        QCOMPARE(run("assign - --seed 5 --out " + out, rosterOfSixty()).err, "");
        VERIFY_CONTAINS(run("assign - --out " + out, rosterOfSixty()).err, "exists already");

        int files = 0;
        for (QDirIterator each(folder.path(), QDir::Files, QDirIterator::Subdirectories);
             each.hasNext(); ++files) {
            const QString path = QDir(out).relativeFilePath(each.next());
            QVERIFY2(path.contains(QRegularExpression(
                         "^(index.csv|sets/[a-z0-9-]+.(json|html)|keys/[a-z0-9-]+.key.json)$")),
                     qPrintable(path));
        }
        QCOMPARE(files, 181);

        // Student 10 hands in nothing, 11 half a file, and 12 leaves the first exercise blank.
        QVERIFY(QDir().mkpath(folder.filePath("in")));
        std::set<std::string> problems;
        for (const CsvRow& row : csvAt(out + "/index.csv") | std::views::drop(1)) {
            const std::string text = readTextFile(out.toStdString() + "/" + row.cells[2]);
            QVERIFY(text.find("\"key\"") == std::string::npos);
            ProblemSet set =
                ProblemSet::fromFile(text, "set", ProblemSet::Form::Problems, catalog());
            for (std::size_t index = row.cells[0] == "12" ? 1 : 0; index < 4; ++index)
                set.answers[index] = keyOf(set.exercises[index]);
            for (const Exercise& exercise : set.exercises)
                problems.insert(exercise.problem->dump());
            const std::string answers = set.toFile(ProblemSet::Form::Answered);
            if (row.cells[0] != "10")
                writeFileSafely(folder.filePath("in/").toStdString() + set.code + ".json",
                                answers.substr(0, row.cells[0] == "11" ? 200 : std::string::npos));
        }
        QCOMPARE(problems.size(), 240U);

        const QString marks = folder.filePath("marks.csv");
        const Json counts =
            run("mark " + folder.filePath("in") + " --json --keys " + out + " --out " + marks)
                .json();
        QCOMPARE(counts.dump(), "{\"marked\":58,\"missing\":1,\"damaged\":1,\"duplicate\":0,"
                                "\"foreign\":0,\"conflict\":0}");
        const std::vector<CsvRow> rows = csvAt(marks);
        QCOMPARE(rows.size(), 61U);
        const auto line = [&](int row) { return join(std::span(rows[row].cells).first(4), "|"); };
        QCOMPARE(line(1), "1|José Müller|marked|100.0");
        QCOMPARE(line(2), "2|Siregar, Dewi|marked|100.0");
        QCOMPARE(line(3), "3|Budi|marked|100.0");
        QCOMPARE(line(4), "4|Budi|marked|100.0");
        QCOMPARE(line(5), "5|'=HYPERLINK(1)|marked|100.0");
        QCOMPARE(line(8), "8|'@SUM(A1)|marked|100.0");
        QCOMPARE(line(10), "10|Student 10|missing|");
        QCOMPARE(line(11), "11|Student 11|damaged|");
        QCOMPARE(line(12), "12|Student 12|marked|75.0");
        VERIFY_CONTAINS(rows[11].cells.back(), "cut short");
        VERIFY_CONTAINS(rows[12].cells.back(), "Exercise 1 was not attempted.");
    }

    void aRosterReadsTheSameHoweverItWasSaved()
    {
        for (const char* text : {"id,name\n7,\"Ayu, S.\"\n", "ID;NAME;\r\n;;\r\n 7 ; Ayu, S. ;\r\n",
                                 "Class list\n\nNIM\tNama Lengkap\n7\tAyu, S."}) {
            const std::vector<Student> roster = readRoster(text, "roster").students;
            QCOMPARE(roster.size(), 1U);
            QCOMPARE(roster[0].id + "|" + roster[0].name, "7|Ayu, S.");
        }
        VERIFY_CONTAINS(refusalOf([] { readRoster("id,name\n1,A\n2,B\n7,Ayu, S.\n", "r"); }),
                        "line 4");
        VERIFY_CONTAINS(refusalOf([] { readRoster("Ayu\nBudi\n", "r"); }), "line of headings");
    }

    void worksheetsArePrintedWithTheKeysApart()
    {
        const QTemporaryDir folder;
        QCOMPARE(run("assign - --pdf --language id --out " + folder.path(), "nama\nAyu\n").err, "");
        for (const char* part : {"/sets", "/keys"}) {
            const QFileInfoList sheets = QDir(folder.path() + part).entryInfoList({"*.pdf"});
            QCOMPARE(sheets.size(), 1);
            QVERIFY(sheets[0].size() > 10'000);
        }
    }

    void everyInspectorIsExportedWithoutADisplay_data()
    {
        QTest::addColumn<QString>("game");
        QTest::addColumn<QString>("seats");
        QTest::newRow("tree") << "triad"
                              << "alphabeta alphabeta";
        QTest::newRow("table") << "triad"
                               << "solver solver";
        QTest::newRow("mcts") << "kartu100"
                              << "mcts:playouts=50 mcts:playouts=50";
        QTest::newRow("candidates") << "kartu100"
                                    << "saver saver";
        QTest::newRow("population") << "capsa"
                                    << "genetic genetic";
        QTest::newRow("grid") << "tolak"
                              << "tpk tpk";
        QTest::newRow("beliefs") << "bang"
                                 << "genetic genetic genetic genetic";
        QTest::newRow("bayes") << "bang"
                               << "genetic genetic genetic genetic";
    }

    void everyInspectorIsExportedWithoutADisplay()
    {
        QFETCH(QString, game);
        QFETCH(QString, seats);
        const QTemporaryDir folder;
        const QString source = savedGame(folder, game, seats);
        const auto exported = [&](const QString& format, const QString& flags) {
            const QString path = folder.filePath("figure." + format);
            QFile::remove(path);
            run("export " + source + " --trace " + QTest::currentDataTag() + flags + " --out "
                + path);
            QFile file(path);
            return file.open(QFile::ReadOnly) ? file.readAll() : QByteArray();
        };
        for (const auto& [format, mark] :
             {std::pair("svg", "<svg"), {"png", "PNG"}, {"pdf", "%PDF"}, {"csv", ","}}) {
            const QByteArray solved = exported(format, "");
            const QByteArray blank = exported(format, " --blank");
            QVERIFY2(solved.left(200).contains(mark) && blank.left(200).contains(mark), format);
            QVERIFY2(solved != blank, format);
        }
    }

    void graphvizReadsATree()
    {
        const QString figureOne =
            "export --tree \"(((-1 3) (5 9)) ((-6 -4) (7 8)))\" --out - --format dot";
        for (const QString& flags : {QString(), QString(" --blank"), QString(" --step 9")}) {
            QProcess dot;
            dot.start("dot", {"-Tplain"});
            dot.write(QByteArray::fromStdString(run(figureOne + flags).out));
            dot.closeWriteChannel();
            QVERIFY(dot.waitForFinished(120'000));
            QCOMPARE(dot.readAllStandardError(), "");
            const QByteArray drawn = dot.readAllStandardOutput();
            QCOMPARE(drawn.count("\nedge "), drawn.count("\nnode ") - 1);
            if (flags.isEmpty())
                QCOMPARE(drawn.count("\nnode "), 13);
        }
    }

    void shardsMergeToTheWholeRun()
    {
        for (const QString& arena :
             {QString("arena triad --agent greedy --agent random --games 41 --seed 3"),
              QString("arena bang --role outlaw=blind --players 5 --games 4 --seed 3")}) {
            std::vector<std::string> shards;
            for (const char* part : {"5/5", "2/5", "1/5", "4/5", "3/5"})
                shards.push_back(run(arena + " --jobs 1 --shard " + part).out);
            QCOMPARE(run("merge - --json", join(shards, "")).out,
                     run(arena + " --json --jobs 3").out);
            QCOMPARE(run("merge -", join(shards, "")).out, run(arena).out);

            VERIFY_CONTAINS(run("merge -", shards[0] + shards[2]).err, "missing: 2, 3, 4");
            VERIFY_CONTAINS(run("merge -", shards[0] + shards[0]).err, "given twice");
            VERIFY_CONTAINS(run("merge -", shards[0] + run(arena + "1 --shard 1/5").out).err,
                            "run.seed: This shard belongs to a different run");
        }
        VERIFY_CONTAINS(run("arena triad --agent random --players 2 --games 9 --shard 1/2").err,
                        "needs --seed");
        VERIFY_CONTAINS(
            run("arena triad --agent random --players 2 --games 9 --seed 1 --shard 0/2").err,
            "from 1 to N");
        QCOMPARE(run("merge --json " + asQString(sourcePath("tests/samples/shards-v1.jsonl")))
                     .json()
                     .value("games", 0),
                 10);
    }

    void theLessonCommandFailsOnAFactThatDoesNotHold()
    {
        const std::string text = readTextFile(sourcePath("tests/samples/lesson-v1.json"));
        QCOMPARE(run("lesson -", text).status, 0);
        const Run wrong =
            run("lesson -", asQString(text).replace("\"is\": 3", "\"is\": 4").toStdString());
        QCOMPARE(wrong.status, 1);
        VERIFY_CONTAINS(wrong.out, "the algorithm gives 3");
    }

    void aSceneIsIndentedUnlessAProgramReadsIt()
    {
        const std::string text = readTextFile(sourcePath("tests/samples/lesson-v1.json"));
        QVERIFY(run("lesson - --scene small", text).out.starts_with("{\n  \"move\""));
        QVERIFY(run("lesson - --scene small --json", text).out.starts_with("{\"move\""));
    }
};

QTEST_GUILESS_MAIN(ClassTest)
#include "class_test.moc"
