#include "core/match/game_file.h"
#include "tests/ui/card_driver.h"
#include "tests/ui/clipping.h"
#include "ui/inspectors/inspector.h"
#include "ui/match/fitted_label.h"
#include "ui/match/log_panel.h"
#include "ui/match/question_card.h"
#include "ui/match/table_presenter.h"
#include "ui/match/verdict.h"
#include "ui/tables/capsa/score_sheet.h"
#include "ui/theme/theme.h"
#include "ui/widgets/controls.h"

#include <QDialog>
#include <QMenu>
#include <QSlider>

using namespace glasstable;
using namespace glasstable::test;

namespace {

QRect placeOf(const WindowDriver& app, const QString& name)
{
    const QWidget* widget = app.find(name);
    return widget ? QRect(widget->mapTo(&app.window(), QPoint()), widget->size()) : QRect();
}

void playAnyMove(const WindowDriver& app)
{
    app.match().play(app.game().current(), app.game().state().legalMoves().front(),
                     Chooser::person());
}

/// X is the person. Cell 3 wins, and cell 9 loses.
Timeline nearlyOver()
{
    return position("tictactoe", "", "'board': 'XX. OO. ...'");
}

Timeline playedOut(Timeline game)
{
    Rng rng(1);
    playRandomly(game, 100'000, rng);
    return game;
}

/// A Capsa match at the end of its first deal, in which a bot has played for the person too.
Timeline afterOneDeal(const char* deals)
{
    Timeline game = newGame("capsa", {deals}, {}, 3);
    while (game.state().actor() && !viewOf<capsa::View>(game).isDealOver()) {
        const Seat seat = game.state().actor().value();
        const Player bot = game.setup().seats[std::max<Seat>(seat, 1)];
        const Turn turn = takeTurn(bot, game.observation(game.current(), seat), {});
        game.play(turn.decision.move, seat == 0 ? Chooser::person() : turn.chooser);
    }
    return game;
}

/// A table that only counts the scenes that it is given.
class CountingTable : public ui::GameTable {
public:
    int present(const ui::TableScene& /*scene*/) override
    {
        ++sceneCount;
        return 0;
    }
    Text instruction() const override { return {}; }

    int sceneCount = 0;
};

} // namespace

/// The frame around every table: the controls, the prompt and the result.
class StageTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void playKeepsOnlyWhatAPlayerNeeds()
    {
        const WindowDriver app;
        app.start(triadGame({}, {}, blueStarts), ui::Mode::Play);
        const std::array tools{"timeline", "previousMove", "nextMove", "note", "debug", "eyes"};
        for (const char* tool : tools)
            QVERIFY2(!app.find(tool), tool);
        for (const char* control : {"pause", "speedMenu", "toggleLog", "toggleReview"})
            QVERIFY2(app.find(control), control);
        app.press(Qt::Key_P, Qt::ControlModifier);
        QVERIFY(app.match().isPaused());
        app.find<QToolButton>("speedMenu")->menu()->actions().at(1)->trigger();
        QCOMPARE(ui::preferences::speed.get(), 1);
        const int heightInPlay = app.find("table")->height();

        app.click("inspectMode");
        for (const char* tool : tools)
            QVERIFY2(app.find(tool), tool);
        QCOMPARE(app.find<QSlider>("speed")->value(), 1);
        QVERIFY(!app.find("speedMenu") && app.find("table")->height() < heightInPlay);
    }

    void playOffersTheWayBackFromAnEarlierPosition()
    {
        const WindowDriver app;
        app.start(triadGame({}, {}, blueStarts), ui::Mode::Play);
        app.playFirstCard();
        QVERIFY(app.awaitTurn());
        for (const NodeId earlier : {0, 1}) {
            app.match().goTo(earlier);
            VERIFY_CONTAINS(app.text("prompt"), "earlier position");
            app.click("promptOffer");
            QCOMPARE(app.ply(), 2);
        }
    }

    void aFinishedGameCanBeLookedThroughInPlay()
    {
        const WindowDriver app;
        ui::preferences::panels.set(false);
        app.start(playedOut(triadGame({}, {}, blueStarts)), ui::Mode::Play);
        QVERIFY(!app.find("timeline"));
        app.click("promptOffer");
        app.click("botsThinking");
        QVERIFY(app.find("timeline") && !app.find("debug") && !app.find("note"));
        app.click("lastMove");
        QVERIFY(app.ply() == 9 && app.find("timeline"));
    }

    void panelsThatWereOpenedForYouAreNotRemembered()
    {
        const WindowDriver app;
        ui::preferences::panels.set(false);
        for (const char* button : {"botsThinking", "review"}) {
            app.start(triadGame({}, {}, blueStarts), ui::Mode::Play);
            QVERIFY(!app.find("panelTitle"));
            while (app.awaitTurn())
                playAnyMove(app);
            app.click(button);
            QVERIFY(!ui::preferences::panels.get());
        }
    }

