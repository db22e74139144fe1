#include "ai/teaching/starter_kit.h"
#include "app/grading/find_program.h"
#include "tests/app/class_folder.h"

#include <csignal>
#include <filesystem>

using namespace glasstable;
using namespace glasstable::test;

namespace {

namespace fs = std::filesystem;

using NamedTexts = std::map<std::string, std::string>;

/// `steps` is Python, in which `z` is the zip file and `agent` is the text of an agent.
void writeZip(const ClassFolder& folder, const std::string& name, const QString& steps)
{
    const std::string path = folder.submit(name, "");
    QCOMPARE(QProcess::execute("python3", {"-c",
                                           "import sys, zipfile\nagent = sys.argv[2]\n"
                                           "z = zipfile.ZipFile(sys.argv[1], 'w', 8, True, 1)\n"
                                               + steps + "\nz.close()",
                                           asQString(path), firstMoveAgent}),
             0);
}

std::string kitText(std::string_view name)
{
    const auto files = starterKitFiles();
    return std::string(
        std::ranges::find_if(files, [&](const auto& file) { return file.first == name; })->second);
}

} // namespace

/// Finding each student's program, and the sheet of marks.
class GradeTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theProgramIsFound_data()
    {
        QTest::addColumn<NamedTexts>("files");
        QTest::addColumn<std::string>("found");
        const auto row = [](const char* title, const NamedTexts& files, const std::string& found) {
            QTest::newRow(title) << files << found;
        };
        const std::string agent = firstMoveAgent;
        const std::string another = agent + "print()\n";
        const std::string untouched = kitText("my_agent.py");
        const std::string windows =
            "\xEF\xBB\xBF# Ayu\r\n" + asQString(untouched).replace("\n", "\r\n").toStdString();
        const std::string library = "def decide(request):\n    return request.moves[0]\n";
        const std::string elf = "\177ELF";

        row("wrapped", {{"a/b/my_agent.py", agent}}, "a/b/my_agent.py");
        row("numbered", {{"my_agent-1.py", agent}, {"helper.py", "A = 1"}}, "my_agent-1.py");
        row("letter case", {{"My_Agent.PY", agent}, {"old.py", library}}, "My_Agent.PY");
        row("any name", {{"tugas.py", agent}, {"helper.py", library}}, "tugas.py");
        row("main runs a module", {{"agent.py", library}, {"main.py", "import agent\n" + agent}},
            "main.py");
        row("main calls a module",
            {{"agent.py", "import sys\ndef serve():\n    sys.stdin.read()\n"},
             {"main.py", "from agent import serve\nserve()\n"}},
            "main.py");
        row("a test imports it", {{"bot.py", agent}, {"test_bot.py", "import bot\nprint(1)\n"}},
            "bot.py");
        row("a tool imports it", {{"bot.py", agent}, {"tune.py", "import bot\nprint(1)\n"}},
            "bot.py");
        row("work in an example",
            {{"my_agent.py", windows},
             {"greedy.py", kitText("greedy.py")},
             {"glasstable.py", kitText("glasstable.py")},
             {"alphabeta.py", kitText("alphabeta.py") + "DEPTH = 4\n"}},
            "alphabeta.py");
        row("only the kit", {{"my_agent.py", untouched}, {"helper.py", "A = 1"}}, "");
        row("a renamed example", {{"agent.py", kitText("alphabeta.py")}}, "");
        row("litter",
            {{"bot.py", agent},
             {"__MACOSX/agent.py", another},
             {"._agent.py", another},
             {"agent~", "#!/bin/sh"},
             {".ipynb_checkpoints/agent.py", another},
             {"env/pyvenv.cfg", ""},
             {"env/bin/agent.py", another}},
            "bot.py");
        row("an executable", {{"bot", elf}, {"bot.o", elf}, {"build.sh", "#!/bin/sh\nmake"}},
            "bot");
        row("two places", {{"agent.py", agent}, {"old/agent.py", another}},
            "agent.py, old/agent.py");
        row("two names", {{"agent.py", agent}, {"agent_final.py", another}},
            "agent.py, agent_final.py");
        row("two edited examples",
            {{"my_agent.py", untouched + "print(1)\n"},
             {"alphabeta.py", kitText("alphabeta.py") + "DEPTH = 4\n"}},
            "alphabeta.py, my_agent.py");
        row("built on the other", {{"agent.py", agent}, {"latest.py", "import agent\n" + agent}},
            "agent.py, latest.py");
        row("the same file twice", {{"agent.py", agent}, {"agent (1).py", agent}}, "agent (1).py");
        row("a copy without its helper",
            {{"agent.py", "import ev\n" + agent},
             {"hw/agent.py", "import ev\n" + agent},
             {"hw/ev.py", library}},
            "hw/agent.py");
        row("copies with different helpers",
            {{"a/agent.py", "import ev\n" + agent},
             {"a/ev.py", "A = 1"},
             {"b/agent.py", "import ev\n" + agent},
             {"b/ev.py", "A = 2"}},
            "a/agent.py, b/agent.py");
        row("a lone broken script", {{"bot.py", "def ("}}, "bot.py");
        row("two agents", {{"a.py", agent}, {"b.py", another}}, "a.py, b.py");
        row("two attempts", {{"agent.py", agent}, {"agent-1.py", another}}, "agent-1.py, agent.py");
        row("name against place", {{"new.py", agent}, {"old/agent.py", another}},
            "new.py, old/agent.py");
        row("name against behaviour", {{"my_agent.py", library}, {"try.py", agent}},
            "my_agent.py, try.py");
    }

    void theProgramIsFound()
    {
        QFETCH(NamedTexts, files);
        QFETCH(std::string, found);
        const ClassFolder folder;
        for (const auto& [name, text] : files)
            folder.submit("ayu/" + name, text);
        SubmissionFiles submitted(findSubmissions(folder.path("class")).at(0));
        const std::vector<fs::path> best = findProgram(submitted, {}).best;
        QCOMPARE(join(std::vector<std::string>(best.begin(), best.end()), ", "), found);
    }

    void everyExampleOfTheKitIsRecognised()
    {
        for (const auto& [name, text] : starterKitFiles()) {
            if (name.ends_with(".py") && !isKitLibrary(name))
                QVERIFY2(isUnchangedKitFile(text), std::string(name).c_str());
        }
    }

    void downloadsAreGroupedByStudentAndGetTheirNamesBack()
    {
        const ClassFolder folder;
        const std::string importing = std::string("import helper\n") + firstMoveAgent;
        folder.submit("lestariayu_1024_77001_my_agent-1.py", importing);
        folder.submit("lestariayu_1024_77002_helper-2.py", "A = 1");
        folder.submit("santosobudi_LATE_2048_77003_main.py");
        folder.submit("anon_x3Fk9_77004_agent.py");
        folder.submit("Citra Dewi_31_assignsubmission_file_/bot.py");
        folder.submit("Citra Dewi_31_assignsubmission_onlinetext_/onlinetext.html", "");
        folder.submit("Dian_32_assignsubmission_file_agent.py", importing);
        folder.submit("Dian_32_assignsubmission_file_helper.py", "A = 1");
        folder.submit("IF3170_2024_1001_eka.py");
        folder.submit("IF3170_2024_1002_fajar.py");
        QCOMPARE(columnsOf(folder.sheet(), {"submission", "status", "program"}),
                 "Citra Dewi_31|marked|Citra Dewi_31_assignsubmission_file_/bot.py\n"
                 "Dian_32|marked|Dian_32_assignsubmission_file_agent.py\n"
                 "IF3170_2024_1001_eka.py|marked|IF3170_2024_1001_eka.py\n"
                 "IF3170_2024_1002_fajar.py|marked|IF3170_2024_1002_fajar.py\n"
                 "anon_x3Fk9|marked|anon_x3Fk9_77004_agent.py\n"
                 "lestariayu_1024|marked|lestariayu_1024_77001_my_agent-1.py\n"
                 "santosobudi_2048|marked|santosobudi_LATE_2048_77003_main.py");
    }

    void everySiteGivesOneRowForEachStudent()
    {
        const ClassFolder folder;
        const std::string importing = std::string("import helper\n") + firstMoveAgent;
        for (const std::string prefix :
             {"HW_ayu_l_attempt_2026-09-10-10-00-00_", "HW_budi_l_attempt_2026-09-10-10-00-00_",
              "41-555 - Citra - Sep 10, 2026 1000 AM - "}) {
            folder.submit(prefix + "agent.py", importing);
            folder.submit(prefix + "helper.py", "A = 1");
        }
        folder.submit("HW_ayu_l_attempt_2026-09-10-10-00-00.txt", "Name: Ayu");
        folder.submit("index.html", "<html>");
        folder.submit("42-555 - Dian - Sep 10, 2026 1000 AM/agent.py");
        folder.submit("42-555 - Dian - Sep 11, 2026 900 AM/agent.py", importing);
        folder.submit("eka_43_1_agent.py", importing);
        folder.submit("eka_LATE_43_2_helper-1.py", "A = 1");
        folder.submit("fajar_44_3_agent.py", importing);
        folder.submit("fajar_44_4_helper.py", "A = 1");
        folder.submit("fajar_44_5_helper.py", "A = 2");
        const std::string sheet = folder.sheet();
        QCOMPARE(columnsOf(sheet, {"submission", "status"}),
                 "Citra_41|marked\nDian_42|ambiguous\nHW_ayu_l|marked\nHW_budi_l|marked\n"
                 "eka_43|marked\nfajar_44|ambiguous");
        VERIFY_CONTAINS(sheet, "marked it as late");
    }

    void aDownloadMayBeZippedOrWrapped()
    {
        const ClassFolder folder;
        folder.submit("morning/submissions/ayu_41_1_agent.py");
        writeZip(
            folder, "evening/all.zip",
            "z.writestr('all/budi_42_2_a.py', agent); z.writestr('all/citra_43_3_a.py', agent)");
        folder.submit("dian/agent.py");
        folder.submit("dian/gen_10_1_best.json", "");
        folder.submit("dian/gen_20_1_best.json", "");
        QCOMPARE(columnsOf(folder.sheet(), {"submission", "status"}),
                 "ayu_41|marked\nbudi_42|marked\ncitra_43|marked\ndian|marked");
    }

    void aZipBesideAScriptIsLookedInto()
    {
        const ClassFolder folder;
        for (const std::string student : {"a", "b", "c"})
            folder.submit(student + "/agent.py");
        writeZip(folder, "a/final.zip", "z.writestr('agent.py', agent + 'A = 1')");
        writeZip(folder, "b/final.zip", "z.writestr('hw/agent.py', agent)");
        folder.submit("c/final.rar", "Rar!");
        folder.submit("d/agent.py", std::string("import zipfile\nzipfile.ZipFile('book.zip')\n")
                                        + firstMoveAgent);
        writeZip(folder, "d/book.zip", "z.writestr('openings.txt', 'A')");
        QCOMPARE(columnsOf(folder.sheet(), {"status"}), "ambiguous\nmarked\nambiguous\nmarked");
    }

    void ordinaryLayoutsRun()
    {
        const ClassFolder folder;
        for (const auto& [student, path] :
             NamedTexts{{"a", "'data/w.json'"},
                        {"b", "os.path.join('data', 'w.json')"},
                        {"c", "os.path.join('..', 'data', 'w.json')"}}) {
            folder.submit(student + "/hw/src/agent.py",
                          "import os\nopen(" + path + ")\n" + firstMoveAgent);
            folder.submit(student + "/hw/data/w.json", "{}");
        }
        writeZip(folder, "d.zip",
                 "z.writestr('bot/__main__.py', 'from .bot import A\\n' + agent)\n"
                 "z.writestr('bot/bot.py', 'A = 1')");
        writeZip(folder, "d2.zip",
                 "z.writestr('agent.py', 'from .ev import A\\n' + agent)\n"
                 "z.writestr('ev.py', 'A = 1')");
        folder.submit("e/agent.py", std::string("import helper\n") + firstMoveAgent);
        folder.submit("e/helper.py",
                      "from glasstable import run\nif __name__ == '__main__':\n    run(max)\n");
        QCOMPARE(columnsOf(folder.sheet(), {"status", "remark"}),
                 "marked|\nmarked|\nmarked|\nmarked|\nmarked|\nmarked|");
    }

    void aRowWithNoProgramNamesWhatWasThere()
    {
        const ClassFolder folder;
        for (const char* name : {"a/agent.py.txt", "a/agent.ipynb", "b/glasstable.py"})
            folder.submit(name);
        const std::string sheet = folder.sheet();
        VERIFY_CONTAINS(sheet, "a/agent.ipynb, a/agent.py.txt");
        VERIFY_CONTAINS(sheet, "needs another name");
    }

    void aDoubtfulRowListsItsCandidatesAndHasNoScore()
    {
        const ClassFolder folder;
        folder.submit("ayu/one.py");
        folder.submit("ayu/Two.py", std::string("import os\n") + firstMoveAgent);
        const std::vector<std::string> columns{"status", "program", "games"};
        QCOMPARE(columnsOf(folder.sheet(), columns), "ambiguous|ayu/Two.py, ayu/one.py|");
        VERIFY_CONTAINS(folder.sheet(), "If ayu holds the whole class");
        QCOMPARE(columnsOf(folder.sheet("--program two.py"), columns), "marked|ayu/Two.py|2");
        QCOMPARE(columnsOf(folder.sheet("--program three.py"), columns), "not run||");
    }

    void zipsAndLinksStayInsideTheirSubmission()
    {
        const ClassFolder folder;
        const std::string outside = folder.write("outside.py", firstMoveAgent);
        writeZip(folder, "a.zip",
                 "z.writestr('work\\\\my_agent.py', agent)\n"
                 "z.writestr('env/pyvenv.cfg', ''); z.writestr('env/agent.py', agent)");
        writeZip(folder, "b.zip", "z.writestr('../../outside.py', 'input()')");
        writeZip(folder, "c.zip",
                 "i = zipfile.ZipInfo('agent.py'); i.external_attr = 0o120777 << 16\n"
                 "z.writestr(i, '../../outside.py')");
        writeZip(folder, "d.zip",
                 "z.writestr('agent.py', agent); z.infolist()[0].file_size = 300 << 20");
        writeZip(folder, "e.zip", "z.writestr('agent.py', agent); z.infolist()[0].file_size = 9");
        folder.submit("f.zip", "not a zip file");
        folder.submit("g/notes.txt", "");
        fs::create_symlink(outside, folder.path("class/g/agent.py"));
        fs::create_directory_symlink(folder.path(""), folder.path("class/g/up"));
        fs::create_symlink(outside, folder.path("class/h.py"));

        const std::string sheet = folder.sheet();
        QCOMPARE(columnsOf(sheet, {"status", "program"}),
                 "marked|a.zip/work/my_agent.py" + QString("\nnot run|").repeated(7).toStdString());
        for (const char* cause :
             {"leads outside", "at most 256 MiB", "is damaged", "symbolic link"})
            VERIFY_CONTAINS(sheet, cause);
        QCOMPARE(readTextFile(outside), firstMoveAgent);
    }

    void aClassIsGradedPastItsBrokenSubmissions()
    {
        const ClassFolder folder;
        folder.submit("Añá O'Neil; touch x/it's $HOME/agent.py", kitText("greedy.py") + "A = 1\n");
        folder.submit("=sum.py", "raise SystemExit(3)");
        folder.submit("empty/notes.txt", "");
        folder.submit("quits.py", "pass");
        folder.submit("starter/agent", "");
        fs::copy_file(qEnvironmentVariable("STARTER_AGENT").toStdString(),
                      folder.path("class/starter/agent"), fs::copy_options::overwrite_existing);
        const std::string cases = folder.submit(
            "cases.jsonl", "{\"game\": \"kartu100\", \"position\": {\"total\": 50, \"hand\": "
                           "[\"2D\", \"9H\", \"3S\", \"KS\"]}, \"expect\": {\"move\": \"9H\"}}");
        const Run graded = run(folder.command(
            "kartu100", "--agent defensive --games 6 --time-limit 0 --out - --cases " + cases));
        QCOMPARE(columnsOf(graded.out, {"submission", "status", "forfeits", "error"}),
                 "'=sum.py|faulty|6|crashed\nAñá O'Neil; touch x|marked|0|\nempty|not run||\n"
                 "quits.py|faulty|6|crashed\nstarter|marked|0|");
        QVERIFY(columnsOf(graded.out, {"cases_passed"}).starts_with("0\n1\n"));
    }

    void aHangingSubmissionIsGivenUp()
    {
        const ClassFolder folder;
        folder.submit("a.py", "import time\ninput()\ntime.sleep(999)");
        const Run graded =
            run(folder.command("triad", "--agent greedy --games 1000 --out - --time-limit 50"));
        QCOMPARE(columnsOf(graded.out, {"status", "forfeits", "error"}), "given up|1000|timeout");
    }

    void aClassmateChangesNobodysRow()
    {
        for (const std::string options : {"", "--no-sandbox"}) {
            const ClassFolder folder;
            folder.submit("ayu.py", std::string("import os\nassert not os.path.exists('cache')\n"
                                                "open('cache', 'w')\n")
                                        + firstMoveAgent);
            const std::string alone = folder.sheet(whyNoSandbox().empty() ? options : "");
            QCOMPARE(columnsOf(alone, {"status"}), "marked");

            folder.submit("copy.py", "open('cache', 'w')\nraise SystemExit(1)");
            folder.submit("glasstable.py", "raise SystemExit(1)");
            folder.submit("json.py");
            const std::string together = folder.sheet(whyNoSandbox().empty() ? options : "");
            QCOMPARE(together.substr(0, alone.size()), alone);
            QCOMPARE(columnsOf(together, {"status"}), "marked\nfaulty\nmarked");
            QVERIFY(!fs::exists(folder.path("class/cache")));
        }
    }

    /// The agent fails if its process meets a deal again. A deal is known by the cards in it.
    void eachRunHasAFreshSeedAndNoProcessSeesADealTwice()
    {
        const ClassFolder folder;
        folder.submit("ayu.py",
                      "from glasstable import run\nseen = {}\ndef decide(request):\n"
                      "    if sum(map(bool, request.view['board'])) < 2:\n"
                      "        cards = sum(request.view['hands'], [])\n"
                      "        cards += [cell['card'] for cell in request.view['board'] if cell]\n"
                      "        assert seen.setdefault(str(sorted(cards)), request) is request\n"
                      "    return request.moves[0]\nrun(decide)\n");
        const auto sheet = [&](const std::string& seed) {
            return run(folder.command("triad",
                                      "--agent greedy --games 20 --time-limit 0 --out - " + seed))
                .out;
        };
        const std::string first = sheet("");
        QCOMPARE(columnsOf(first, {"status"}), "marked");
        QVERIFY(columnsOf(sheet(""), {"seed"}) != columnsOf(first, {"seed"}));
        QCOMPARE(sheet("--seed " + columnsOf(first, {"seed"})), first);
    }

    void aFailingOpponentGivesNoMark()
    {
        const ClassFolder folder;
        folder.submit("ayu.py");
        const Run graded = run(folder.command("triad", "--agent exec:false --games 2 --out -"));
        QCOMPARE(columnsOf(graded.out, {"status", "score"}), "host error|");
        QCOMPARE(graded.status, 1);
    }

    void theOldSheetSurvivesAnInterruptedRunAndIsKeptByACompleteOne()
    {
        const ClassFolder folder;
        folder.submit("ayu.py");
        const std::string hangs = folder.submit("budi.py", "import time\ntime.sleep(999)");
        const std::string marks = folder.submit("marks.csv", "old marks\n");
        const std::string unfinished = folder.path("class/marks.unfinished.csv");
        const QString command =
            folder.command("triad", "--agent greedy --games 2 --time-limit 0 --out " + marks);
        QProcess grading;
        grading.start(qEnvironmentVariable("GLASSTABLE_WINDOW") + "-cli",
                      QProcess::splitCommand(command));
        QTRY_VERIFY_WITH_TIMEOUT(fs::exists(unfinished), 60'000);
        kill(static_cast<pid_t>(grading.processId()), SIGINT);
        QVERIFY(grading.waitForFinished(60'000));
        QCOMPARE(grading.exitCode(), 130);
        QCOMPARE(readTextFile(marks), "old marks\n");
        QCOMPARE(columnsOf(readTextFile(unfinished), {"submission", "status"}), "ayu.py|marked");

        fs::remove(hangs);
        QCOMPARE(run(command).status, 0);
        QCOMPARE(columnsOf(readTextFile(marks), {"submission"}), "ayu.py");
        QCOMPARE(readTextFile(folder.path("class/marks.backup-1.csv")), "old marks\n");
        QVERIFY(!fs::exists(unfinished));
    }
};

QTEST_GUILESS_MAIN(GradeTest)
#include "grade_test.moc"
