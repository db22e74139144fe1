#include "app/grading/class_marking.h"
#include "tests/app/class_folder.h"

#include <QStringEncoder>

#include <fmt/format.h>

#include <fstream>

using namespace glasstable;
using namespace glasstable::test;

namespace {

namespace fs = std::filesystem;

constexpr int classSize = 120;
// What some of the class do. Everyone else hands in right answers.
enum Part : std::uint8_t { Ayu, OtherAyu, Resubmits, Absent, Damages, LeavesBlank };

std::string bytesOf(const std::string& path)
{
    std::ostringstream bytes;
    bytes << std::ifstream(path, std::ios::binary).rdbuf();
    return bytes.str();
}

std::pair<std::string, std::string> firstAndLastName(int student)
{
    const std::array first{"Budi", "Citra", "Dewi", "Eko",  "Fajar", "Gita",
                           "Hadi", "Indah", "Joko", "Lina", "Made",  "Nina"};
    const std::array last{"Santoso", "Wijaya", "Hartono", "Kusuma",  "Nugroho",
                          "Pratama", "Rahman", "Siregar", "Tanjung", "Utomo"};
    if (student <= OtherAyu)
        return {"Ayu", "Lestari"};
    return {first.at(student % first.size()), last.at(student / first.size())};
}

/// A folder with a roster, the homework that was set from it, and the answers.
class Course {
public:
    std::string path(const std::string& name) const { return m_folder.path(name); }

    void write(const std::string& name, const std::string& bytes) const
    {
        fs::create_directories(fs::path(path(name)).parent_path());
        std::ofstream(path(name), std::ios::binary) << bytes;
    }

    /// In the command, @ stands for the folder.
    Run run(const QString& command) const
    {
        return test::run(QString(command).replace('@', asQString(path(""))));
    }

    Run assign(const std::string& roster, const QString& options = "--kinds tree --seed 1")
    {
        write("roster.csv", roster);
        Run assigned = run("assign @roster.csv --out @week " + options);
        if (assigned.status == 0)
            m_keys = readKeys(filesUnder(path("week")), catalog());
        return assigned;
    }

    const std::vector<ProblemSet>& keys() const { return m_keys; }

    std::string answers(int student, bool isRight = true, int day = 1) const
    {
        ProblemSet set = m_keys.at(student);
        if (isRight)
            std::ranges::transform(set.exercises, set.answers.begin(), keyOf);
        set.saved = parseSaveTime(fmt::format("2020-01-0{}T10:00:00Z", day));
        return set.toFile(ProblemSet::Form::Answered);
    }

    /// Writes the class's answers into the zip file "download.zip", under a course site's names.
    void handIn(const std::function<std::string(int student, int attempt)>& nameOf) const
    {
        for (int student = 0; student < classSize; ++student) {
            const bool isRight =
                student != OtherAyu && student != Resubmits && student != LeavesBlank;
            const std::string text = answers(student, isRight);
            if (student != Absent)
                write("in/" + nameOf(student, 0), student == Damages ? text.substr(0, 200) : text);
        }
        write("in/" + nameOf(Resubmits, 1), answers(Resubmits, true, 2));
        python("shutil.make_archive('download', 'zip', 'in')");
    }

    void python(const QString& code) const
    {
        QCOMPARE(QProcess::execute("python3", {"-c",
                                               "import os, shutil, struct, sys, zipfile\n"
                                               "os.chdir(sys.argv[1])\n"
                                                   + code,
                                               asQString(path(""))}),
                 0);
    }