    void thePromptKeepsItsPlaceAndGrowsWithTheWindow()
    {
        const WindowDriver app;
        app.start(newGame("capsa", {}, {}, 4), ui::Mode::Play);
        const auto places = [&app] {
            return QList{placeOf(app, "promptBar"), placeOf(app, "moves"), placeOf(app, "table")};
        };
        QVERIFY(app.awaitTurn());
        const QList<QRect> before = places();
        app.match().setPaused(true);
        playAnyMove(app);
        QCOMPARE(places(), before);
        QVERIFY(!app.text("lastMoveWords").isEmpty());
        const std::string speech(400, 'm');
        Q_EMIT app.find<ui::GameTable>()->refused(Text::plain(speech + " " + speech));
        QCOMPARE(places(), before);

        auto* extra = ui::withName(new QLabel("?"), "extra");
        app.find<ui::TablePresenter>()->addToLastMoveLine(extra);
        QVERIFY(placeOf(app, "extra").left() > placeOf(app, "lastMoveWords").right());
        QCOMPARE(places(), before);

        const int height = app.find("prompt")->height();
        app.window().resize(1920, 1080);
        QVERIFY(app.find("prompt")->height() > height * 5 / 4);
    }

    void inPlayThePanelAndTheControlsGiveWayToTheTable()
    {
        const CardDriver app;
        ui::preferences::details.set(false);
        while (ui::appearance().textPercent < 150)
            app.press(Qt::Key_Plus, Qt::ControlModifier);
        app.start(newGame("kartu100", {}, {}, 4), ui::Mode::Inspect);
        const int widthInInspect = app.find("table")->width();
        app.start(newGame("kartu100", {}, {}, 4), ui::Mode::Play);
        QVERIFY(app.awaitTurn());
        QVERIFY(app.find("table")->width() > std::max(widthInInspect, app.window().width() / 2));
        QVERIFY(dynamic_cast<ui::FittedLabel&>(*app.find("lastMoveWords")).showsAll());
        checkNothingIsClipped(app);

        app.click("toggleDetails");
        QCOMPARE(app.find("table")->width(), widthInInspect);
        app.click("toggleDetails");
        QVERIFY(app.find("table")->width() > widthInInspect);

        QVERIFY(app.find("pause") && !app.find("toggleLog"));
        const QList<QAction*> folded = app.find<QToolButton>("moreControls")->menu()->actions();
        QCOMPARE(folded.size(), 3);
        folded.at(1)->trigger();
        QVERIFY(app.find<ui::LogPanel>());
        app.click("panels");
        QVERIFY(app.find("toggleLog") && app.find("toggleReview") && !app.find("moreControls"));

        app.click("panels");
        app.start(newGame("capsa", {}, {}, 4), ui::Mode::Play);
        QVERIFY(app.awaitTurn());
        QVERIFY(placeOf(app, "pass").left() > placeOf(app, "prompt").right());
    }

    void aLabelWrapsBeforeItShortens()
    {
        const WindowDriver app; // It restores the default text size.
        ui::FittedLabel label(1, QFont::Normal);
        label.setPixelSize(14);
        label.resize(220, 30);
        label.setText("Dimas plays a king of diamonds, and the total is 100.");
        QVERIFY(label.showsAll());
        label.setText(label.text().repeated(4));
        QVERIFY(!label.showsAll());
    }

    void aTableThatWaitsOffersToContinue()
    {
        const WindowDriver app;
        app.start(triadGame({}, {}, blueStarts), ui::Mode::Play);
        Q_EMIT app.find<ui::GameTable>()->holdChanged(true);
        playAnyMove(app);
        EVENTUALLY(app.text("prompt").contains("while you read"));
        QCOMPARE(app.ply(), 1);
        app.click("promptOffer");
        EVENTUALLY(app.ply() == 2);
    }

    void theEndOfADealOffersTheBotsThinking()
    {
        const CardDriver app;
        ui::preferences::panels.set(false);
        const Timeline game = afterOneDeal("deals=3");
        app.window().startGame(game, ui::Mode::Play);
        app.match().setHeld(this, true);
        app.match().setPaused(false);
        app.click("promptOffer");
        app.match().setHeld(this, false);
        app.await<ui::Inspector>();
        const ui::Question& shown = app.window().matchPage()->explainer().question();
        QVERIFY(shown.kind == ui::Question::Kind::Move && shown.agent);
        QVERIFY(app.match().isPaused() && !app.game().isPractice());
        QCOMPARE(app.game().size(), game.size());
    }

