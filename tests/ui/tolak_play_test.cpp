#include "core/tolak/rules.h"
#include "tests/ui/card_driver.h"
#include "tests/ui/scenes.h"
#include "ui/inspectors/grid/grid_inspector.h"
#include "ui/inspectors/grid/grid_words.h"
#include "ui/tables/tolak/tolak_table.h"
#include "ui/theme/translated.h"

#include <QTreeWidget>

#include <set>

using namespace glasstable;
using namespace glasstable::test;

namespace {

using tolak::Phase;
using tolak::View;

void clickBox(const CardDriver& app, int number)
{
    QTest::mouseClick(
        app.felt(), Qt::LeftButton, {},
        app.onTable(app.cardTable<ui::TolakTable>().stage().box(number - 1).center()));
}

void clickDesk(const CardDriver& app, std::size_t button)
{
    const QRectF place = app.cardTable<ui::TolakTable>().deskButtons().at(button).place;
    QTest::mouseClick(app.felt(), Qt::LeftButton, {}, app.onTable(place.center()));
}

/// Always clicks the first free box and makes the first offer. Accepts from `acceptingRound` on.
void playToTheEnd(const CardDriver& app, int acceptingRound)
{
    while (app.awaitTurn()) {
        const int before = app.ply();
        const auto view = viewOf<View>(app.game());
        if (view.phase <= Phase::Open)
            clickBox(app,
                     asQString(app.game().state().legalMoves().front()).section(' ', 1).toInt());
        else
            clickDesk(app, view.phase == Phase::Answer && view.round() < acceptingRound ? 1 : 0);
        QVERIFY(app.ply() > before);
    }
    QTRY_VERIFY(app.find("result"));
}

/// Starts an Arena game with a box already held, and returns its clock for the test to advance.
ui::MatchClock& startArena(const CardDriver& app)
{
    app.start(newGame("tolak", {"mode=arena"}, {}, 1));
    app.match().clock().setManual();
    clickBox(app, 1);
    return app.match().clock();
}

/// Finds a game of chapter 1 in which accepting the first offer wins if `wins` is true, and is the
/// solver's move if `solverAccepts` is true.
Timeline storyGame(bool wins, bool solverAccepts)
{
    for (Seed seed = 0;; ++seed) {
        Timeline game = newGame("tolak", {"mode=cerita"}, {"human", "banker"}, seed);
        Timeline trial = game;
        play(trial, "hold 1, open 2, open 3, open 4");
        playAgents(trial, {});
        Timeline end = trial;
        play(end, "accept");
        if ((end.state().outcome().seats[0].result == Result::Win) == wins
            && (decide(trial, "solver", false).move == "accept") == solverAccepts)
            return game;
    }
}

std::vector<QRectF> partsOf(const ui::StageLayout& stage, tolak::Mode mode)
{
    std::vector parts{stage.curtain(), stage.desk(),    stage.banner(0), stage.banner(1),
                      stage.held(0),   stage.offers(1), stage.speech()};
    if (mode == tolak::Mode::Pesta)
        parts.push_back(stage.held(1));
    for (int index = 0; index < tolak::boxCount; ++index)
        parts.insert(parts.end(), {stage.box(index), stage.amount(index)});
    std::erase_if(parts, [](const QRectF& part) { return part.isEmpty(); });
    return parts;
}

} // namespace

class TolakPlayTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyModeIsPlayedToItsEnd_data()
    {
        QTest::addColumn<QString>("mode");
        QTest::addColumn<QString>("other");
        QTest::addColumn<int>("acceptingRound");
        QTest::newRow("plain") << "plain"
                               << "tpk" << 9;
        QTest::newRow("cerita") << "cerita"
                                << "banker" << 2;
        QTest::newRow("duel") << "duel"
                              << "tpk" << 2;
        QTest::newRow("duel of two people") << "duel"
                                            << "human" << 1;
        QTest::newRow("redenominasi") << "redenominasi"
                                      << "capped" << 3;
        QTest::newRow("mystery") << "mystery"
                                 << "banker" << 2;
        QTest::newRow("pesta") << "pesta"
                               << "solver" << 2;
        QTest::newRow("pesta of two people") << "pesta"
                                             << "human" << 9;
    }

    void everyModeIsPlayedToItsEnd()
    {
        QFETCH(const QString, mode);
        QFETCH(const QString, other);
        QFETCH(const int, acceptingRound);
        const CardDriver app;
        app.start(
            newGame("tolak", {"mode=" + mode.toStdString()}, {"human", other.toStdString()}, 2));
        playToTheEnd(app, acceptingRound);
        QCOMPARE(app.window().profile().records().size(), 1U);
        QCOMPARE(app.window().profile().records()[0].mode, mode);
    }

    void theResultComparesTheBoxWithTheOfferThatCounted()
    {
        const CardDriver app;
        for (const int acceptingRound : {1, 9}) {
            app.start(newGame("tolak", {}, {}, 3), ui::Mode::Play);
            playToTheEnd(app, acceptingRound);
            const auto view = viewOf<View>(app.game());
            const QString ending = app.text("ending");
            VERIFY_CONTAINS(ending, ui::translated(view.config.money(view.offers.back().amount)));
            VERIFY_CONTAINS(ending, ui::translated(view.config.money(view.contents[0])));
            QCOMPARE(ending.contains("Only the last offer counts."), acceptingRound == 9);
            QVERIFY(!app.allText().contains("nothing"));
        }
    }

    void thePapersSymbolsWaitForTheDetails()
    {
        const CardDriver app;
        ui::preferences::details.set(false);
        Timeline game = newGame("tolak", {}, {}, 3);
        play(game, "hold 1, open 2, open 3, open 4");
        playAgents(game, {.tracing = true});
        app.start(game, ui::Mode::Play);
        app.press(Qt::Key_R);
        EVENTUALLY(app.text("worths").contains("by rejecting"));
        ui::StepBar* steps = app.await<ui::GridInspector>().stepBar();
        for (int step = 0; step <= steps->lastStep(); ++step) {
            Q_EMIT steps->stepChosen(step);
            VERIFY_CONTAINS(app.text("worths"), "B, the banker; K, the contestant");
            QCOMPARE(app.allText().filter(QRegularExpression("TPK|w_B|Exact:|n = ")).join(' '), "");
        }
        app.trigger("toggleDetails");
        VERIFY_CONTAINS(app.text("worths"), "TPK: ");
        VERIFY_CONTAINS(app.text("worths"), "B, the banker; K, the contestant");
    }

    void theBetterAnswerIsNamedWhereTheSimpleRuleIsWrong()
    {
        GridTrace trace;
        trace.values = {Number{1}, Number{2}, Number{3}, Number{9}};
        trace.columns.push_back({{}, Number{5}, {}});
        trace.offered = 0;
        trace.threshold = 0.6;
        const auto words = [&trace](double rejecting) {
            trace.playingOn = rejecting;
            return asQString(ui::plainGridChances(trace));
        };
        VERIFY_CONTAINS(words(0.8), "Rejecting is better. The Chance table bot accepts only");
        QVERIFY(words(0.7).endsWith("Accepting is better."));
        QVERIFY(!words(0.75).contains("better"));
    }

    void openingNothingLosesByWalkover()
    {
        const CardDriver app;
        ui::MatchClock& clock = startArena(app);
        app.press(Qt::Key_Space);
        clock.advance(14'999);
        QCOMPARE(app.ply(), 1);
        clock.advance(1);
        QCOMPARE(app.lastMove(), "timeout");
        QCOMPARE(app.text("verdict"), "You lose");
    }

    void openingEverythingWinsByWalkover()
    {
        const CardDriver app;
        ui::MatchClock& clock = startArena(app);
        for (int box = 2; box <= 26; ++box) {
            clickBox(app, box);
            clock.advance(400);
        }
        QCOMPARE(app.text("verdict"), "You win!");
        VERIFY_CONTAINS(story(app.game()), "opened all the other boxes");
    }

    void aBoxTakesItsTimeAndThenThereIsOneOffer()
    {
        const CardDriver app;
        ui::MatchClock& clock = startArena(app);
        clickBox(app, 2);
        clickBox(app, 3);
        clock.advance(399);
        QCOMPARE(app.lastMove(), "open 2");
        clock.advance(1);
        QCOMPARE(app.lastMove(), "open 3");
        clock.advance(15'000);
        playToTheEnd(app, 9);
        QCOMPARE(viewOf<View>(app.game()).offers.size(), 1U);
    }

    void theClockStopsWithoutFocus()
    {
        const CardDriver app;
        ui::MatchClock& clock = startArena(app);
        QWidget other;
        other.show();
        other.activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&other));
        clock.advance(20'000);
        QCOMPARE(clock.millisecondsLeft(), 15'000);
        app.window().activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&app.window()));
        clock.advance(1000);
        QCOMPARE(clock.millisecondsLeft(), 14'000);
    }

    void theGridFollowsEachBoxAndSpaceOpensTheRest()
    {
        const CardDriver app;
        app.start(newGame("tolak", {}, {}, 3));
        clickBox(app, 1);
        clickBox(app, 2);
        QCOMPARE(app.await<ui::GridInspector>().trace().values.size(), 25U);
        app.press(Qt::Key_Space);
        QTRY_COMPARE_WITH_TIMEOUT(viewOf<View>(app.game()).phase, Phase::Answer, app.patience);
        const GridTrace& grid = app.await<ui::GridInspector>().trace();
        QVERIFY(grid.values.size() == 23 && grid.bestMove() == app.lastMove().toStdString());
        VERIFY_CONTAINS(app.text("bankersShare"),
                        QString("%1 / 138").arg(grid.bankerCells(GridTrace::Reading::Rejected)));
        app.click("ifAccepted");
        app.click("pruned");
        VERIFY_CONTAINS(app.text("bankersShare"), " / 23 ");
        app.press(Qt::Key_R);
        QCOMPARE(app.lastMove(), "reject");
    }

    void mysteryHidesAdviceUntilTheEnd()
    {
        const CardDriver app;
        app.start(newGame("tolak", {"mode=mystery"}, {}, 3));
        VERIFY_CONTAINS(app.text("placeholder"), "hidden until the game ends");
        QVERIFY(!app.find("hint")->isEnabled());
        playToTheEnd(app, 1);
        QVERIFY(app.await<ui::GridInspector>().trace().playingOn.has_value());
    }

    void aBotsSecretAnswerDoesNotShow()
    {
        QList<QImage> pictures;
        for (const char* answer : {"accept", "reject"}) {
            const CardDriver app;
            Timeline game = newGame("tolak", {"mode=pesta"}, {"tpk", "human"}, 3);
            play(game, "hold 1, hold 2, open 3, open 4, open 5");
            game.play(answer, {game.setup().seats[0]});
            app.start(game, ui::Mode::Play);
            app.click("toggleLog");
            app.await<ui::GridInspector>();
            pictures << app.window().grab().toImage();
        }
        QCOMPARE(pictures[0], pictures[1]);
    }

    void aDoubleClickAnswersForOnePersonOnly()
    {
        const CardDriver app;
        Timeline game = newGame("tolak", {"mode=pesta"}, {"human", "human"}, 3);
        play(game, "hold 1, hold 2, open 3, open 4, open 5");
        app.start(game);
        const QPoint accept =
            app.onTable(app.cardTable<ui::TolakTable>().deskButtons().at(0).place.center());
        QTest::mouseDClick(app.window().windowHandle(), Qt::LeftButton, {},
                           app.felt()->mapTo(&app.window(), accept));
        QCOMPARE(app.ply(), 6);
    }

    void aChapterIsPassedByAWinOrByDecidingAsTheSolverWould()
    {
        for (const bool wins : {true, false}) {
            CardDriver app;
            app.start(storyGame(wins, false));
            playToTheEnd(app, 1);
            QTRY_VERIFY_WITH_TIMEOUT(
                app.text("aftermath").contains(wins ? "You passed" : "Not passed"), app.patience);
            app.reopen();
            app.click("tolakCampaign");
            QCOMPARE(app.find("chapter2")->isEnabled(), wins);
        }

        const CardDriver app;
        for (Seed seed = 0;; ++seed) {
            Timeline game = newGame("tolak", {"mode=cerita"}, {"human", "banker"}, seed);
            for (; game.state().actor(); playAgents(game, {}))
                game.play(decide(game, "solver", false).move, Chooser::person());
            if (game.state().outcome().seats[0].result == Result::Loss) {
                app.start(game);
                break;
            }
        }
        QTRY_COMPARE_WITH_TIMEOUT(app.window().profile().progress("cerita"), 1, app.patience);
    }

    void nothingOverlapsOrLeavesAStageOfAnyShape()
    {
        for (const auto mode : {tolak::Mode::Plain, tolak::Mode::Cerita, tolak::Mode::Pesta}) {
            for (const QSizeF size : {QSizeF(760, 620),
                                      {760, 900},
                                      {1119, 620},
                                      {1120, 620},
                                      {1366, 620},
                                      {2000, 620}}) {
                const QRectF area(QPointF(size.width(), size.height()) / -2, size);
                const ui::StageLayout stage(area, mode);
                const std::vector<QRectF> parts = partsOf(stage, mode);
                for (const QRectF& part : parts) {
                    QVERIFY(area.contains(part));
                    QCOMPARE(
                        std::ranges::count_if(
                            parts, [&](const QRectF& other) { return part.intersects(other); }),
                        1);
                }
                QVERIFY((stage.banner(0) | stage.banner(1)).width() > 0.95 * area.width());
            }
        }
    }

    void everyModeSaysHowToWin()
    {
        const auto goalOf = [](const std::string& mode, Seat seat) {
            const View view = viewOf<View>(newGame("tolak", {"mode=" + mode}, {}, 1));
            return ui::translated(ui::stageWordsFor(view, {}, seat).goal);
        };
        for (const char* mode : {"plain", "cerita", "redenominasi", "mystery", "duel", "arena"}) {
            VERIFY_CONTAINS(goalOf(mode, 0), "the larger amount");
            VERIFY_CONTAINS(goalOf(mode, 1), "the smaller amount");
        }
        VERIFY_CONTAINS(goalOf("duel", 0), "two games");
        VERIFY_CONTAINS(goalOf("arena", 0), "all 25 boxes");
        VERIFY_CONTAINS(goalOf("pesta", 1), "more money than the other contestant");
        VERIFY_CONTAINS(ui::translated(tolak::game().info().summary), "Deal or No Deal");
    }

    void theStoryIsToldOnTheStageWithThePanelClosed()
    {
        const CardDriver app;
        app.start(storyGame(true, false), ui::Mode::Play);
        app.click("panels");
        const ui::StoryChapter& chapter = ui::storyChapter(1);
        const auto says = [&](const Text& words) {
            const auto& table = app.cardTable<ui::TolakTable>();
            return ui::translated(table.words().story.value().words) == ui::translated(words)
                   && table.accessibleDescription().contains(ui::translated(words));
        };
        QVERIFY(says(chapter.opening));
        clickBox(app, 1);
        QVERIFY(says(chapter.greeting));
        for (const int box : {2, 3, 4})
            clickBox(app, box);
        QVERIFY(app.awaitTurn() && says(chapter.firstOffer));
        clickDesk(app, 0);
        QVERIFY(says(chapter.won));
    }

    void everyChapterHasItsOwnLinesFromStartToEnd()
    {
        std::set<QString> openingsAndEndings;
        for (int chapter = 1; chapter <= tolak::chapterCount; ++chapter) {
            Timeline game =
                newGame("tolak", {"mode=cerita", "chapter=" + std::to_string(chapter)}, {}, 1);
            const auto line = [&] {
                return ui::translated(ui::storyLineAt(viewOf<View>(game)).words);
            };
            openingsAndEndings.insert(line());
            while (game.state().actor()) {
                // The last legal answer is to reject, so this plays all eight rounds.
                game.play(game.state().legalMoves().back(), Chooser::person());
                QVERIFY(!line().isEmpty() && !line().contains('%'));
            }
            openingsAndEndings.insert(line());
        }
        QCOMPARE(std::ssize(openingsAndEndings), 2 * tolak::chapterCount);
    }

    void eachMomentHasItsSound()
    {
        Timeline game = newGame("tolak", {}, {}, 1);
        for (const auto& [moves, sound] : {std::pair("hold 1, open 2", ui::Sound::BoxOpened),
                                           {"open 3, open 4, offer 0", ui::Sound::BankersCall},
                                           {"accept", ui::Sound::LastBox}}) {
            play(game, moves);
            QVERIFY(ui::stageSounds(openSceneOf(game).eventsAs<tolak::Event>())
                    == std::vector{ui::TimedSound{sound}});
        }
    }

    void theVerdictWaitsForTheLastBoxOnlyWithMotion()
    {
        const CardDriver app;
        Timeline game = newGame("tolak", {}, {}, 1);
        play(game, "hold 1, open 2, open 3, open 4, offer 0, accept");
        for (const bool animate : {false, true}) {
            ui::TolakTable table;
            ui::TableScene scene = openSceneOf(game);
            scene.animate = animate;
            QCOMPARE(table.present(scene) > 0, animate);
            QCOMPARE(ui::translated(table.words().deskHeadline) == "What is in the box?", animate);
            EVENTUALLY(ui::translated(table.words().deskLead).contains("takes home"));
        }
    }

    void theResultAppearsAmongTheStatistics()
    {
        const CardDriver app;
        app.start(storyGame(true, false));
        playToTheEnd(app, 1);
        app.click("home");
        app.click("statistics");
        const QTreeWidgetItem* row = app.find<QTreeWidget>("standings")->topLevelItem(0);
        QCOMPARE(row->text(1) + " " + row->text(2), "Easy · Banker 1");
        VERIFY_CONTAINS(app.find<QTreeWidget>("highScores")->topLevelItem(0)->text(2), "Rp ");
    }
};

QTEST_MAIN(TolakPlayTest)
#include "tolak_play_test.moc"