    /// Marks the folder "in", and returns the filled copy of this gradebook, or else the error.
    std::string fill(const std::string& gradebook, const QString& options) const
    {
        write("gradebook.csv", gradebook);
        const Run marked =
            run("mark @in --keys @week --gradebook @gradebook.csv --out @filled.csv " + options);
        return marked.status == 0 ? bytesOf(path("filled.csv")) : marked.err;
    }

private:
    AgentKit m_folder;
    std::vector<ProblemSet> m_keys;
};

/// The cell that a student should end with, given the cells for full marks, none, and no change.
std::string expectedCell(int student, const char* full, const char* zero, const char* old)
{
    if (student == Absent || student == Damages)
        return old;
    return student == OtherAyu || student == LeavesBlank ? zero : full;
}

std::string canvasExport(const std::function<std::string(int)>& cell, bool isReversed)
{
    std::string file =
        "Student,ID,SIS User ID,SIS Login ID,Section,Quiz (70),Week 3 (71),Final Score\n"
        ",,,,,,Manual Posting,\n"
        "    Points Possible,,,,,5.00,10.00,(read only)\n";
    for (int row = 0; row < classSize; ++row) {
        const int student = isReversed ? classSize - 1 - row : row;
        const auto [first, last] = firstAndLastName(student);
        file += fmt::format("\"{}, {}\",{},U{:03},user{},AI-1,4.50,{},90.00\n", last, first,
                            500 + student, student, student, cell(student));
    }
    return file + "\"Student, Test\",999,," + std::string(40, 'a') + ",AI-1,,,\n";
}

std::string moodleWorksheet(const std::function<std::string(int)>& cell)
{
    std::string file = "\xEF\xBB\xBFIdentifier,\"Full name\",\"Email address\",Status,Grade,"
                       "\"Maximum Grade\",\"Last modified (grade)\",\"Feedback comments\"\r\n";
    for (int student = 0; student < classSize; ++student) {
        const auto [first, last] = firstAndLastName(student);
        file += fmt::format("\"Participant {}\",\"{} {}\",s{}@example.org,Submitted,{},\"20,00\",-,"
                            "\"See \"\"me\"\",\r\nplease\"\r\n",
                            100 + student, first, last, student, cell(student));
    }
    return file;
}

const std::string smallRoster = "NIM,Nama\n0131,Ayu Lestari\n0132,Ayu Lestari\n0133,Budi <b>Eko\n";

} // namespace