    void aFinishedGameShowsTheBotsLastRealChoice()
    {
        const WindowDriver app;
        Timeline game = triadGame({}, {}, redStarts);
        while (const std::optional<Seat> seat = game.state().actor()) {
            const Turn turn =
                takeTurn(game.setup().seats[1], game.observation(game.current(), *seat), {});
            game.play(turn.decision.move, seat == 0 ? Chooser::person() : turn.chooser);
        }
        QVERIFY(game[game.current()].chooser.forced && game[game.current()].mover == 1);
        app.start(game, ui::Mode::Play);
        QVERIFY(app.window().matchPage()->explainer().question().agent);
    }

    void capsaExplainsItsPoints()
    {
        auto view = viewOf<capsa::View>(newGame("capsa", {}, {}, 1));
        view.sheet.append(capsa::Payments{68, -9, -20, -39});
        const QString words = asQString(ui::scoringInWords(view).english());
        VERIFY_CONTAINS(words, "pays 2 × 10 = 20.");
        VERIFY_CONTAINS(words, "pays 3 × 13 = 39.");
        QCOMPARE(words.count("×"), 2);
    }

    void theResultFollowsASwitchOfMode()
    {
        const WindowDriver app;
        app.start(nearlyOver(), ui::Mode::Play);
        app.press(Qt::Key_9);
        while (app.awaitTurn())
            playAnyMove(app);
        EVENTUALLY(app.find("result"));
        const Text& seat = app.game().setup().seatName(1);
        const QString inPlay = app.text("winners");
        app.window().matchPage()->showCampaignNews(Text("%1 wins").arg(seat), Text("Ladder"));
        app.click("inspectMode");
        QCOMPARE(app.text("winners"), "Winner: " + asQString(seat.english()));
        QCOMPARE(app.text("aftermath"), asQString(seat.english()) + " wins");
        QVERIFY(app.text("winners") != inPlay);
        app.click("playMode");
        QCOMPARE(app.text("winners"), inPlay);
    }

    void theResultLeavesTheTableInViewAndIgnoresAStrayKey()
    {
        const WindowDriver app;
        app.start(nearlyOver(), ui::Mode::Play);
        app.press(Qt::Key_3);
        QCOMPARE(app.text("verdict"), "You win!");
        QVERIFY(!placeOf(app, "result").intersects(placeOf(app, "table")));
        QVERIFY(!app.find("confetti"));
        for (const Qt::Key key : {Qt::Key_Return, Qt::Key_Enter, Qt::Key_Space})
            app.press(key);
        QVERIFY(app.find("result"));
        app.press(Qt::Key_Tab);
        app.press(Qt::Key_Return);
        QVERIFY(!app.find("result") && app.game().state().actor());
    }

    void onlyANewWinIsCelebrated()
    {
        const WindowDriver app;
        app.trigger("motion");
        app.start(nearlyOver(), ui::Mode::Play);
        app.press(Qt::Key_3);
        EVENTUALLY(app.find("confetti"));
        // Children are listed from the back to the front.
        QCOMPARE(app.find("result")->findChildren<QWidget*>().front(), app.find("confetti"));
        app.click("closeResult");
        app.click("promptOffer");
        QVERIFY(app.find("result") && !app.find("confetti"));

        app.start(nearlyOver(), ui::Mode::Play);
        app.press(Qt::Key_9);
        while (app.awaitTurn())
            playAnyMove(app);
        EVENTUALLY(app.find("result"));
        QCOMPARE(app.text("verdict"), "You lose");
        VERIFY_CONTAINS(app.text("winners"), "Winner: ");
        QVERIFY(!app.find("confetti"));
    }

    void theVerdictNamesEveryWinner()
    {
        for (Seed seed = 1; seed <= 5; ++seed) {
            const Timeline game = playedOut(newGame("bang", {}, {}, seed));
            const Outcome outcome = game.state().outcome();
            const ui::Verdict verdict = ui::verdictOf(game);
            QVERIFY(verdict.result == outcome.seats[0].result);
            for (Seat seat = 1; seat < game.setup().seatCount(); ++seat) {
                const QString name = asQString(game.setup().seatName(seat).english());
                QCOMPARE(asQString(verdict.winners.english()).contains(name),
                         outcome.seats[seat].result == Result::Win);
            }
        }
        Timeline drawn = position("tictactoe", "", "'board': 'XOX XOO OX.'");
        play(drawn, "9");
        QCOMPARE(ui::verdictOf(drawn).headline.english(), "Draw");
        QVERIFY(ui::soundOf(Result::Win) == ui::Sound::Win
                && ui::soundOf(Result::Loss) == ui::Sound::Loss);
    }

