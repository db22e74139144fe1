#include "tests/ui/window_driver.h"
#include "ui/inspectors/catalog/figure_files.h"
#include "ui/inspectors/mcts/mcts_inspector.h"

#include <QSpinBox>
#include <QTreeWidget>

using namespace glasstable;
using namespace glasstable::test;

class ReasoningInspectorTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void anyPlayoutIsReachedByItsNumberAndStepped()
    {
        const WindowDriver app;
        app.start(triadGame({}, {"human", "mcts:playouts=200"}, redStarts));
        EVENTUALLY(app.find("playoutNumber"));
        const auto type = [&](const char* number) {
            auto* box = app.find<QSpinBox>("playoutNumber");
            box->setFocus();
            box->selectAll();
            QTest::keyClicks(box, number);
            QTest::keyClick(box, Qt::Key_Return);
        };
        type("137");
        EVENTUALLY(app.text("narrationHeading") == "Playout 137: Selection");
        VERIFY_CONTAINS(app.text("narration"), "UCB1 selects ");

        const auto& inspector = *app.find<ui::MctsInspector>();
        const Decision unreplayed = decide(triadGame({}, {}, redStarts), "mcts:playouts=200");
        VERIFY_CONTAINS(QString::fromUtf8(ui::exported(inspector, *unreplayed.traces[0], {"csv"})),
                        "Wins,Visits,Available,Mean,Exploration,UCB1");
        auto* rows = app.find<ui::RowCanvas>();
        QTest::mouseClick(rows->viewport(), Qt::LeftButton, {}, rows->boxOf(1).center());
        VERIFY_CONTAINS(app.text("narration"), "The UCB1 of ");

        for (const char* phase : {"Expansion", "Simulation", "Backpropagation"}) {
            app.press(Qt::Key_Right);
            QCOMPARE(app.text("narrationHeading"), QString("Playout 137: ") + phase);
            app.window().grab();
        }
        app.press(Qt::Key_Down);
        EVENTUALLY(app.text("narrationHeading") == "Playout 138: Selection");
        type("201");
        VERIFY_CONTAINS(app.text("narration"), "There is no playout 201.");
        QCOMPARE(app.ply(), 1);
    }

    void theExpertShowsItsPrincipalVariationAndARefutation()
    {
        const WindowDriver app;
        ui::preferences::details.set(false);
        Timeline game = triadGame({}, {"human", "expert"}, blueStarts);
        Rng rng(1);
        playRandomly(game, 3, rng);
        app.start(game);
        EVENTUALLY(app.text("lineTitle").contains("principal variation"));
        app.click("lineMove");
        VERIFY_CONTAINS(app.text("prompt"), "What if");

        auto* rows = app.find<QTreeWidget>("rows");
        rows->setCurrentItem(rows->topLevelItem(rows->topLevelItemCount() - 1));
        VERIFY_CONTAINS(app.text("lineTitle"), "Best play after");
        VERIFY_CONTAINS(app.text("narration"), "The reply that refutes it is");

        QTreeWidgetItem* first = rows->topLevelItem(0);
        const int oneLine = rows->visualItemRect(first).height();
        first->setText(rows->columnCount() - 1, QString("a long remark ").repeated(20));
        EVENTUALLY(rows->visualItemRect(first).height() > oneLine);
    }

    void aSamplePlayoutInPlayIsMarkedAsAGuess()
    {
        const WindowDriver app;
        app.start(newGame("capsa", {}, {"human", "expert:effort=1"}, 2), ui::Mode::Play);
        QVERIFY(app.awaitTurn());
        QVERIFY(!app.find("showSample"));
        app.askForHint();
        EVENTUALLY(app.find("showSample"));
        app.click("showSample");
        VERIFY_CONTAINS(app.text("narration"), "not the real cards");
        VERIFY_CONTAINS(app.text("prompt"), "only a guess");
        const auto* rows = app.find<ui::RowCanvas>();
        VERIFY_CONTAINS(rows->accessibleDescription(),
                        "sampled deal 1, whose hidden cards are a guess");
        app.click("nextSample");
        VERIFY_CONTAINS(rows->accessibleDescription(), "sampled deal 2");
        app.click("allMoves");
        QVERIFY(rows->accessibleDescription().isEmpty());
    }

    void calmCandidatesNameTheRulesTriedSoFar()
    {
        const WindowDriver app;
        ui::preferences::details.set(false);
        app.start(triadGame({}, {"human", "greedy"}, redStarts));
        EVENTUALLY(app.find("rulesTried"));
        QCOMPARE(app.text("rulesTried"), "Rule 1: flip the most. Rule 2: take the first move.");
        VERIFY_CONTAINS(app.text("headline"), "because no move flips a card");
        app.trigger("firstStep");
        QCOMPARE(app.text("rulesTried"), "Rule 1: flip the most.");
    }
};

QTEST_MAIN(ReasoningInspectorTest)
#include "reasoning_inspector_test.moc"
