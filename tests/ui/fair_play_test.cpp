#include "ai/trace/population/population_trace.h"
#include "tests/ui/card_driver.h"
#include "ui/inspectors/grid/grid_inspector.h"
#include "ui/match/trace_view.h"

#include <QClipboard>
#include <QDialog>
#include <QSpinBox>

using namespace glasstable;
using namespace glasstable::test;

namespace {

using Kind = ui::Question::Kind;

const ui::Explainer& explainerOf(const WindowDriver& app)
{
    return app.window().matchPage()->explainer();
}

void clickOnHome(const WindowDriver& app, const QString& game, const char* button)
{
    QTest::mouseClick(app.find(game + "Tile")->findChild<QAbstractButton*>(button), Qt::LeftButton);
}

void playFirstLegalMove(const WindowDriver& app)
{
    app.match().play(app.game().current(), app.game().state().legalMoves().front(),
                     Chooser::person());
}

/// Plays on until the person has moved, and must decide again. In Terima Atau Tolak that decision
/// is an offer.
bool reachSecondDecision(const WindowDriver& app)
{
    const auto isOpeningBoxes = [&app] {
        const std::string move = app.game().state().legalMoves().front();
        return move.starts_with("open") || move.starts_with("hold");
    };
    if (app.game().setup().entry->info().id == "bang")
        app.press(Qt::Key_Return); // The game waits until the role has been read.
    for (int moves = 0; app.awaitTurn(); ++moves) {
        if (moves > 0 && !isOpeningBoxes())
            return true;
        playFirstLegalMove(app);
    }
    return false;
}

/// Checks that nothing on the screen comes from another seat's view, or advises the person.
void verifyFair(const WindowDriver& app, const QString& after)
{
    EVENTUALLY(app.isInspectorIdle());
    const QByteArray place = after.toUtf8();
    QVERIFY2(app.window().matchPage()->isVisible(), place);
    QVERIFY2(app.window().matchPage()->mode() == ui::Mode::Play, place);
    QVERIFY2(!app.game().isPractice(), place);
    QVERIFY2(app.window().matchPage()->viewpoint().observers() == Observers::of(0), place);

    const ui::Question& question = explainerOf(app).question();
    QVERIFY2(question.kind != Kind::Hint, place);
    if (question.kind != Kind::Nothing) {
        const AnyState& state = *app.game()[question.position].state;
        QVERIFY2(state.view(Observers::of(question.seat))->equals(*state.view(Observers::of(0))),
                 place);
    }
    const NodeId latest = app.game().line().back();
    for (const TracePtr& trace : explainerOf(app).traces())
        QVERIFY2(question.position != latest || trace->bestMove().empty(), place);
    const QString seed = QString::number(app.game().setup().seed);
    const QStringList shown = app.allText() << QGuiApplication::clipboard()->text();
    for (const QString& words : shown) {
        for (const QString& spoiler :
             {seed, QString("Hint: "), QString("Exact: "), QString("TPK: "),
              QString("The TPK says"), QString(" by rejecting")})
            QVERIFY2(!words.contains(spoiler) || app.game().current() != latest,
                     place + ": " + words.toUtf8());
    }
}

void closeWhatOpened(const WindowDriver& app)
{
    WindowDriver::settle();
    while (QWidget* popup = QApplication::activePopupWidget())
        popup->close();
    for (QDialog* dialog : app.window().findChildren<QDialog*>())
        dialog->reject();
}

} // namespace

