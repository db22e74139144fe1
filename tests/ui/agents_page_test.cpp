#include "core/match/game_file.h"
#include "tests/support/agent_kit.h"
#include "tests/ui/clipping.h"
#include "ui/study/agents/agents_page.h"
#include "ui/widgets/saved_agents.h"

#include <QListWidget>
#include <QPlainTextEdit>
#include <QSpinBox>
#include <QTabBar>

using namespace glasstable;
using namespace glasstable::test;

namespace {

void fill(const WindowDriver& app, const char* field, const QString& text)
{
    app.find<QLineEdit>(field)->setText(text);
}

/// Saves a script of the kit as "mine", with a parameter and no time limit.
void saveMine(const AgentKit& kit, const std::string& body)
{
    kit.deciding("mine.py", body);
    ui::SavedAgents::instance().save({.name = "mine",
                                      .folder = kit.path(""),
                                      .script = "mine.py",
                                      .timeLimitMs = 0,
                                      .parameters = {{"depth", "3", "1 to 9"}}});
}

void startRunAgainstRandom(const WindowDriver& app, int games)
{
    app.find("seat0")->findChild<QComboBox*>("player")->setCurrentText("mine");
    app.find("seat1")->findChild<QComboBox*>("player")->setCurrentText("Random");
    app.find<QSpinBox>("arenaGames")->setValue(games);
    fill(app, "seed", "1");
    app.click("runArena");
}

} // namespace

