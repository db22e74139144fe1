#include "app/platform/files.h"
#include "tests/support/agent_kit.h"
#include "tests/ui/card_driver.h"
#include "tests/ui/clipping.h"
#include "ui/inspectors/mcts/mcts_inspector.h"
#include "ui/study/arena/arena_page.h"
#include "ui/study/arena/member_list.h"
#include "ui/widgets/saved_agents.h"

#include <QCheckBox>
#include <QLineEdit>
#include <QListView>
#include <QSpinBox>
#include <QThreadPool>

#include <nlohmann/json.hpp>

using namespace glasstable;
using namespace glasstable::test;

namespace {

void runToTheEnd(const WindowDriver& app, int games)
{
    app.find<QSpinBox>("arenaGames")->setValue(games);
    app.find<QLineEdit>("seed")->setText("1");
    app.click("runArena");
    QTRY_VERIFY_WITH_TIMEOUT(!app.find("stopArena"), WindowDriver::patience);
}

Json exported(const WindowDriver& app)
{
    app.find<ui::ArenaPage>()->exportTo(app.path("arena.json"));
    return Json::parse(readTextFile(app.path("arena.json").toStdString()));
}

/// Fills in the dialog that a button opens.
void typeProgram(const WindowDriver& app, const char* button, const std::string& command)
{
    app.click(button);
    QTRY_VERIFY_WITH_TIMEOUT(app.find<QLineEdit>("command"), WindowDriver::patience);
    app.find<QLineEdit>("command")->setText(asQString(command));
    app.find<QLineEdit>("agentName")->clear();
    app.click("saveAgent");
    WindowDriver::settle();
}

/// Opens a league of Triple Triad between Greedy and a program.
void enterProgramAgainstGreedy(const WindowDriver& app, const std::string& command)
{
    app.click("arena");
    app.click("kind2");
    for (QCheckBox* box : app.find<ui::MemberList>()->findChildren<QCheckBox*>())
        box->setChecked(box->objectName() == "member_greedy");
    typeProgram(app, "addMember", command);
}

QStringList tickedMembers(const WindowDriver& app)
{
    QStringList names;
    for (const QCheckBox* box : app.find<ui::MemberList>()->findChildren<QCheckBox*>()) {
        if (box->isVisible() && box->isChecked())
            names.push_back(box->text());
    }
    return names;
}

/// Returns the game's line in the list.
QString openGame(const WindowDriver& app, int row)
{
    auto* games = app.find<QListView>("arenaGameList");
    games->setCurrentIndex(games->model()->index(row, 0));
    QString listed = games->currentIndex().data().toString();
    app.click("openArenaGame");
    std::ignore =
        QTest::qWaitFor([&] { return !app.find<ui::ArenaPage>(); }, WindowDriver::patience);
    return listed;
}

} // namespace