/// From a course site's class list to its filled gradebook.
class GradebookTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    // Most tests do without the sets' web pages, which another program draws.
    void initTestCase() { qputenv("GLASSTABLE_WINDOW", "absent"); }

    void aCanvasClassGoesFromRosterToGradebook()
    {
        Course course;
        QCOMPARE(course.assign(canvasExport([](int) { return ""; }, false)).status, 0);
        course.handIn([](int student, int attempt) {
            const auto [first, last] = firstAndLastName(student);
            return fmt::format("{}_{}_{}_answers{}.json", lowerCase(last + first), 500 + student,
                               9000 + 2 * student + attempt, attempt == 0 ? "" : "-1");
        });
        // A later export has another order, and some marks already.
        course.write("later.csv", canvasExport([](int) { return "3.00"; }, true));
        const Run marked = course.run(
            "mark @download.zip --keys @week --gradebook @later.csv "
            "--column \"Week 3\" --replace-marks --out @filled.csv --feedback @notes --json");
        QCOMPARE(bytesOf(course.path("filled.csv")),
                 canvasExport([](int each) { return expectedCell(each, "10.00", "0.00", "3.00"); },
                              true));
        const Json result = marked.json();
        QCOMPARE(result["marked"].get<int>(), 118);
        for (const char* status : {"missing", "damaged", "duplicate"})
            QCOMPARE(result[status].get<int>(), 1);
        QCOMPARE(result["gradebook"]["unchanged"].size(), 2U);
        VERIFY_CONTAINS(marked.err, "(U003) was not changed. No answer file was handed in.");
        VERIFY_CONTAINS(marked.err,
                        "(U004) was not changed. The file that was handed in could not");
        QCOMPARE(result["first_mistakes"][0]["students"].get<int>(), 2);
        QCOMPARE(filesUnder(course.path("notes")).size(), classSize + 1U);
        VERIFY_CONTAINS(readTextFile(course.path("notes/summary.feedback.html")), "<td>1: ");
    }

    void aMoodleClassGoesFromRosterToGradebook()
    {
        Course course;
        QCOMPARE(course.assign(moodleWorksheet([](int) { return ""; })).status, 0);
        course.handIn([](int student, int attempt) {
            const auto [first, last] = firstAndLastName(student);
            return fmt::format("{} {}_{}_assignsubmission_file/answers{}.json", first, last,
                               100 + student, attempt);
        });
        const Run marked = course.run("mark @download.zip --keys @week --gradebook @roster.csv "
                                      "--column Grade --out @filled.csv");
        QCOMPARE(bytesOf(course.path("filled.csv")), moodleWorksheet([](int each) {
                     return expectedCell(each, "\"20,00\"", "\"0,00\"", "");
                 }));
        VERIFY_CONTAINS(marked.out, "118 of 120. The marks are out of 20.");
    }

    void aGradebookKeepsItsForm_data()
    {
        QTest::addColumn<QString>("form");
        QTest::addColumn<QString>("options");
        QTest::addColumn<QString>("old");
        QTest::addColumn<QString>("mark");
        QTest::newRow("semicolons") << "sep=;\r\nNIM;Nama;W\r\n0132;Ayu Lestari;%1\r\n"
                                    << "--points 7,5"
                                    << ""
                                    << "7,5";
        QTest::newRow("tabs and returns") << "Nama\tNIM\tW\rAyu Lestari\t0132\t%1"
                                          << ""
                                          << "-"
                                          << "100";
        QTest::newRow("all quoted") << "\"NIM\",\"Nama\",\"W\"\n\"0132\",\"Ayu Lestari\",\"%1\"\n"
                                    << "--points 5 --replace-marks"
                                    << "1.0"
                                    << "5.0";
        QTest::newRow("short row") << "NIM,Nama,V,W\n0132,Ayu Lestari%1\n"
                                   << ""
                                   << ""
                                   << ",,100";
        QTest::newRow("lost zeros") << "NIM,Nama,W\n131,Ayu Lestari,\n132,Ayu Lestari,%1\n"
                                    << ""
                                    << ""
                                    << "100";
        QTest::newRow("new name") << "NIM,Nama,W\n0132,Siti Rahma,%1\n"
                                  << ""
                                  << ""
                                  << "100";
        QTest::newRow("no names") << "ID number,W\n0131,\n0132,%1\n"
                                  << ""
                                  << ""
                                  << "100";
        QTest::newRow("namesake") << "NIM,Nama,W\n0999,Ayu Lestari,%1\n0133,Budi Eko,\n"
                                  << ""
                                  << ""
                                  << "";
        QTest::newRow("excused") << "NIM,Nama,W\n0132,Ayu Lestari,%1\n"
                                 << ""
                                 << "EX"
                                 << "EX";
        QTest::newRow("moved column") << "W,Student,ID\n8,Points Possible,\n%1,Ayu Lestari,0132\n"
                                      << ""
                                      << ""
                                      << "8";
        QTest::newRow("full-width id") << "NIM,Nama,W\n\uff10\uff11\uff13\uff12,Ayu Lestari,%1\n"
                                       << ""
                                       << ""
                                       << "100";
        QTest::newRow("an assignment with ID in its name")
            << "NIM,Nama,ID search: W\n0132,Ayu Lestari,%1\n"
            << "--replace-marks"
            << "87.5"
            << "100.0";
        QTest::newRow("semicolons in a heading")
            << "NIM,Nama,W (trees; bounds; cuts)\n0132,Ayu Lestari,%1\n"
            << "--points 7.5"
            << ""
            << "7.5";
        QTest::newRow("Blackboard")
            << "Student ID,Name,W [Total Pts: 15 Score] |7\n0132,Ayu Lestari,%1\n"
            << ""
            << ""
            << "15";
    }

    void aGradebookKeepsItsForm()
    {
        QFETCH(QString, form);
        QFETCH(QString, options);
        QFETCH(QString, old);
        QFETCH(QString, mark);
        Course course;
        course.assign(smallRoster);
        course.write("in/a.json", course.answers(OtherAyu));
        QCOMPARE(course.fill(form.arg(old).toStdString(), "--column w " + options),
                 form.arg(mark).toStdString());
        const auto inUtf16 = [](const QString& text) {
            const QByteArray bytes = QStringEncoder(QStringEncoder::Utf16LE)(text);
            return "\xFF\xFE" + bytes.toStdString();
        };
        QVERIFY(course.fill(inUtf16(form.arg(old)), "--column w " + options)
                == inUtf16(form.arg(mark)));
    }

    void aMarkThatWasGivenByHandIsKeptUnlessTheLecturerSaysOtherwise()
    {
        Course course;
        course.assign(smallRoster);
        course.write("in/a.json", course.answers(Ayu));
        const QString book = "NIM,Nama,W\n0131,Ayu Lestari,%1\n";
        for (const char* earlier : {"95", "0", "B+"}) {
            const std::string marked = book.arg(earlier).toStdString();
            QCOMPARE(course.fill(marked, "--column W"), marked);
            VERIFY_CONTAINS(
                course.run("mark @in --keys @week --gradebook @gradebook.csv --column W --out -")
                    .err,
                QString("Ayu Lestari (0131) was not changed. It already has the mark %1, and the "
                        "new mark is 100.")
                    .arg(earlier));
            QCOMPARE(course.fill(marked, "--column W --replace-marks"),
                     book.arg(100).toStdString());
        }
        for (const char* noOtherMark : {"-", "Needs Grading", "100"})
            QCOMPARE(course.fill(book.arg(noOtherMark).toStdString(), "--column W"),
                     book.arg(100).toStdString());
    }

    void aWrongGradebookOrColumnIsRefused()
    {
        Course course;
        course.assign(smallRoster);
        course.write("in/a.json", course.answers(Ayu));
        const std::string book = "NIM,Nama,W (1),W (2)\n0131,Ayu Lestari,,\n";
        VERIFY_CONTAINS(course.fill(book, "--column X"), "are \"W (1)\", \"W (2)\".");
        VERIFY_CONTAINS(course.fill(book, "--column NIM"), "No column for marks");
        VERIFY_CONTAINS(course.fill("NIM,Nama\n0131,Ayu Lestari\n", "--column W"),
                        "add an empty column");
        VERIFY_CONTAINS(course.fill(book, "--column W"), "Several columns");
        VERIFY_CONTAINS(course.fill(book, "--column W --points 0"), "above 0");
        VERIFY_CONTAINS(course.fill(book, ""), "give both");
        VERIFY_CONTAINS(course.fill("Nama,W\nAyu Lestari,\n", "--column W"),
                        "None of the students");
        VERIFY_CONTAINS(
            course.fill("Student,ID,W\nPoints Possible,,#REF!\nAyu Lestari,0131,\n", "--column W"),
            "\"#REF!\" as the points");
        VERIFY_CONTAINS(
            course.fill("NIM;Nama;W;Notes, if any\n0131;Ayu Lestari\n", "--column W --points 7,5"),
            "which character separates");
        QVERIFY(!fs::exists(course.path("filled.csv")));
        course.write("book.csv", book);
        VERIFY_CONTAINS(course
                            .run("mark @in --keys @week --gradebook @book.csv --column \"W (1)\" "
                                 "--out @book.csv")
                            .err,
                        "one of the inputs");
    }

    void aSemicolonRosterAlsoGetsASheetWithDecimalCommas()
    {
        Course course;
        course.assign("NIM;Nama\n1.10;Lestari, Ayu\n1.20;Budi\nA3;Citra\n");
        course.write("in/a.json", course.answers(Ayu));
        for (int time = 0; time < 2; ++time)
            QCOMPARE(course.run("mark @in --keys @week --out @in/marks.csv").out.find("damaged"),
                     std::string::npos);
        VERIFY_CONTAINS(bytesOf(course.path("in/marks.csv")),
                        "1.10,\"Lestari, Ayu\",marked,100.0,");
        const std::string local = bytesOf(course.path("in/marks.decimal-comma.csv"));
        VERIFY_CONTAINS(local, "1.10;\"Lestari, Ayu\";marked;100,0;100,0;a.json;\r\n");
        QCOMPARE(course.run("mark @in/ --keys @week --out @in/marks.csv --decimal-comma").status,
                 0);
        QCOMPARE(bytesOf(course.path("in/marks.csv")), local);
    }

    void aLateStudentChangesNobodyElsesSet()
    {
        Course course;
        course.assign(smallRoster, "--kinds tree,greedy --count 2 --level easy");
        std::map<fs::path, std::string> before;
        for (const fs::path& file : filesUnder(course.path("week")))
            before[file] = bytesOf(file);
        VERIFY_CONTAINS(course.assign(smallRoster, "").err, "a set for every student");
        const std::string longer = "NIM,Nama\n0100,Ayu Lestari\n" + smallRoster.substr(9);
        VERIFY_CONTAINS(course.assign(longer, "--kinds tpk").err, "other exercises");
        QCOMPARE(course.assign(longer, "--json").json()["added"].get<int>(), 1);
        // A folder from before there was a record, and a roster of only the late student.
        fs::remove(course.path("week/.glasstable-assignment.json"));
        QCOMPARE(course.assign("NIM,Nama\n0101,Ayu Lestari\n", "").status, 0);

        for (const auto& [file, bytes] : before)
            QVERIFY(file.filename() == "index.csv" ? bytesOf(file).starts_with(bytes)
                                                   : bytesOf(file) == bytes);
        std::set<std::string> problems;
        for (const ProblemSet& key : course.keys()) {
            for (const Exercise& exercise : key.exercises)
                problems.insert(exercise.problem->dump());
        }
        QCOMPARE(problems.size(), 5U * 4);
        QCOMPARE(course.keys().back().student.id, "0101");
        QCOMPARE(readCsv(readTextFile(course.path("week/index.csv")), "index").size(), 6U);
        VERIFY_CONTAINS(
            course.assign("Email,Nama\na@x.org,Ayu Lestari\nb@x.org,Ayu Lestari\n", "").err,
            "under other ids");
    }

    void anAssignThatWasKilledAtItsLastStepIsCompleted()
    {
        Course course;
        course.assign(smallRoster);
        fs::create_directory(course.path("week/.glasstable-ready"));
        fs::rename(course.path("week/index.csv"), course.path("week/.glasstable-ready/index.csv"));
        QCOMPARE(course.assign(smallRoster + "0134,Citra\n").status, 0);
        QCOMPARE(course.keys().size(), 4U);
    }

    void aSettledConflictIsRememberedUntilANewFileComes()
    {
        Course course;
        course.assign(smallRoster);
        course.write("in/a.json", course.answers(Ayu, true));
        course.write("in/b.json", course.answers(Ayu, false));
        const auto sheet = [&](const QString& options = {}) {
            return course.run("mark @in --keys @week --out - " + options).out;
        };
        VERIFY_CONTAINS(sheet(), "0131,Ayu Lestari,conflict,,");
        VERIFY_CONTAINS(sheet("--use b.json"), "0131,Ayu Lestari,marked,0.0,");
        VERIFY_CONTAINS(sheet("--use @in/a.json"), "0131,Ayu Lestari,marked,100.0,");
        fs::rename(course.path("in/a.json"), course.path("in/c.json"));
        VERIFY_CONTAINS(sheet(), "0131,Ayu Lestari,marked,100.0,100.0,c.json");
        QCOMPARE(course.run("mark @in --keys @week --out - --use x.json").status, 2);
        course.write("in/d.json", course.answers(Ayu, false, 2));
        VERIFY_CONTAINS(sheet(), "0131,Ayu Lestari,conflict,,");
    }

    void feedbackShowsEachMistakeAsText()
    {
        Course course;
        course.assign(smallRoster);
        ProblemSet set = course.keys()[2];
        const Blank& blank = set.exercises[0].blanks.front();
        set.answers[0] = keyOf(set.exercises[0]);
        set.answers[0][blank.id] = "<script>";
        course.write("in/a.json", set.toFile(ProblemSet::Form::Answered));
        for (int time = 0; time < 2; ++time) {
            const Run marked =
                course.run("mark @in --keys @week --out @m.csv --feedback @in/notes");
            VERIFY_CONTAINS(marked.out, "1 tree: " + asQString(blank.topic));
            QVERIFY(marked.out.find("damaged") == std::string::npos);
        }
        const std::string page = bytesOf(course.path("in/notes/" + set.code + ".feedback.html"));
        VERIFY_CONTAINS(page, "Feedback for Budi &lt;b&gt;Eko");
        VERIFY_CONTAINS(page, "<td>&lt;script&gt;</td>\n<td>" + asQString(blank.key) + "</td>");
        QVERIFY(page.find("<script") == std::string::npos && page.find("Ayu") == std::string::npos);
    }

    void aDownloadThatLeadsOutsideOrIsTooLargeIsRefused()
    {
        Course course;
        course.assign(smallRoster);
        // Each large entry only claims its size, so a refusal must come before any is unpacked.
        course.python("for kind, name in [('up', '../' * 20 + os.getcwd() + '/escaped'),\n"
                      "                   ('root', os.getcwd() + '/escaped')]:\n"
                      "    with zipfile.ZipFile(kind + '.zip', 'w') as z:\n"
                      "        z.writestr(zipfile.ZipInfo(name), 'x')\n"
                      "with zipfile.ZipFile('large.zip', 'w', zipfile.ZIP_DEFLATED) as z:\n"
                      "    for n in range(17):\n"
                      "        z.writestr(f'a_{500 + n}_1_a.json', 'x')\n"
                      "        z.filelist[-1].file_size = 256 << 20\n");
        for (const auto& [zip, cause] : {std::pair("up", "leads outside"),
                                         {"root", "leads outside"},
                                         {"large", "at most 4,096 MiB"}})
            VERIFY_CONTAINS(course.run(QString("mark @%1.zip --keys @week --out -").arg(zip)).err,
                            cause);
        QVERIFY(!fs::exists(course.path("escaped")));
    }

    void gradedAgentsGoIntoTheGradebookByTheirAccounts()
    {
        const ClassFolder folder;
        folder.submit("lestariayu_502_91_agent.py");
        folder.submit("santosobudi_777_92_agent.py");
        folder.submit("wijayacitra_504_93_notes.txt", "Nothing");
        const auto book = [](const std::string& mark) {
            return "Student,ID,Section,Agent (9)\n    Points Possible,,,40.00\n"
                   "\"Lestari, Ayu\",501,A,\n\"Lestari, Ayu\",502,A,"
                   + mark + "\n\"Santoso, Budi\",503,A,\n\"Wijaya, Citra\",504,A,1.00\n";
        };
        const Run graded = run(folder.command(
            "triad", "--agent random --games 8 --seed 1 --time-limit 0 --column Agent --gradebook "
                         + folder.submit("book.csv", book("")) + " --out "
                         + folder.path("out.csv")));
        const std::string details = readTextFile(folder.path("out.details.csv"));
        const double score = std::stod(columnsOf(details, {"mark"})) / 100;
        QVERIFY(score > 0);
        QCOMPARE(bytesOf(folder.path("out.csv")), book(fmt::format("{:.2f}", 40 * score)));
        VERIFY_CONTAINS(graded.out, "santosobudi_777 could not be matched");
    }

    void theSampleRecordsOpen()
    {
        Course course;
        course.assign(smallRoster);
        for (const auto& [sample, name] :
             {std::pair("assignment-v1.json", ".glasstable-assignment.json"),
              {"settled-v1.json", "settled.json"}})
            course.write(std::string("week/") + name,
                         bytesOf(sourcePath("tests/samples/") + sample));
        QCOMPARE(course.assign(smallRoster + "0134,Citra\n", "").status, 0);
        QCOMPARE(course.keys().back().exercises.size(), 2U);
        course.write("in/a.json", course.answers(3));
        VERIFY_CONTAINS(course.run("mark @in --keys @week --out -").out, "Citra,marked,100.0");
    }
};

QTEST_GUILESS_MAIN(GradebookTest)
#include "gradebook_test.moc"
