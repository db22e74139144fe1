#include "ai/teaching/exercises/roster.h"
#include "core/base/strings.h"
#include "tests/app/command_runner.h"

#include <QDir>
#include <QTemporaryDir>

using namespace glasstable;
using namespace glasstable::test;

namespace {

std::string rosterFile(const std::string& name)
{
    return sourcePath("tests/cases/rosters/" + name + ".csv");
}

/// "id=name|id=name".
QString studentsIn(const std::string& text, const ColumnChoice& choice = {})
{
    std::vector<std::string> students;
    const std::string refusal = refusalOf([&] {
        for (const Student& student : readRoster(text, "roster", choice).students)
            students.push_back(student.id + "=" + student.name);
    });
    return asQString(refusal + join(students, "|"));
}

void addRoster(const char* title, const std::string& text, const char* expected)
{
    QTest::newRow(title) << asQString(text) << QString(expected);
}

void addFile(const char* name, const char* expected)
{
    addRoster(name, readTextFile(rosterFile(name)), expected);
}

void addCourseSites()
{
    addFile("canvas", "U01=Lestari, Ayu|U02=Santoso, Budi");
    addFile("google-classroom", "ayu@example.org=Ayu Lestari|budi@example.org=Budi Santoso");
    addFile("gradescope", "U01=Ayu Lestari|U02=Ayu Lestari");
    addFile("moodle-indonesian", "00123=Budi Santoso|00456=Budi Hartono");
    addFile("moodle-worksheet", "Participant 101=Ayu Lestari|Participant 102=Ayu Lestari");
    addRoster("Canvas with its test student",
              "Student,ID,SIS User ID,SIS Login ID,Section,Name (7),Final Score\n"
              "    Points Possible,,,,,10.00,(read only)\n\"Date, Yuki\",501,U01,yd,A,8,80\n"
              "\"Student, Test\",599,,test,A,,\n",
              "U01=Date, Yuki");
    addRoster("Canvas with split names, no SIS ids and a translated test student",
              "LastName;FirstName;ID;SIS Login ID;Section\n    Points Possible;;;;\n"
              "Lestari;Ayu;501;ayu;A\nUji;Siswa;599;"
                  + std::string(40, 'c') + ";A\n",
              "501=Ayu Lestari");
    addRoster("Moodle participants",
              "\"First name\",\"Last name\",\"Email address\",Groups\nSukarno,-,s@x.id,\n",
              "s@x.id=Sukarno");
    addRoster("Moodle gradebook with some ID numbers",
              "First name,Surname,ID number,Institution,Email address,Course total (Real)\n"
              "Ayu,Lestari,007,,a@x.id,-\nJumlah,.,,,j@x.id,-\n",
              "007=Ayu Lestari|j@x.id=Jumlah");
    addRoster("Google Classroom with no dates or points",
              "Last Name,First Name,Email Address,Essay\nDate,,,\nPoints,,,\n,,Points,100\n"
              "Class average,,,88\nLestari,Ayu,a@x.id,88\n",
              "a@x.id=Ayu Lestari");
    addRoster("Gradescope with staff",
              "Full Name,SID,Email,Role\nSari,,s@x.id,Instructor\nAyu,U1,a@x.id,Student\n"
              "Tono,U9,t@x.id,TA\n",
              "U1=Ayu");
    addRoster("Brightspace",
              "OrgDefinedId,Username,Last Name,First Name,Email,End-of-Line Indicator\n"
              "#0012,#ayu,Lestari,Ayu,a@x.id,#\n#Demo.Student,#demo,ZZStudent,ZZDemo,,#\n",
              "0012=Ayu Lestari");
    addRoster("Blackboard",
              "Last Name\tFirst Name\tUsername\tStudent ID\tAvailability\tQuiz [Total Pts: 5] |77\n"
              "Lestari\tAyu\tayu\t12\tYes\t\nSantoso\tBudi\tbudi\t\tYes\t\n"
              "Sari_PreviewUser\tDewi\tsari_previewuser\t\tYes\t\n",
              "12=Ayu Lestari|budi=Budi Santoso");
}

void addRegistrars()
{
    addFile("footer", "0012=Budi|0013=Siti");
    addFile("name-surname", "1=Ayu Lestari|2=Ayu Wulandari");
    addFile("registrar", "P1=AYU LESTARI|P2=BUDI SANTOSO");
    addFile("title-block", "A11.1=Ayu|A11.2=Budi");
    addRoster("a title above a list of names", "Nama,Dr. Sari\n\nNama\nAyu\n", "=Ayu");
    addRoster("pages, and a signature",
              "No,NIM,Nama\n1,101,Ayu\nNo,NIM,Nama\n2,102,Budi\n3,,\n\n"
              ",,\"Bandung, 1 Mei 2026\"\n,,Dr. Sari\n,NIP 1987,\n",
              "101=Ayu|102=Budi");
    addRoster("numbered columns, and labels under the ids",
              "No,NIM,Nama,Quiz @ home\n1,2,3,4\n1,101,Ayu,\n2,102,Budi,\n,Jumlah,2,\n,Dosen:,Dr. "
              "Sari,\n",
              "101=Ayu|102=Budi");
    addRoster("a count under the ids", "Name,ID\nAyu,1\nBudi,2\nTotal,2\n", "1=Ayu|2=Budi");
    addRoster("an average", "Name,Score\nAyu,80\nBudi,60\nAverage,70\n", "=Ayu|=Budi");
    addRoster("a note", "Name,ID\nAyu,1\n\nPrinted by the registrar,\n", "1=Ayu");
    addRoster("an unfamiliar id", "Course ID,Campus ID,Name\nAI,c1,Ayu\nAI,c2,Budi\n",
              "c1=Ayu|c2=Budi");
    addRoster("marks under a heading that says ID",
              "Name;ID search;Week 3: ID search\nAyu;87,5;90\nBudi;60;75\n", "=Ayu|=Budi");
    addRoster("full-width digits", "Name,ID\nAyu,101\nBudi,\uff11\uff10\uff12\n",
              "101=Ayu|\uff11\uff10\uff12=Budi");
    addRoster("an unfamiliar e-mail heading", "Name,Kontak\nAyu,a@x.id\n", "a@x.id=Ayu");
    addRoster("a full name beside a surname", "Name,Surname\nAyu Lestari,Lestari\nAli,Ali\n",
              "=Ayu Lestari|=Ali Ali");
    addRoster("three parts of a name", "First name,Middle name,Last name\nAyu,Putri,Lestari\n",
              "=Ayu Putri Lestari");
    addRoster("odd spaces", "Name,ID\n\"Ayu\u00a0 \nLestari\u00a0\",\u00a01\n", "1=Ayu Lestari");
    addRoster("ids kept as text", "NIM/NPM,Nama (lengkap)\n=\"007\",Ayu\n'008,Budi\n9.0,Citra\n",
              "007=Ayu|008=Budi|9=Citra");
}

void addUnusualStudents()
{
    addRoster("no id", "Name,ID\nSukarno,\nAyu,1\nJumlah,\nBudi,2\n\nDewi Sari,\nDate,5\n",
              "=Sukarno|1=Ayu|=Jumlah|2=Budi|=Dewi Sari|5=Date");
    addRoster("no id, last", "Name,ID\nAyu,1\nJumlah,\n", "1=Ayu|=Jumlah");
    addRoster("no id, numbered", "No,NIM,Nama,UTS\n1,101,Ayu,80\n2,,Jumlah,70\n",
              "101=Ayu|=Jumlah");
    addRoster("no id, in a section", "Name,ID,Section,Quiz\nAyu,1,A,8\nDate,,A,7\n", "1=Ayu|=Date");
    addRoster("added by hand", "No,NIM,Nama\n1,101,Ayu\n\n,,Sukarno\n", "101=Ayu|=Sukarno");
    addRoster("only names", "Name\nDate\nAyu\nStudent\nJumlah\n", "=Date|=Ayu|=Student|=Jumlah");
    addRoster("numbered names", "Name\nStudent 1\nStudent 2\n", "=Student 1|=Student 2");
}

} // namespace

class RosterTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theRightStudentsAreRead_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("expected");
        addCourseSites();
        addRegistrars();
        addUnusualStudents();
    }

    void theRightStudentsAreRead()
    {
        QFETCH(QString, text);
        QFETCH(QString, expected);
        QCOMPARE(studentsIn(text.toStdString()), expected);
    }

    void anAmbiguousRosterIsRefusedWithItsCause()
    {
        const std::vector<std::pair<std::string, const char*>> refusals{
            {readTextFile(rosterFile("repeated-id")), "line 4: The id 1 is also on line 2"},
            {"Name,ID\nAyu,101\n,102\n", "line 3: This row has the id 102 but no name"},
            {"Name,ID\nAyu,1.35E+11\n", "rounded this id"},
            {"No,Name,,No,Name\n1,Ayu,,2,Budi\n", "Two columns are headed \"Name\""},
            {"NIM,Nama\n1,Ayu\nNama,NIM\nBudi,2\n", "line 3: This row and line 1"},
            {"Kode,Orang\n7,Ayu\n", "\"Kode\", \"Orang\". Choose the column of names"},
            {"Name\n" + QByteArray("Ayu\n").repeated(2001).toStdString(), "at most 2,000 students"},
            {"1301;Ayu\n1302;Budi\n", "above it: \"ID;Name\""},
            {"Ayu\nBudi\n", "above it: \"Name\""},
            {"", "empty"}};
        for (const auto& [text, cause] : refusals)
            VERIFY_CONTAINS(studentsIn(text), cause);
    }

    void aStudentWhoHasLeftIsSkipped()
    {
        const Roster roster =
            readRoster("ID,Name,Enrollment Status\n1,Ayu,Enrolled\n2,Budi,Dropped\n"
                       "3,Citra,WITHDRAWN (W)\n",
                       "roster");
        QCOMPARE(roster.students.size(), 1U);
        QCOMPARE(roster.skipped.at(0).reason.english(), "This student's status is Dropped.");
    }

    void columnsCanBeChosen()
    {
        const std::string text = "Kode,Marga,Panggilan,Email\n7,Lestari,Ayu,a@x.id\n";
        QCOMPARE(studentsIn(text, {{"panggilan", "MARGA"}, "Kode"}), "7=Ayu Lestari");
        QCOMPARE(studentsIn(text, {{"Panggilan"}}), "a@x.id=Ayu");
        VERIFY_CONTAINS(studentsIn(text, {{"Marga"}, "NIM"}), "No column is headed \"NIM\"");
        QCOMPARE(studentsIn(readTextFile(rosterFile("canvas")), {{}, "ID"}),
                 "501=Lestari, Ayu|502=Santoso, Budi");
    }

    void assignSaysHowItReadTheRoster()
    {
        const QTemporaryDir folder;
        const QString assign = "assign --kinds tree " + asQString(rosterFile("canvas")) + " --out ";
        const std::string said = run(assign + folder.filePath("a")).out;
        VERIFY_CONTAINS(
            said, "The names were read from \"Student\".\nThe ids were read from \"SIS User ID\".");
        VERIFY_CONTAINS(said, "Skipped line 3, \"Points Possible, 10.00\"");
        const Json json = run(assign + folder.filePath("b") + " --json --id-column id").json();
        QCOMPARE(json["id_columns"].dump(), "[\"ID\"]");
        QCOMPARE(json["skipped"].size(), 2U);
        QCOMPARE(json["skipped"][1].value("line", 0), 3);
    }

    void aFileThatIsNotUnicodeTextSaysWhatToDo()
    {
        const QTemporaryDir folder;
        const QString assign = "assign --out " + folder.filePath("week") + " ";
        const Run old = run(assign + asQString(rosterFile("windows-1252")));
        QCOMPARE(old.status, 2);
        VERIFY_CONTAINS(old.err, "line 2: This line is not UTF-8");
        VERIFY_CONTAINS(old.err, "CSV UTF-8");
        const std::vector<std::pair<std::string, const char*>> files{
            {"PK\x03\x04\x14", ".xlsx"},
            {"\xd0\xcf\x11\xe0\xa1", ".xls"},
            {"%PDF-1.4\n", "PDF"},
            {std::string("Name\nA\0yu\n", 10), "line 2"},
            {std::string("\xff\xfeN\0a", 5), "not UTF-8"},
            {std::string("\xff\xfeN\0\0\xdc", 6), "not UTF-8"}};
        for (const auto& [bytes, cause] : files) {
            const std::string refusal = run(assign + "-", bytes).err;
            VERIFY_CONTAINS(refusal, cause);
            VERIFY_CONTAINS(refusal, "CSV UTF-8");
        }
        QVERIFY(QDir(folder.path()).isEmpty());
    }
};

QTEST_GUILESS_MAIN(RosterTest)
#include "roster_test.moc"
