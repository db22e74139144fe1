#include "ai/evaluation/debug/deciding_step.h"
#include "ai/trace/tree/tree_walk.h"
#include "tests/ui/window_driver.h"
#include "ui/inspectors/step_bar.h"
#include "ui/study/coach/coach_page.h"
#include "ui/theme/translated.h"

#include <QMenu>
#include <QPushButton>

using namespace glasstable;
using namespace glasstable::test;

namespace {

/// Plays the default opponents to the end. The person plays at random, or as `helper` would.
Timeline finished(Timeline game, const Player& helper = {})
{
    Rng rng(7);
    for (playAgents(game, {.tracing = true}); game.state().actor();
         playAgents(game, {.tracing = true})) {
        if (helper) {
            const Observation seen = game.observation(game.current(), game.state().actor().value());
            game.play(takeTurn(helper, seen, {}).decision.move, Chooser::person());
        } else {
            playRandomly(game, 1, rng);
        }
    }
    return game;
}

/// A Triple Triad game that the person, playing at random, throws away.
Timeline lostTriadGame()
{
    for (Seed seed = 1;; ++seed) {
        const Timeline game = finished(triadGame({}, {}, seed));
        const std::vector<NodeId> choices = choicesOf(game, std::array{Seat{0}});
        if (game.state().outcome().seats[0].result == Result::Loss
            && judge(game, choices.back(), defaultEffort, {}).isMistake())
            return game;
    }
}

const Coaching& awaitCoaching(const WindowDriver& app)
{
    const auto isReady = [&app] {
        const auto* page = app.find<ui::CoachPage>();
        return page && page->coaching();
    };
    if (!QTest::qWaitFor(isReady, WindowDriver::patience))
        qFatal("The review did not finish.");
    return app.find<ui::CoachPage>()->coaching().value();
}

void chooseFromList(const WindowDriver& app, const std::string& move)
{
    QMenu* menu = app.find<QPushButton>("moves")->menu();
    Q_EMIT menu->aboutToShow();
    const QString words = ui::translated(app.game().setup().describe(move));
    const QList<QAction*> actions = menu->actions();
    const auto wanted = std::ranges::find(actions, words, &QAction::text);
    QVERIFY(wanted != actions.end());
    (*wanted)->trigger();
}

QString reasonOf(const Timeline& game, NodeId result)
{
    const TimelineNode& node = game[result];
    const Turn turn = takeTurn(
        node.chooser.agent, game.observation(node.parent.value(), node.mover), {.tracing = true});
    return ui::translated(reasonForPlayer(game.setup(), node.mover, turn.decision));
}

} // namespace

class CoachTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theReasonForATriadMistakeNamesTheResultsAndATrueRefutation()
    {
        Timeline game = lostTriadGame();
        const Coaching coaching = findMistakes(game, choicesOf(game, std::array{Seat{0}}), {});
        const CoachedMove& mistake = coaching.mistakes.back();
        QVERIFY(std::ranges::is_sorted(coaching.mistakes, {}, &Judgement::ply));
        QVERIFY(mistake.seat == 0 && mistake.measure == Appraisal::Measure::ForcedResult);
        const QString why = asQString(mistake.comparison());
        VERIFY_CONTAINS(why, "yours leads to a ");
        QVERIFY(!why.contains('%'));
        QVERIFY(corrects(judgeTry(game, mistake, mistake.moves.best, {}), mistake));
        QVERIFY(!corrects(judgeTry(game, mistake, mistake.moves.played, {}), mistake));

        game.playFrom(mistake.node, mistake.played.reply, Chooser::person());
        const Judgement reply = judge(game, game.current(), defaultEffort, {});
        QCOMPARE(reply.chanceLeft().value(), 1 - mistake.chanceLeft().value());
    }

    void aMistakeIsTriedAgainByKeysAndTheGameIsUnchanged()
    {
        const WindowDriver app;
        app.start(lostTriadGame(), ui::Mode::Play);
        const int revision = app.game().revision();
        const NodeId end = app.game().current();
        app.press(Qt::Key_F7);
        const Coaching coaching = awaitCoaching(app);
        const CoachedMove& mistake = coaching.mistakes.front();
        const QString best = asQString(app.game().setup().describe(mistake.moves.best));
        QVERIFY(!app.find("coachBetter"));

        chooseFromList(app, mistake.moves.played);
        EVENTUALLY(app.find("coachWrong"));
        app.press(Qt::Key_Return);
        QVERIFY(app.find("coachTask"));
        app.press(Qt::Key_1);
        app.press(static_cast<Qt::Key>(Qt::Key_1 + app.firstEmptyCell()));
        EVENTUALLY(app.find("coachWrong") || app.find("coachRight"));
        app.press(Qt::Key_H);
        QCOMPARE(app.text("coachBetterMove").toLower(), best.toLower());
        chooseFromList(app, mistake.moves.best);
        EVENTUALLY(app.find("coachRight"));

        for (std::size_t left = coaching.mistakes.size(); left > 0; --left)
            app.press(Qt::Key_BracketRight);
        QCOMPARE(app.text("coachHeading"), "Summary");
        app.press(Qt::Key_Return);
        QVERIFY(app.find<ui::MatchPage>());
        QVERIFY(app.game().revision() == revision && app.game().current() == end);
        QVERIFY(!app.game().isPractice());
    }

    void everyGameIsCoached_data() { addHomeGames(); }

    void everyGameIsCoached()
    {
        QFETCH(const QString, id);
        const WindowDriver app;
        app.start(finished(newGame(id.toStdString(), {}, {}, 2)), ui::Mode::Play);
        app.trigger("toggleReview");
        const Coaching coaching = awaitCoaching(app);
        QCOMPARE(app.find("coachNothing") != nullptr, coaching.mistakes.empty());
        for (const CoachedMove& mistake : coaching.mistakes) {
            QCOMPARE(mistake.seat, 0);
            chooseFromList(app, mistake.moves.played);
            EVENTUALLY(app.find("coachWrong"));
            app.click("coachSecondary");
            VERIFY_CONTAINS(app.text("coachBetterWords"), "yours");
            app.click("coachPrimary");
        }
        QVERIFY(!app.find("coachPlayed"));
        const QString worst = QString("the 4 worst of %1 mistakes").arg(coaching.mistakeCount);
        QCOMPARE(app.allText().join(' ').contains(worst), coaching.mistakeCount > 4);
    }

    void aTryThatEndsTheGameShowsNoInventedResult()
    {
        const WindowDriver app;
        app.start(finished(newGame("tolak", {}, {}, 2)), ui::Mode::Play);
        app.trigger("toggleReview");
        QCOMPARE(awaitCoaching(app).mistakes.at(0).moves.played, "accept");
        chooseFromList(app, "accept");
        EVENTUALLY(app.find("coachWrong"));
        QVERIFY(!app.text("coachInstruction").contains("trial"));
        app.click("coachSecondary");
        VERIFY_CONTAINS(app.text("coachBetterWords"), "13 of the 23 amounts");
    }

    void perfectPlayIsToldThatItMadeNoMistake()
    {
        const WindowDriver app;
        app.start(finished(newGame("tolak", {}, {}, 2), catalog().find("tolak").strongestAgent()),
                  ui::Mode::Play);
        app.trigger("toggleReview");
        QVERIFY(awaitCoaching(app).judgedCount > 0);
        QCOMPARE(app.text("coachHeading"), "No clear mistakes found");
        VERIFY_CONTAINS(app.text("coachNothingWords"), "Each of your choices was the one");
        QVERIFY(!app.find("coachPrimary"));
    }

    void aGameWithoutMistakesOffersItsClosestCall()
    {
        const WindowDriver app;
        const Timeline game = triadGame({}, {}, 1);
        app.start(finished(game, game.setup().entry->agent("solver")), ui::Mode::Play);
        app.trigger("toggleReview");
        const Coaching coaching = awaitCoaching(app);
        QVERIFY(coaching.mistakes.empty());
        app.press(Qt::Key_Return);
        QCOMPARE(app.text("coachHeading"), "The closest call");
        VERIFY_CONTAINS(app.text("coachBetterWords"), "this move and yours both lead to");
        chooseFromList(app, coaching.closestCall.value().moves.played);
        EVENTUALLY(app.find("coachRight"));
        app.click("coachPrimary");
        QCOMPARE(app.text("coachHeading"), "No clear mistakes found");
    }

    void whyGivesTheReasonAndThenOpensThePanel()
    {
        const WindowDriver app;
        ui::preferences::panels.set(false);
        app.start(triadGame({}, {}, redStarts), ui::Mode::Play);
        QVERIFY(app.awaitTurn());
        app.playFirstCard();
        QVERIFY(app.awaitTurn());
        app.click("why");
        EVENTUALLY(app.text("whySentence") == reasonOf(app.game(), 3));
        app.press(Qt::Key_BracketLeft);
        EVENTUALLY(app.text("whySentence") == reasonOf(app.game(), 1));
        QVERIFY(!app.find<ui::TreeInspector>());
        const auto onScreen = [&app](const char* name) {
            const QWidget* widget = app.find(name);
            return QRect(widget->mapToGlobal(QPoint()), widget->size());
        };
        EVENTUALLY(!onScreen("whyCard").intersects(onScreen("table")));

        app.click("whySteps");
        QCOMPARE(app.awaitTree().tree().bestMove(), app.game()[1].move);
        const TreeTrace& tree = app.awaitTree().tree();
        const TreeWalk::Step shown = TreeWalk(tree)[app.find<ui::StepBar>()->step()];
        QVERIFY(shown.kind == TreeWalk::Step::Kind::Weigh);
        QCOMPARE(shown.node, tree[TreeTrace::root].bestChild);
        QVERIFY(!ui::preferences::panels.get() && !app.game().isPractice());
        app.click("promptOffer"); // The table shows the position of that step until then.
        app.playFirstCard();
        QVERIFY(!app.find("whyCard"));
        QVERIFY(app.awaitTurn());
        QCOMPARE(app.awaitTree().tree().bestMove(), app.game()[5].move);
    }

    void theTablesKeysWorkWhileAReasonIsRead()
    {
        const WindowDriver app;
        Timeline game = newGame("tolak", {}, {}, 3);
        play(game, "hold 1, open 2, open 3, open 4");
        playAgents(game, {.tracing = true});
        app.start(game, ui::Mode::Play);
        app.trigger("whyEarlier");
        QVERIFY(!app.find("whyCard"));
        app.click("why");
        EVENTUALLY(app.find("whySteps"));
        QVERIFY(app.find("table")->hasFocus());
        app.press(Qt::Key_Escape);
        QVERIFY(!app.find("whyCard"));

        app.click("why");
        EVENTUALLY(app.find("whySteps"));
        app.click("why");
        QVERIFY(!app.find("whyCard"));

        app.click("why");
        EVENTUALLY(app.find("whySteps"));
        QVERIFY(app.find("whySteps")->geometry().right() < app.find("whyEarlier")->x());
        app.click("whySteps");
        EVENTUALLY(app.isInspectorIdle());
        app.press(Qt::Key_R);
        QCOMPARE(app.game()[app.game().current()].move, "reject");
    }

    void theReasonGrowsWithALargeWindow()
    {
        const WindowDriver app;
        Timeline game = triadGame({}, {}, redStarts);
        playAgents(game, {.tracing = true});
        app.start(game, ui::Mode::Play);
        app.click("why");
        const int before = app.find("whySentence")->fontMetrics().height();
        app.window().resize(1920, 1080);
        EVENTUALLY(app.find("whySentence")->fontMetrics().height() > before);
    }

    void playNamesATriadCardWithoutItsRanks()
    {
        const WindowDriver app;
        Timeline game = triadGame({}, {}, redStarts);
        playAgents(game, {});
        for (const ui::Mode mode : {ui::Mode::Play, ui::Mode::Inspect}) {
            app.start(game, mode);
            app.trigger("toggleLog");
            const QStringList lines = app.allText().filter(" plays ");
            QVERIFY(!lines.isEmpty());
            QCOMPARE(lines.filter(QRegularExpression(R"(\([1-9A]{4}\))")).isEmpty(),
                     mode == ui::Mode::Play);
        }
    }

    void whyWaitsUntilTheMoveHoldsNoSecret()
    {
        const WindowDriver app;
        Timeline game = newGame("kartu100", {}, {}, 2);
        Rng rng(7);
        playAgents(game, {.tracing = true});
        playRandomly(game, 1, rng);
        playAgents(game, {.tracing = true});
        app.start(game, ui::Mode::Play);
        const NodeId asked = game.current();
        app.press(Qt::Key_W);
        VERIFY_CONTAINS(app.text("whySentence"), "You can read it when");
        QVERIFY(!app.find("whySteps") && !app.game().isPractice());
        app.press(Qt::Key_Escape);
        QVERIFY(!app.find("whyCard"));

        game = finished(game);
        for (const NodeId id : game.line()) {
            if (id > asked)
                app.match().play(app.game().current(), game[id].move, game[id].chooser);
        }
        VERIFY_CONTAINS(app.find<QAbstractButton>("why")->text(), "ready");
        app.click("why");
        EVENTUALLY(app.text("whySentence") == reasonOf(game, asked));
        QVERIFY(!app.game().isPractice());
    }

    void whyDoesNotQuoteARunThatFailsItsDigest()
    {
        const WindowDriver app;
        Timeline game = triadGame({}, {}, redStarts);
        Turn turn = takeTurn(game.setup().seats[1], game.observation(0, 1), {.tracing = true});
        turn.chooser.digest.front() = turn.chooser.digest.front() == '0' ? '1' : '0';
        game.play(turn.decision.move, turn.chooser);
        app.start(game, ui::Mode::Play);
        app.click("why");
        EVENTUALLY(app.text("whySentence").contains("has changed"));
        QVERIFY(!app.find("whySteps"));
    }

    void theBotsWaitWhileAReasonIsRead()
    {
        const WindowDriver app;
        Timeline game = triadGame({}, {"greedy", "greedy"}, 1);
        const Turn turn = takeTurn(game.setup().seats[0], game.observation(0, 0), {});
        game.play(turn.decision.move, turn.chooser);
        app.window().startGame(game, ui::Mode::Inspect);
        app.match().setPaused(true);
        app.click("why");
        app.match().setPaused(false);
        QVERIFY(!app.match().worker().isBusy());
        app.click("whyClose");
        EVENTUALLY(app.ply() == 9);
    }
};

QTEST_MAIN(CoachTest)
#include "coach_test.moc"
