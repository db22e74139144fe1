#include "core/base/files.h"
#include "tests/ui/card_driver.h"
#include "tests/ui/clipping.h"
#include "ui/inspectors/mcts/mcts_inspector.h"
#include "ui/study/arena/arena_page.h"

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

        auto* games = app.find<QListView>("arenaGameList");
        QCOMPARE(games->model()->rowCount(), 90);
        games->setCurrentIndex(games->model()->index(40, 0));
        const QString listed = games->currentIndex().data().toString();
        app.click("openArenaGame");
        QTRY_VERIFY_WITH_TIMEOUT(app.window().matchPage(), WindowDriver::patience);
        const Outcome outcome = app.game()[app.game().line().back()].state->outcome();
        const auto winner = std::ranges::find(outcome.seats, Result::Win, &SeatOutcome::result)
                            - outcome.seats.begin();
        QCOMPARE(listed,
                 "41.  " + asQString(app.game().setup().seats[winner]->type->title) + " wins");

        app.trigger("arenaPage");
        VERIFY_CONTAINS(app.text("arenaStatus"), "90 of 90 games");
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
            QCOMPARE(exported(app)["runs"].size(), entry.info().id == "triad" ? 3U : 6U);
            checkNothingIsClipped(app);
        }
    }

    void aTreeSearchIsSteppedAndItsDealsAreShown()
    {
        const CardDriver app;
        app.start(newGame("capsa", {}, {"human", "mcts:playouts=200"}, 2));
        QVERIFY(app.awaitTurn());
        app.press(Qt::Key_H);
        QTRY_VERIFY_WITH_TIMEOUT(app.text("prompt").contains("Hint:"), WindowDriver::patience);
        app.await<ui::MctsInspector>();
        const auto own = app.faceUpCards().count(' ');
        app.click("imaginedDeal");
        QVERIFY(app.faceUpCards().count(' ') > own + 5);
        VERIFY_CONTAINS(app.text("prompt"), "guesses");

        app.choose("player", "Monte Carlo");
        QTRY_VERIFY_WITH_TIMEOUT(app.text("headline").contains("1,000 playouts"),
                                 WindowDriver::patience);
        app.click("firstStep");
        for (const char* phase : {"Selection", "Expansion", "Simulation", "Backpropagation"}) {
            const QList<QLabel*> labels = app.await<ui::MctsInspector>().findChildren<QLabel*>();
            QCOMPARE(std::ranges::count(labels, QString("Playout 1: ") + phase, &QLabel::text), 1);
            checkNothingIsClipped(app);
            app.window().grab();
            app.click("nextStep");
        }
    }

    void aCardShowsItsExactValuesOnlyInInspectWithOpenHands()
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
        app.start(triadGame({}, {}, blueStarts));
        app.press(Qt::Key_1);
        awaitWorkers();
        const MoveValues exact = triadEntry().valueMoves(*app.game().state().view(Eyes::all()), {});
        QCOMPARE(valueOnCentre(), exact.at(app.game().state().legalMoves()[20]));

        app.start(triadGame({"open=false"}, {}, blueStarts));
        app.press(Qt::Key_1);
        awaitWorkers();
        QVERIFY(!valueOnCentre());

        ui::preferences::inspect.set(false);
        app.start(triadGame({}, {}, blueStarts));
        app.press(Qt::Key_1);
        awaitWorkers();
        QVERIFY(!valueOnCentre());
    }
};

QTEST_MAIN(ArenaPageTest)
#include "arena_page_test.moc"