/// What Play and Inspect show by default, starting from Home as a new player does.
class FairPlayTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void noMenuActionInPlayShowsASecretOrUnrequestedAdvice_data() { addHomeGames(); }

    void noMenuActionInPlayShowsASecretOrUnrequestedAdvice()
    {
        QFETCH(const QString, id);
        const WindowDriver app;
        do { // Home deals at random, and the person can be out before a second decision.
            app.trigger("home");
            clickOnHome(app, id, "playGame");
            verifyFair(app, "the deal");
        } while (!reachSecondDecision(app));
        verifyFair(app, "two decisions");
        QVERIFY2(app.find<ui::TraceView>(), "The panel is open and live.");

        // These ask for advice, take a move back, or leave the game for a page that is not about
        // it.
        const QStringList elsewhere{"hint",          "undo",      "quit",      "home",
                                    "menu",          "learnPage", "arenaPage", "myGames",
                                    "pastePosition", "debug",     "panelMenu", "previousMistake",
                                    "nextMistake"};
        QList<QPointer<QAction>> actions;
        for (QAction* action : app.window().findChildren<QAction*>()) {
            const QString name = action->objectName();
            if (!name.isEmpty() && !elsewhere.contains(name) && !name.startsWith("language_"))
                actions << action;
        }
        QVERIFY(actions.size() > 30);
        const NodeId decision = app.game().current();
        for (const QPointer<QAction>& action : actions) {
            if (!action || !action->isEnabled())
                continue;
            const QString name = action->objectName();
            action->trigger();
            if (name == "inspectMode" && !app.find("confirm"))
                app.trigger("playMode"); // A game with no secrets switches without asking.
            verifyFair(app, name);
            QVERIFY(!QTest::currentTestFailed());
            closeWhatOpened(app);
            if (name == "present" || name == "float" || name == "panels")
                action->trigger();
            app.match().goTo(decision);
        }
        for (const NodeId earlier : app.game().line()) {
            app.match().goTo(earlier);
            verifyFair(app, "looking back");
        }
        app.trigger("language_id");
        verifyFair(app, "a change of language");
        app.trigger("language_en");
    }

    void adviceComesOnRequestAndMakesTheGamePractice_data()
    {
        QTest::addColumn<QString>("request");
        for (const char* request : {"hint", "toggleReview", "another agent"})
            QTest::newRow(request) << request;
    }

    void adviceComesOnRequestAndMakesTheGamePractice()
    {
        QFETCH(const QString, request);
        const WindowDriver app;
        app.start(triadGame({}, {}, redStarts), ui::Mode::Inspect);
        QVERIFY(app.awaitTurn());
        app.awaitTree();
        QVERIFY(!app.game().isPractice());
        if (request == "another agent")
            app.choose("player", "Greedy");
        else
            app.trigger(request);
        QVERIFY(app.game().isPractice());
    }

    void inPlayAControlThatGivesAdviceAsksFirst()
    {
        const WindowDriver app;
        app.start(triadGame({}, {}, redStarts), ui::Mode::Play);
        QVERIFY(app.awaitTurn());
        app.awaitTree();
        for (const char* request : {"hint", "toggleReview"}) {
            app.trigger(request);
            app.click("cancel");
        }
        app.find<QSpinBox>()->stepUp();
        app.click("cancel");
        QCOMPARE(app.find<QSpinBox>()->value(), 3);
        QVERIFY(!app.game().isPractice() && !app.find("reviewStatus"));

        app.find<QSpinBox>()->stepUp();
        app.click("confirm");
        app.awaitTree(4);
        QVERIFY(app.game().isPractice());
    }

    void anEarlierCopyOfAGameThatYouHaveSeenDoesNotCount()
    {
        WindowDriver app;
        const Timeline peeked = newGame("capsa", {}, {}, 1);
        const Timeline finished = triadGame({}, {}, blueStarts);
        app.start(peeked, ui::Mode::Play);
        app.click("inspectMode");
        app.click("confirm");
        app.start(finished, ui::Mode::Play);
        while (app.awaitTurn())
            app.playFirstCard();
        QVERIFY(!app.game().isPractice());

        app.reopen();
        for (const Timeline& copy : {peeked, finished}) {
            app.start(copy, ui::Mode::Play);
            QVERIFY(app.game().isPractice());
        }
    }

    void aGameThatCountsNeverShowsItsSeed()
    {
        const WindowDriver app;
        app.start(newGame("tolak", {}, {}, 987654321), ui::Mode::Inspect);
        app.click("toggleLog");
        QVERIFY(!app.game().isPractice() && app.allText().filter("987654321").isEmpty());
    }

    void triadWritesTheSolutionOnItsCellsOnlyWithAHint()
    {
        const WindowDriver app;
        Timeline game = triadGame({}, {}, blueStarts);
        Rng rng(1);
        playRandomly(game, 4, rng);
        app.start(game, ui::Mode::Inspect);
        const auto values = [&app] {
            return dynamic_cast<ui::TriadScene&>(*app.find<ui::FeltView>()->scene()).values();
        };
        EVENTUALLY(app.isInspectorIdle());
        QVERIFY(values().empty());
        app.askForHint();
        EVENTUALLY(!values().empty());

        app.trigger("present");
        QVERIFY(values().empty());
        QVERIFY(!app.text("prompt").contains("Hint"));
        app.trigger("present");
    }

    void theVerdictOnAnOfferComesAfterTheAnswer_data()
    {
        QTest::addColumn<bool>("isInspecting");
        QTest::newRow("Play") << false;
        QTest::newRow("Inspect") << true;
    }

    void theVerdictOnAnOfferComesAfterTheAnswer()
    {
        QFETCH(const bool, isInspecting);
        const CardDriver app;
        app.start(newGame("tolak", {}, {}, 3), isInspecting ? ui::Mode::Inspect : ui::Mode::Play);
        QVERIFY(reachSecondDecision(app));
        EVENTUALLY(app.isInspectorIdle());
        const GridTrace before = app.await<ui::GridInspector>().trace();
        QVERIFY(before.offered && !before.playingOn && !before.history.back().exactly);
        QVERIFY(app.allText().filter("Exact: ").isEmpty());

        app.press(Qt::Key_R);
        EVENTUALLY(app.isInspectorIdle());
        VERIFY_CONTAINS(app.text("worths"), "Exact: ");
        QCOMPARE(app.await<ui::GridInspector>().trace().offered, before.offered);
        QVERIFY(!app.game().isPractice());
    }

    void withHiddenHandsThePanelReplaysYourLatestMove_data()
    {
        QTest::addColumn<QString>("game");
        QTest::addColumn<QString>("rule");
        QTest::addColumn<QString>("agent");
        QTest::newRow("triad") << "triad"
                               << "open=false"
                               << "normal";
        QTest::newRow("kartu100") << "kartu100"
                                  << "start=0"
                                  << "defensive";
        QTest::newRow("capsa") << "capsa"
                               << "deals=1"
                               << "genetic";
    }

    void withHiddenHandsThePanelReplaysYourLatestMove()
    {
        QFETCH(const QString, game);
        QFETCH(const QString, rule);
        QFETCH(const QString, agent);
        const WindowDriver app;
        app.start(newGame(game.toStdString(), {rule.toStdString()}, {}, 2), ui::Mode::Play);
        QVERIFY(app.awaitTurn());
        VERIFY_CONTAINS(app.text("placeholder"), "After each of your moves");
        const NodeId position = app.game().current();
        const Decision expected = decide(app.game(), agent.toStdString());
        playFirstLegalMove(app);
        QVERIFY(app.awaitTurn());
        EVENTUALLY(app.isInspectorIdle());
        QCOMPARE(explainerOf(app).question().position, position);
        QCOMPARE(explainerOf(app).answer()->digest(), expected.digest());
        VERIFY_CONTAINS(app.text("headline"), "In your place");
    }

    void theGuessesAtTheRolesAreExplainedToAPlayer()
    {
        const WindowDriver app;
        app.start(newGame("bang", {}, {}, 4), ui::Mode::Play);
        app.press(Qt::Key_Return); // The game waits until the role has been read.
        QVERIFY(app.awaitTurn());
        EVENTUALLY(app.text("panelTitle") == "Who has which role?");
        EVENTUALLY(app.text("headline").contains("can differ from the exact ones"));
    }

    void theFirstChromosomeTableInCapsaHasAFitnessThatClimbs()
    {
        for (Seed seed = 1; seed <= 20; ++seed) {
            Timeline game = newGame("capsa", {}, {}, seed);
            playAgents(game, {});
            const Player& shown = game.setup().seats[ui::featuredSeat(game.setup()).value()];
            const Decision decision = decide(game, toString(shown));
            const auto& snapshots = traceOf<PopulationTrace>(decision).snapshots;
            const auto total = [](const auto& snapshot) {
                int sum = 0;
                for (const auto& row : snapshot.rows)
                    sum += row.fitness;
                return sum;
            };
            QVERIFY(total(snapshots.back()) > total(snapshots.front()));
        }
    }

    void aFinishedDealUnlocksItsTracesAndNoOthers()
    {
        Timeline game = newGame("capsa", {"deals=2"}, {}, 1);
        NodeId secondDeal = Timeline::root;
        while (secondDeal == Timeline::root || game.current() < secondDeal + 6) {
            game.play(decide(game, "plain", false).move, Chooser::person());
            playAgents(game, {});
            for (const NodeId id : game.line())
                secondDeal = game[id].move == "deal" ? id : secondDeal;
        }
        const WindowDriver app;
        app.start(game, ui::Mode::Play);
        for (const NodeId id : game.line()) {
            if (!game[id].chooser.agent)
                continue;
            app.match().goTo(id);
            QCOMPARE(explainerOf(app).question().kind == Kind::Move, id < secondDeal);
        }
        QVERIFY(!app.game().isPractice());
    }

    void inspectOnHomeShowsTheBotsCardsAndAGameOfBotsOpensThere()
    {
        const CardDriver app;
        VERIFY_CONTAINS(app.find("inspectGame")->accessibleDescription(), "bots' cards");
        clickOnHome(app, "capsa", "inspectGame");
        app.match().setPaused(true);
        QVERIFY(app.faceUpCards().split(' ').size() > 40);
        QVERIFY(app.game().isPractice());

        app.trigger("home");
        clickOnHome(app, "capsa", "playGame");
        verifyFair(app, "a game in Inspect");

        app.start(triadGame({}, {"greedy", "random"}, 1), ui::Mode::Play);
        QVERIFY(app.window().matchPage()->mode() == ui::Mode::Inspect);
    }

    void switchingToInspectAsksFirstOnlyIfThereAreSecrets()
    {
        const WindowDriver app;
        app.start(triadGame({"open=false"}, {}, blueStarts), ui::Mode::Play);
        app.click("inspectMode");
        app.click("cancel");
        QVERIFY(app.find<QAbstractButton>("playMode")->isChecked() && !app.game().isPractice());
        app.click("inspectMode");
        app.click("confirm");
        QVERIFY(app.find<QAbstractButton>("inspectMode")->isChecked() && app.game().isPractice());

        app.start(triadGame({}, {}, blueStarts), ui::Mode::Play);
        app.click("inspectMode");
        QVERIFY(!app.find("confirm") && !app.game().isPractice());
        QVERIFY(app.window().matchPage()->mode() == ui::Mode::Inspect);
    }
};

QTEST_MAIN(FairPlayTest)
#include "fair_play_test.moc"