/// The arena's page, and what the experts and the solver show in the window.
class ArenaPageTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aMatchGivesTheCommandLinesResultAndItsGamesOpen()
    {
        const WindowDriver app;
        app.click("arena");
        app.choose("arenaGame", "Kartu 100");
        runToTheEnd(app, 90);
        checkNothingIsClipped(app);
        const Setup setup = Setup::parse(catalog().find("kartu100"), {},
                                         {"defensive", "aggressive", "aggressive"}, 1);
        QCOMPARE(exported(app)["runs"][0]["agents"][0]["wins"].get<std::uint64_t>(),
                 runArena({setup, 90}).agents[0].wins());
        app.find<ui::ArenaPage>()->exportTo(app.path("arena.csv"));
        VERIFY_CONTAINS(readTextFile(app.path("arena.csv").toStdString()), "1,90,defensive,");

        QCOMPARE(app.find<QListView>("arenaGameList")->model()->rowCount(), 90);
        const QString listed = openGame(app, 40);
        const Outcome outcome = app.game()[app.game().line().back()].state->outcome();
        const auto winner = std::ranges::find(outcome.seats, Result::Win, &SeatOutcome::result)
                            - outcome.seats.begin();
        QCOMPARE(listed,
                 "41.  " + asQString(app.game().setup().seats[winner]->type->title) + " wins");

        app.trigger("arenaPage");
        VERIFY_CONTAINS(app.text("arenaStatus"), "90 of 90 games");
    }

    void aProgramsGamesOpenAsTheyWereScored()
    {
        const AgentKit kit;
        const WindowDriver app;
        enterProgramAgainstGreedy(
            app, kit.deciding("dice.py",
                              "import random; return random.SystemRandom().choice(request.moves)"));
        runToTheEnd(app, 6);
        openGame(app, 1);
        app.clickBead(app.game()[1].chooser.agent->program ? 1 : 2);
        QTRY_VERIFY_WITH_TIMEOUT(app.text("caveat").contains("new run"), WindowDriver::patience);
        app.trigger("arenaPage");

        // Opening a game must not need the program.
        kit.write("dice.py", "raise SystemExit(1)");
        for (int row = 0; row < 6; ++row) {
            const QString listed = openGame(app, row);
            const Timeline& game = app.game();
            const Outcome outcome = game[game.line().back()].state->outcome();
            const Seat winner = outcome.seats[0].result == Result::Win ? 0 : 1;
            VERIFY_CONTAINS(listed, outcome.seats[0].result == Result::Draw
                                        ? "A draw"
                                        : asQString(game.setup().seats[winner]->title()) + " wins");
            app.trigger("arenaPage");
        }
    }

    void theTickedMembersAreThoseThatPlay()
    {
        const AgentKit kit;
        const WindowDriver app;
        enterProgramAgainstGreedy(app, kit.deciding("old.py", "return request.moves[0]"));
        const std::string changed = kit.deciding("new.py", "return request.moves[-1]");
        typeProgram(app, "changeMember", changed);
        QCOMPARE(tickedMembers(app), QStringList({"Greedy", "new"}));
        runToTheEnd(app, 2);
        QCOMPARE(exported(app)["runs"].size(), 1U);
        VERIFY_CONTAINS(app.text("arenaEntrants"), asQString(kit.path("new.py")));

        // An agent that is saved elsewhere is offered too, and hides no member.
        ui::SavedAgents::instance().save({"other", kit.path(""), "old.py"});
        app.click("kind2");
        QCOMPARE(tickedMembers(app), QStringList({"Greedy", "new"}));
    }

    void aForfeitIsListedAndOpensAsOne()
    {
        const AgentKit kit;
        const WindowDriver app;
        enterProgramAgainstGreedy(app, kit.deciding("broken.py", "return 1 / 0"));
        runToTheEnd(app, 2);
        VERIFY_CONTAINS(app.text("forfeits"), "Forfeits: 2 by broken.");
        QCOMPARE(openGame(app, 0), "1.  Forfeit by broken, Greedy wins");
        VERIFY_CONTAINS(app.game()[app.game().current()].note, "broken forfeited the game here");
        VERIFY_CONTAINS(app.game()[app.game().current()].note, "ZeroDivisionError");
        QVERIFY(app.match().isPaused());
    }

    void anotherRunKeepsTheEarlierResultsAndExports()
    {
        const WindowDriver app;
        app.click("arena");
        runToTheEnd(app, 4);
        const Json first = exported(app);
        app.choose("arenaGame", "Kartu 100");
        runToTheEnd(app, 9);
        QVERIFY(exported(app) != first);
        QVERIFY(Json::parse(readTextFile(app.path("arena.backup-1.json").toStdString())) == first);
        checkNothingIsClipped(app);

        QTest::keyClick(app.find<QComboBox>("arenaRuns"), Qt::Key_Up);
        QVERIFY(exported(app) == first);
        QCOMPARE(app.find<QListView>("arenaGameList")->model()->rowCount(), 4);
        openGame(app, 3);
        QCOMPARE(app.game().setup().entry->info().id, "triad");
    }

    void stoppingKeepsTheResultsSoFar()
    {
        const WindowDriver app;
        app.click("arena");
        app.choose("arenaGame", "Kartu 100");
        app.find<QSpinBox>("arenaGames")->setValue(1'000'000);
        app.click("runArena");
        QTRY_VERIFY_WITH_TIMEOUT(app.text("verdict").startsWith("So far"), WindowDriver::patience);
        app.click("stopArena");
        const Json stopped = exported(app);
        QVERIFY(stopped["runs"][0]["games"] > 0 && stopped["runs"][0]["games"] < 1'000'000);
        app.click("stopArena");
        QTRY_VERIFY_WITH_TIMEOUT(exported(app)["runs"][0]["games"] > stopped["runs"][0]["games"],
                                 WindowDriver::patience);
    }

    void aSweepAndALeagueRunInEveryGame()
    {
        const WindowDriver app;
        app.click("arena");
        app.click("kind1");
        app.find<QLineEdit>("sweptValues")->setText("1, deep");
        app.click("runArena");
        VERIFY_CONTAINS(app.text("fault"), "not \"deep\"");
        app.find<QLineEdit>("sweptValues")->setText("1, 2, 3");
        runToTheEnd(app, 2);
        VERIFY_CONTAINS(app.text("verdict"), "Too close to call");
        QCOMPARE(exported(app)["runs"].size(), 3U);

        app.click("kind2");
        for (const GameEntry& entry : catalog().games) {
            app.choose("arenaGame", asQString(entry.info().title));
            runToTheEnd(app, 2);
            // Each pair of members meets once, or twice if the seats are not alike.
            const std::size_t members = std::min<std::size_t>(entry.levels.size(), 3);
            const bool meetOnce = entry.info().maxSeats == 2 && !entry.info().hasFixedRoles;
            QCOMPARE(exported(app)["runs"].size(), members * (members - 1) / (meetOnce ? 2 : 1));
            checkNothingIsClipped(app);
        }
    }

    void aTreeSearchIsSteppedAndItsDealsAreShown()
    {
        const CardDriver app;
        app.start(newGame("capsa", {}, {"human", "mcts:playouts=200"}, 2), ui::Mode::Play);
        QVERIFY(app.awaitTurn());
        app.askForHint();
        QTRY_VERIFY_WITH_TIMEOUT(app.text("prompt").contains("Hint:"), WindowDriver::patience);
        app.await<ui::MctsInspector>();
        const auto own = app.faceUpCards().count(' ');
        app.click("sampledDeal");
        QVERIFY(app.faceUpCards().count(' ') > own + 5);
        VERIFY_CONTAINS(app.text("prompt"), "only a guess");

        app.choose("player", "Monte Carlo");
        EVENTUALLY(app.text("narrationHeading").contains("1,000 playouts"));
        app.click("firstStep");
        for (const char* phase : {"Selection", "Expansion", "Simulation", "Backpropagation"}) {
            const QList<QLabel*> labels = app.await<ui::MctsInspector>().findChildren<QLabel*>();
            QCOMPARE(std::ranges::count(labels, QString("Playout 1: ") + phase, &QLabel::text), 1);
            checkNothingIsClipped(app);
            app.window().grab();
            app.click("nextStep");
        }
    }

    void aCardShowsItsExactValuesOnlyAfterAHintWithOpenHands()
    {
        const WindowDriver app;
        const auto valueOnCentre = [&] {
            return dynamic_cast<ui::TriadScene&>(*app.find<ui::FeltView>()->scene()).valueOn(4);
        };
        const auto awaitWorkers = [] {
            for (QThreadPool* pool : qApp->findChildren<QThreadPool*>())
                pool->waitForDone();
            WindowDriver::settle();
        };
        const auto selectACard = [&](bool afterHint) {
            if (afterHint) {
                app.askForHint();
                QTRY_VERIFY_WITH_TIMEOUT(app.text("prompt").contains("Hint"),
                                         WindowDriver::patience);
            }
            app.press(Qt::Key_1);
            awaitWorkers();
        };
        app.start(triadGame({}, {}, blueStarts));
        selectACard(false);
        QVERIFY(!valueOnCentre());

        app.start(triadGame({}, {}, blueStarts));
        selectACard(true);
        const MoveValues exact =
            triadEntry().analysis.valueMoves(*app.game().state().view(Observers::all()), {});
        QCOMPARE(valueOnCentre(), exact.at(app.game().state().legalMoves()[20]));

        app.start(triadGame({"open=false"}, {}, blueStarts), ui::Mode::Play);
        selectACard(true);
        QVERIFY(!valueOnCentre());
    }
};

QTEST_MAIN(ArenaPageTest)
#include "arena_page_test.moc"