/// The page Your agents, and saved agents in the rest of the window.
class AgentsPageTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theKitIsWrittenTestedAndPlayed()
    {
        const WindowDriver app;
        app.click("yourAgents");
        checkNothingIsClipped(app);
        QVERIFY(QDir().mkpath(app.path("work/other")));
        app.find<ui::AgentsPage>()->startFromKit(app.path("work"));
        QVERIFY(QFile::exists(app.path("work/my_agent/my_agent.py")));
        QCOMPARE(app.text("agentTitle"), "my_agent");
        app.click("testAgent");
        EVENTUALLY(app.text("probeVerdict").startsWith("The connection works"));
        checkNothingIsClipped(app);

        app.choose("gameToPlay", "Kartu 100");
        app.click("playAgent");
        QCOMPARE(app.game().setup().entry->info().id, "kartu100");
        QVERIFY(app.game().setup().isHuman(0));
        QCOMPARE(toString(app.game().setup().seats[1]), "my_agent");
        QVERIFY(app.game().setup().seats[1]->program->isApproved);
    }

    void anAgentIsAddedEditedAndRemoved()
    {
        const AgentKit kit;
        WindowDriver app;
        app.click("yourAgents");
        app.click("addAgent");
        fill(app, "command", asQString(kit.path("alphabeta.py")));
        fill(app, "agentName", "Hard");
        app.click("addParameter");
        fill(app, "parameterName", "depth");
        fill(app, "parameterDefault", "3");
        app.click("saveAgent");
        VERIFY_CONTAINS(app.text("probeVerdict"), "Write a range");
        fill(app, "parameterRange", "1 to 5");
        app.click("saveAgent");
        VERIFY_CONTAINS(app.text("probeVerdict"), "already named Hard");
        fill(app, "agentName", "");
        checkNothingIsClipped(app);
        app.click("saveAgent");
        VERIFY_CONTAINS(app.text("agentFacts"), "--agent my-alphabeta:depth=3");

        app.reopen();
        app.click("yourAgents");
        app.click("editAgent");
        fill(app, "agentName", "search");
        app.click("saveAgent");
        QCOMPARE(triadEntry().agent("search").program->command, "python3 alphabeta.py");
        app.click("removeAgent");
        app.click("confirm");
        QCOMPARE(app.find<QListWidget>("agentList")->count(), 0);
        QVERIFY(QFile::exists(asQString(kit.path("alphabeta.py"))));
    }

    void eachAgentKeepsItsOwnGame()
    {
        const WindowDriver app;
        app.click("yourAgents");
        app.find<ui::AgentsPage>()->startFromKit(app.path("first"));
        const QString usual = app.find<QComboBox>("gameToPlay")->currentText();
        QTest::keyClicks(app.find<QComboBox>("gameToPlay"), "Kartu");
        app.find<ui::AgentsPage>()->startFromKit(app.path("second"));
        QCOMPARE(app.find<QComboBox>("gameToPlay")->currentText(), usual);
        app.find<QListWidget>("agentList")->setCurrentRow(0);
        QCOMPARE(app.find<QComboBox>("gameToPlay")->currentText(), "Kartu 100");
    }

    void aKeptRunCanBeDeleted()
    {
        const AgentKit kit;
        const WindowDriver app;
        const auto files = [&] { return QDir(app.path("glasstable/arena")).entryList({"*.json"}); };
        saveMine(kit, "return request.moves[0]");
        app.click("arena");
        startRunAgainstRandom(app, 2);
        EVENTUALLY(!app.find("stopArena"));
        const QStringList first = files();
        QCOMPARE(first.size(), 1);

        startRunAgainstRandom(app, 1'000'000);
        app.click("deleteRun");
        app.click("confirm");
        VERIFY_CONTAINS(app.text("arenaStatus"), "2 of 2 games");
        QCOMPARE(files(), first);
        app.click("deleteRun");
        app.click("confirm");
        QVERIFY(files().isEmpty() && !app.find("deleteRun"));
    }

    void aDamagedListIsReportedAndLeftAlone()
    {
        const WindowDriver app;
        QVERIFY(QDir().mkpath(app.path("glasstable")));
        const std::string path = app.path("glasstable/agents.json").toStdString();
        writeFileSafely(path, "{oops");
        app.click("yourAgents");
        VERIFY_CONTAINS(app.text("agentsFault"), "agents.json");
        app.find<ui::AgentsPage>()->startFromKit(app.path("kit"));
        QCOMPARE(readTextFile(path), "{oops");
    }

    void aRunSurvivesARestartAndANewVersionIsComparedWithIt()
    {
        const AgentKit kit;
        WindowDriver app;
        saveMine(kit, "print('<b>old</b>'); return request.moves[0]");
        app.click("arena");
        startRunAgainstRandom(app, 20);
        EVENTUALLY(!app.find("stopArena"));
        const QString verdict = app.text("verdict");

        app.reopen();
        app.click("arena");
        EVENTUALLY(app.text("verdict") == verdict);
        app.find<QTabBar>("arenaViews")->setCurrentIndex(2);
        VERIFY_CONTAINS(app.find<QPlainTextEdit>("printed")->toPlainText(), "<b>old</b>");

        kit.deciding("mine.py", "return request.moves[-1]");
        app.click("compareRuns");
        EVENTUALLY(!app.find("stopArena"));
        VERIFY_CONTAINS(app.text("comparison"), "changed by");
        VERIFY_CONTAINS(app.text("arenaEntrants"), ", and was ");
        VERIFY_CONTAINS(app.text("arenaStatus"), "20 of 20 games  ·  seed 1");
        checkNothingIsClipped(app);

        std::vector<std::pair<Seed, Result>> endings;
        for (const char* button : {"openOldGame", "openNewGame"}) {
            app.find<QTabBar>("arenaViews")->setCurrentIndex(1);
            app.click(button);
            EVENTUALLY(!app.find("arenaViews"));
            const Timeline& game = app.game();
            endings.emplace_back(game.setup().seed,
                                 game[game.line().back()].state->outcome().seats[0].result);
            app.trigger("arenaPage");
        }
        QVERIFY(endings[0].first == endings[1].first && endings[0].second != endings[1].second);
    }

    void aKeptRunGoesOnOnlyWithTheSameVersion()
    {
        const AgentKit kit;
        WindowDriver app;
        saveMine(kit, "return request.moves[0]");
        app.click("arena");
        startRunAgainstRandom(app, 1'000'000);
        EVENTUALLY(app.text("verdict").startsWith("So far"));

        app.reopen();
        app.click("arena");
        EVENTUALLY(app.find("stopArena"));
        const QString status = app.text("arenaStatus");
        app.click("stopArena");
        EVENTUALLY(app.text("arenaStatus") != status);
        QVERIFY(!app.find("forfeits"));
        app.click("stopArena");
        kit.deciding("mine.py", "return request.moves[-1]");
        app.click("stopArena");
        VERIFY_CONTAINS(app.text("fault"), "mine has changed");
    }

    void aSweepVariesADeclaredParameter()
    {
        const AgentKit kit;
        const WindowDriver app;
        saveMine(kit, "return request.moves[0]");
        app.click("arena");
        app.click("kind1");
        startRunAgainstRandom(app, 2);
        EVENTUALLY(!app.find("stopArena"));
        VERIFY_CONTAINS(app.text("arenaEntrants"),
                        "from mine depth=1 (python3 mine.py) to depth=4");
    }

    void aFileCannotBorrowASavedAgentsName()
    {
        const AgentKit kit;
        const WindowDriver app;
        saveMine(kit, "return request.moves[0]");
        Json file = Json::parse(toGameFile(triadGame({}, {"human", "mine"}, redStarts)));
        file["seats"][1] = "exec:touch started";
        app.window().openFile(asQString(kit.write("game.glasstable", file.dump())));
        EVENTUALLY(app.find("trouble"));
        const QString shown = app.find<QPlainTextEdit>("troubleText")->toPlainText();
        VERIFY_CONTAINS(shown, "touch started\nFolder: " + asQString(kit.path("")));
        VERIFY_CONTAINS(app.allText().join('\n'), "not one of your saved agents");
        QVERIFY(!QFile::exists(asQString(kit.path("started"))));
    }
};

QTEST_MAIN(AgentsPageTest)
#include "agents_page_test.moc"