    void botsWaitWhileADialogIsOpen()
    {
        const WindowDriver app;
        for (const char* command : {"rules", "newGame"}) {
            app.start(triadGame({}, {}, blueStarts), ui::Mode::Play);
            playAnyMove(app);
            app.trigger(command); // The bot is already thinking.
            EVENTUALLY(!app.match().worker().isBusy());
            app.match().setSaving(false);
            VERIFY_CONTAINS(app.text("prompt"), "close the other window");
            QCOMPARE(app.ply(), 1);
            app.find<QDialog>()->close();
            EVENTUALLY(app.ply() == 2);
        }
    }

    void withTwoPeopleNoHandIsShownWhileABotMoves()
    {
        const CardDriver app;
        app.start(newGame("kartu100", {}, {"human", "random", "human"}, 1), ui::Mode::Play);
        const ui::Viewpoint& viewpoint = app.window().matchPage()->viewpoint();
        int botTurns = 0;
        for (int turn = 0; turn < 4 && app.awaitTurn(); ++turn) {
            if (app.find("cover"))
                app.click("uncover");
            QVERIFY(viewpoint.observers() == Observers::of(app.game().state().actor().value()));
            playAnyMove(app);
            if (app.game().state().actor() == 1) {
                QVERIFY(viewpoint.observers() == Observers());
                ++botTurns;
            }
        }
        QVERIFY(botTurns > 0);
    }

    void enterPressesTheHighlightedAnswer()
    {
        QWidget table;
        auto* card = new ui::QuestionCard(&table);
        card->setParent(&table);
        table.show();
        QVERIFY(QTest::qWaitForWindowActive(&table));
        for (const bool goesAhead : {true, false}) {
            bool hasGoneAhead = false;
            card->ask(Text("Rules"), [&hasGoneAhead] { hasGoneAhead = true; });
            if (!goesAhead)
                QTest::keyClick(table.windowHandle(), Qt::Key_Tab);
            QCOMPARE(card->findChild<QWidget*>("goAhead")->property("role") == "primary",
                     goesAhead);
            QCOMPARE(table.focusWidget()->property("role"), "primary");
            QTest::keyClick(table.windowHandle(), Qt::Key_Return);
            QCOMPARE(hasGoneAhead, goesAhead);
        }
    }

    void aMoveGivesTheTableOneScene()
    {
        const WindowDriver app;
        ui::Library counting = library();
        for (ui::GameUi& game : counting.gameUis)
            game.makeTable = [] { return new CountingTable; };
        ui::MatchPage page(triadGame({}, {}, blueStarts), counting, ui::Mode::Play, false);
        auto& table = dynamic_cast<CountingTable&>(*page.findChild<ui::GameTable*>());
        table.sceneCount = 0;
        page.show();
        const Timeline& game = page.match().timeline();
        page.match().play(Timeline::root, game.state().legalMoves().front(), Chooser::person());
        EVENTUALLY(game.size() == 3 && !page.explainer().worker().isBusy());
        QCOMPARE(table.sceneCount, 2);
    }

    void theLogWritesOnlyNewRowsAndFollowsABranch()
    {
        Timeline game = triadGame({}, {}, blueStarts);
        Rng rng(1);
        playRandomly(game, 4, rng);
        ui::LogPanel log;
        log.showLine(game, game.current(), {}, false);
        log.item(2)->setText("untouched");
        playRandomly(game, 1, rng);
        log.showLine(game, game.current(), {}, false);
        QCOMPARE(log.item(2)->text(), "untouched");

        game.goTo(1);
        playRandomly(game, 2, rng);
        log.showLine(game, game.current(), {}, false);
        ui::LogPanel fresh;
        fresh.showLine(game, game.current(), {}, false);
        QCOMPARE(log.count(), 4);
        for (int row = 0; row < log.count(); ++row)
            QCOMPARE(log.item(row)->text(), fresh.item(row)->text());
    }

    void autosaveFollowsMovesStepsBranchesAndNotes()
    {
        const WindowDriver app;
        Timeline game = newGame("bang", {}, {}, 2);
        ui::Autosave autosave;
        autosave.begin(game, ui::AutosaveFile(catalog(), game, {}), ui::Autosave::Start::AtOnce);
        Rng rng(2);
        for (int change = 1; change <= 60; ++change) {
            if (change % 7 == 0)
                game.goTo(static_cast<NodeId>(rng.below(game.size())));
            else if (change % 25 == 0)
                game.setNote(game.current(), "a note");
            else
                playRandomly(game, 1, rng);
            autosave.update(game);
            QCOMPARE(toGameFile(autosave.game().value()), toGameFile(game));
        }
        autosave.flush().wait();
        EVENTUALLY(!autosave.isSaving());
        QCOMPARE(readTextFile(autosave.path().toStdString()), toGameFile(game));
    }
};

QTEST_MAIN(StageTest)
#include "stage_test.moc"
