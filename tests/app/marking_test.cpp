#include "ai/teaching/exercises/marking.h"
#include "app/grading/class_marking.h"
#include "core/base/csv.h"
#include "core/base/strings.h"
#include "tests/app/command_runner.h"

#include <QDir>
#include <QProcess>
#include <QTemporaryDir>

using namespace glasstable;
using namespace glasstable::test;

namespace {

enum Who : std::uint8_t { Ayu, Budi, OtherBudi, Jose };
enum class Work : std::uint8_t { Empty, OneAnswer, Perfect };

/// A class of four, two of them namesakes, and its folder of answers.
class Homework {
public:
    explicit Homework(const QString& kind = "tree",
                      const std::string& roster = "NIM,Nama\n1301,Ayu Lestari\n1302,Budi Santoso\n"
                                                  "1303,Budi Santoso\n1304,José Peña\n")
    {
        run("assign - --seed 1 --kinds " + kind + " --out " + m_folder.filePath("week"), roster);
        m_keys = readKeys(filesUnder(m_folder.filePath("week").toStdString()), catalog());
    }

    std::string code(Who who) const { return m_keys[who].code; }

    /// Saved on that day of January 2020, or with no time if `day` is 0.
    std::string answers(Who who, Work work, int day = 0) const
    {
        ProblemSet set = m_keys[who];
        if (work != Work::Empty)
            set.answers = {keyOf(set.exercises[0])};
        if (work == Work::OneAnswer)
            set.answers = {{*set.answers[0].begin()}};
        set.saved = parseSaveTime("2020-01-0" + std::to_string(day) + "T10:00:00+07:00");
        return set.toFile(ProblemSet::Form::Answered);
    }

    void handIn(const std::string& name, const std::string& text) const
    {
        const std::filesystem::path path = m_folder.filePath("in/").toStdString() + name;
        std::filesystem::create_directories(path.parent_path());
        writeFileSafely(path, text);
    }

    /// Replaces a folder of answers by a zip file of it.
    void zip(const QString& folder) const
    {
        const QString whole = path("in/" + folder);
        QCOMPARE(QProcess::execute("python3", {"-m", "zipfile", "-c", whole + ".zip", whole}), 0);
        QVERIFY(QDir(whole).removeRecursively());
    }

    Run mark(const QString& out = "-", const QString& folder = "in") const
    {
        return run("mark " + path(folder) + " --keys " + path("week") + " --out "
                   + (out == "-" ? out : path(out)));
    }

    /// The status and mark of each row.
    QString statuses() const
    {
        std::vector<std::string> rows;
        for (const CsvRow& row : readCsv(mark().out, "sheet"))
            rows.emplace_back(trimmed(row.cells[2] + " " + row.cells[3]));
        return asQString(join(std::span(rows).subspan(1), ", "));
    }

    std::string remark(Who who) const { return readCsv(mark().out, "sheet")[who + 1].cells.back(); }
    QString path(const QString& name) const { return m_folder.filePath(name); }

private:
    QTemporaryDir m_folder;
    std::vector<ProblemSet> m_keys;
};

} // namespace

class MarkingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theLatestAttemptCountsWhateverItsName()
    {
        for (const auto& [first, second] :
             {std::pair("ayu_answers-2.json", "ayu_answers-1.json"),
              {"a.json", "b.json"},
              {"1301/old/a.json", "1301/a.json"},
              {"Ayu Lestari/a.json", "late/ayu.json"},
              {"lestariayu_501_91_a.json", "lestariayu_LATE_501_92_a-1.json"}}) {
            const Homework homework;
            homework.handIn(first, homework.answers(Ayu, Work::OneAnswer, 1));
            homework.handIn(second, homework.answers(Ayu, Work::Perfect, 2));
            QCOMPARE(homework.statuses(), "marked 100.0, missing, missing, missing, duplicate");
        }
    }

    void theLatestAttemptCountsEvenIfItIsWorse()
    {
        const Homework homework;
        homework.handIn("a.json", homework.answers(Ayu, Work::Perfect, 1));
        homework.handIn("b.json", homework.answers(Ayu, Work::OneAnswer, 2));
        // The one answer is an α, which earns nothing without its β.
        QCOMPARE(homework.statuses(), "marked 0.0, missing, missing, missing, duplicate");
    }

    void theRemarkSaysThatWorkIsLateOrNotAttempted()
    {
        const Homework homework;
        homework.handIn("lestariayu_LATE_501_92_a.json", homework.answers(Ayu, Work::Empty, 1));
        QCOMPARE(homework.remark(Ayu),
                 "The course site marked it as late. Exercise 1 was not attempted.");
    }

    void anUnknownOrderIsAConflict()
    {
        for (const auto& [firstDay, secondDay] :
             {std::pair(0, 0), {0, 2}, {2, 0}, {2, 2}, {2, 1}}) {
            const Homework homework;
            homework.handIn("ayu-1.json", homework.answers(Ayu, Work::Empty, firstDay));
            homework.handIn("ayu-2.json", homework.answers(Ayu, Work::Perfect, secondDay));
            QCOMPARE(homework.statuses(), "conflict, missing, missing, missing");
            VERIFY_CONTAINS(homework.remark(Ayu), "ayu-1.json scores 0.0%");
            VERIFY_CONTAINS(homework.remark(Ayu), "ayu-2.json scores 100.0%");
        }
    }

    void identicalCopiesNeedNoOrder()
    {
        const Homework homework;
        for (const char* ending : {".answers.json", ".answers (1).json"})
            homework.handIn(homework.code(Ayu) + ending, homework.answers(Ayu, Work::Perfect));
        QCOMPARE(homework.statuses(), "marked 100.0, missing, missing, missing, duplicate");
    }

    void aClassmatesCopyNeverBecomesTheMark_data()
    {
        QTest::addColumn<QString>("own");
        QTest::addColumn<QString>("classmates");
        QTest::newRow("Canvas") << "lestariayu_501_91_"
                                << "penajose_LATE_504_92_";
        QTest::newRow("Moodle") << "Ayu Lestari_11_assignsubmission_file_/"
                                << "José Peña_14_assignsubmission_file/";
        QTest::newRow("Brightspace") << "51-37 - Ayu Lestari - May 1, 2026 900 AM - "
                                     << "54-37 - José Peña - May 1, 2026 905 AM - ";
        QTest::newRow("Blackboard") << "Week 3_1301_attempt_2026-05-01-09-00-00_"
                                    << "Week 3_1304_attempt_2026-05-01-09-05-00_";
        QTest::newRow("folders") << "Ayu/"
                                 << "Jose\xcc\x81/";
        QTest::newRow("prefixes") << ""
                                  << "jose_";
    }

    void aClassmatesCopyNeverBecomesTheMark()
    {
        QFETCH(QString, own);
        QFETCH(QString, classmates);
        const Homework homework;
        const std::string name = homework.code(Ayu) + ".answers.json";
        homework.handIn(own.toStdString() + name, homework.answers(Ayu, Work::Perfect, 1));
        QCOMPARE(homework.statuses(), "marked 100.0, missing, missing, missing");

        homework.handIn(classmates.toStdString() + name, homework.answers(Ayu, Work::OneAnswer, 2));
        QCOMPARE(homework.statuses(), "conflict, missing, missing, missing");
        VERIFY_CONTAINS(homework.remark(Jose), "answers another set");

        QVERIFY(QFile::remove(homework.path("in/" + own + asQString(name))));
        QCOMPARE(homework.statuses(), "conflict, missing, missing, missing");
    }

    void uploadersWhoCannotBeNamedAreStillToldApart()
    {
        for (const auto& [one, other] :
             {std::pair("santosobudi_502_91_a.json", "santosobudi_503_92_a.json"),
              {"Participant_7_assignsubmission_file/a", "Participant_8_assignsubmission_file/a"},
              {"s1/a.json", "s2/a.json"}}) {
            const Homework homework;
            homework.handIn(one, homework.answers(Budi, Work::Perfect, 1));
            QCOMPARE(homework.statuses(), "missing, marked 100.0, missing, missing");
            homework.handIn(other, homework.answers(Budi, Work::OneAnswer, 2));
            QCOMPARE(homework.statuses(), "missing, conflict, missing, missing");
        }
    }

    void namesMatchInAnyCaseAndSpelling()
    {
        for (const auto& accounts :
             {std::array{"wójcikłukasz", "đặngđức", "ивановиван", "šimekjiří"},
              std::array{"wojciklukasz", "dangduc", "ivanovivan", "s\u030cimekjir\u030ci\u0301"}}) {
            const Homework homework("tree",
                                    "Name\nŁukasz Wójcik\nĐức Đặng\nИван Иванов\nJiří Šimek\n");
            for (const Who who : {Ayu, Budi, OtherBudi, Jose})
                homework.handIn(accounts.at(who) + ("_50" + std::to_string(who) + "_9_a.json"),
                                homework.answers(who, Work::Perfect));
            QCOMPARE(homework.statuses(), "marked 100.0, marked 100.0, marked 100.0, marked 100.0");
            QVERIFY(homework.mark().out.find("account") == std::string::npos);
            VERIFY_CONTAINS(homework.code(Ayu), "001-lukasz-wojcik-");
            VERIFY_CONTAINS(homework.code(OtherBudi), "003-ivan-ivanov-");
        }
    }

    void anUnknownNameIsNoConflictUnlessItsAccountHasOtherSets()
    {
        const Homework homework;
        homework.handIn("putri_501_91_a.json", homework.answers(Ayu, Work::Perfect));
        QCOMPARE(homework.statuses(), "marked 100.0, missing, missing, missing");
        VERIFY_CONTAINS(homework.remark(Ayu), "putri_501 could not be matched");
        homework.handIn("putri_501_92_b.json", homework.answers(Jose, Work::Perfect));
        QCOMPARE(homework.statuses(), "conflict, missing, missing, conflict");
    }

    void aStrayListOfTheSetsIsNoStudentsFile()
    {
        const Homework homework;
        homework.handIn("list.csv", homework.code(Ayu) + "\n" + homework.code(Jose) + "\n");
        QCOMPARE(homework.statuses(), "missing, missing, missing, missing, damaged");
    }

    void aStrangerAmongKnownAccountsIsAConflict()
    {
        const Homework homework;
        homework.handIn("Ayu Lestari_11_assignsubmission_file/a.json",
                        homework.answers(Ayu, Work::Perfect));
        homework.handIn("Budi Santoso_12_assignsubmission_file/a.json",
                        homework.answers(Budi, Work::Perfect));
        homework.handIn("Pat Auditor_13_assignsubmission_file/a.json",
                        homework.answers(Jose, Work::Perfect));
        QCOMPARE(homework.statuses(), "marked 100.0, marked 100.0, missing, conflict");
    }

    void theRostersOtherIdsShowWhoHandedIn()
    {
        for (const char* name :
             {"santosobudi_503_9_a.json", "HW_u3_attempt_2026-05-01-09-00-00_a.json",
              "HW_b.two_attempt_2026-05-01-09-00-00_a.json"}) {
            const Homework homework("tree", "Student,ID,SIS User ID,SIS Login ID,Email\n"
                                            "Ayu Lestari,501,1301,u1,ayu@x.id\n"
                                            "Budi Santoso,502,1302,u2,b.one@x.id\n"
                                            "Budi Santoso,503,1303,u3,b.two@x.id\n");
            homework.handIn(name, homework.answers(Budi, Work::Perfect));
            QCOMPARE(homework.statuses(), "missing, conflict, missing");
            VERIFY_CONTAINS(homework.remark(OtherBudi), "answers another set");
            homework.handIn(name, homework.answers(OtherBudi, Work::Perfect));
            QCOMPARE(homework.statuses(), "missing, missing, marked 100.0");
            QCOMPARE(homework.remark(OtherBudi), "");
        }
    }

    void namesakesWhoCannotBeToldApartGetARemark()
    {
        const Homework homework;
        homework.handIn("Budi Santoso_4_assignsubmission_file/a.json",
                        homework.answers(Budi, Work::Perfect));
        VERIFY_CONTAINS(homework.remark(Budi), "fits several students");
        VERIFY_CONTAINS(homework.code(Budi), "002-budi-santoso-1302-");
        QVERIFY(homework.code(Ayu).find("1301-") == std::string::npos);
    }

    void zipsAreOpenedAndTheSitesOwnFilesAreLeftOut()
    {
        const Homework homework;
        homework.handIn("all/lestariayu_501_91_a.json", homework.answers(Ayu, Work::OneAnswer, 1));
        homework.handIn("all/lestariayu_501_92_fixed/a.json",
                        homework.answers(Ayu, Work::Perfect, 2));
        homework.zip("all/lestariayu_501_92_fixed");
        homework.handIn("all/HW_1304_attempt_2026-05-01-09-00-00.txt", "Name: José");
        homework.handIn("all/index.html", "<html>");
        const QString expected = "marked 100.0, missing, missing, missing, duplicate";
        QCOMPARE(homework.statuses(), expected);
        homework.zip("all");
        QCOMPARE(homework.statuses(), expected);
        VERIFY_CONTAINS(homework.mark("-", "in/all.zip").out, "marked,100.0");

        homework.handIn("lestariayu_501_93_last.zip", "cut short");
        QCOMPARE(homework.statuses(), "conflict, missing, missing, missing, damaged");
    }

    void litterIsSkippedInAFolderAsInAZipFile()
    {
        const Homework homework;
        homework.handIn("ayu/a.json", homework.answers(Ayu, Work::Perfect));
        for (const char* name : {"ayu/Thumbs.db", "ayu/Desktop.ini", "ayu/__MACOSX/a.json"})
            homework.handIn(name, "litter");
        homework.handIn("ayu/a.json~", homework.answers(Ayu, Work::OneAnswer));
        QCOMPARE(homework.statuses(), "marked 100.0, missing, missing, missing");
        homework.zip("ayu");
        QCOMPARE(homework.statuses(), "marked 100.0, missing, missing, missing");
    }

    void aBadFileIsOneDamagedRow()
    {
        const Homework homework("greedy");
        const std::string sound = homework.answers(Budi, Work::Perfect, 1);
        const auto edited = [&](const char* pointer, const Json& value) {
            Json file = Json::parse(sound);
            file[Json::json_pointer(pointer)] = value;
            return file.dump();
        };
        homework.handIn("ayu\xff.json", homework.answers(Ayu, Work::Perfect));
        for (const std::string& bad :
             {edited("/exercises/0/problem/agent", "expert"), edited("/exercises/0/answers", 5),
              edited("/exercises", "none"), edited("/version", 99), sound.substr(0, 300),
              edited("/format", "glasstable-problems"), std::string("%PDF-1.4\n\xe2\xe3"),
              std::string("\x89PNG"), std::string("[]"), std::string()}) {
            homework.handIn("1302.json", bad);
            QCOMPARE(homework.statuses(), "marked 100.0, damaged, missing, missing");
            std::istringstream sheet(homework.mark().out);
            QCOMPARE(refusalOf([&] { readText(sheet, "sheet"); }), "");
        }
        // QTemporaryDir cannot remove a file whose name is not UTF-8.
        std::filesystem::remove_all(homework.path("in").toStdString());
    }

    void aSetThatNamesAnotherKindOfAgentIsRefused()
    {
        Json set = Json::parse(readTextFile(sourcePath("tests/samples/problems-v1.json")));
        const auto refusalWith = [&](const char* agent) {
            set["exercises"][0]["problem"]["agent"] = agent;
            return refusalOf([&] {
                ProblemSet::fromFile(set.dump(), "set", ProblemSet::Form::Problems, catalog());
            });
        };
        for (const char* agent : {"expert", "mcts:playouts=100000", "random", "exec:true"})
            VERIFY_CONTAINS(refusalWith(agent), "exercises[0].problem.agent");
        QCOMPARE(refusalWith("saver"), "");
    }

    void markKeepsTheFilesAroundIt()
    {
        const Homework homework;
        homework.handIn("a.json", homework.answers(Ayu, Work::Perfect));
        VERIFY_CONTAINS(homework.mark("week/index.csv").err, "one of the inputs");

        homework.handIn("marks.csv", "edited by hand");
        const Run first = homework.mark("in/marks.csv");
        VERIFY_CONTAINS(first.err, "marks.backup-1.csv");
        QCOMPARE(readTextFile(homework.path("in/marks.backup-1.csv").toStdString()),
                 "edited by hand");
        // Neither the sheet, its backup nor the keys are taken for answers.
        QCOMPARE(first.out, "    1 marked\n    3 missing\n");
        QCOMPARE(homework.mark("in/marks.csv").out, first.out);
        QCOMPARE(homework.mark("in/marks.csv", ".").out, first.out);
    }

    void theSampleAnswerFilesOpenWithAndWithoutATime()
    {
        const auto savedIn = [](const char* name) {
            const std::string text = readTextFile(sourcePath("tests/samples/") + name);
            return ProblemSet::fromFile(text, name, ProblemSet::Form::Answered, catalog()).saved;
        };
        QVERIFY(!savedIn("answers-v1.json"));
        QVERIFY(savedIn("answers-v1-saved.json") == parseSaveTime("2026-09-01T07:30:00.250Z"));
        QVERIFY(savedIn("answers-v1-saved.json"));
    }

    void saveTimesAreReadInAnyTimeZone()
    {
        const auto inUtc = [](const char* text) {
            const auto time = parseSaveTime(text);
            return time ? formatSaveTime(*time) : "none";
        };
        QCOMPARE(inUtc("2026-03-01T02:00:00.25+07:00"), "2026-02-28T19:00:00.250Z");
        QCOMPARE(inUtc("2026-02-28T19:00:00.250Z"), "2026-02-28T19:00:00.250Z");
        QCOMPARE(inUtc("2026-02-28T19:00:00"), "none");
        QCOMPARE(inUtc("2026-02-30T19:00:00Z"), "none");
    }
};

QTEST_GUILESS_MAIN(MarkingTest)
#include "marking_test.moc"
