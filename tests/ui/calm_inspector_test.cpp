#include "core/triad/card_set.h"
#include "tests/ui/window_driver.h"
#include "ui/match/trace_view.h"

using namespace glasstable;
using namespace glasstable::test;

class CalmInspectorTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aPreviewSurvivesHidingTheButtonThatHasTheFocus()
    {
        const WindowDriver app;
        app.start(triadGame({}, {"human", "alphabeta"}, redStarts), ui::Mode::Play);
        const Trace::Heading heading = app.awaitTree().tree().heading;
        while (app.awaitTurn()) {
            app.match().play(app.game().current(), app.game().state().legalMoves().front(),
                             Chooser::person());
        }
        EVENTUALLY(app.find("rematch"));
        app.find("rematch")->setFocus();
        Q_EMIT app.window().findChild<ui::TraceView*>()->previewRequested(heading, {});
        QVERIFY(app.allText().join(' ').contains("This is the position before the move."));
    }

    void anInspectorOpensWithItsSentencePictureAndStepBar()
    {
        const WindowDriver app;
        ui::preferences::details.set(false);
        app.start(triadGame({}, {"human", "alphabeta"}, redStarts));
        app.awaitTree();
        QVERIFY(app.text("headline").startsWith("Plays "));
        QVERIFY(app.find<ui::TreeCanvas>()->height() > app.window().height() / 2);
        QVERIFY(app.find("stepCount"));
        QVERIFY(!app.find("narration") && !app.find("whyNot") && !app.find("depth"));

        const QPoint place = app.find("stepCount")->mapToGlobal(QPoint());
        app.trigger("previousStep");
        QVERIFY(app.find("narration"));
        QCOMPARE(app.find("stepCount")->mapToGlobal(QPoint()), place);

        app.trigger("toggleDetails");
        QVERIFY(app.find("whyNot") && app.find("depth"));
        QVERIFY(ui::preferences::details.get());
    }

    void aTriadMoveIsNamedAndDrawnAsItsCard()
    {
        const Timeline game = triadGame({}, {"human", "alphabeta"}, redStarts);
        for (const char* agent : {"alphabeta", "greedy", "mcts:playouts=50"}) {
            const Decision decision = decide(game, agent);
            const triad::Move move = triad::TriadRules::parse(decision.move);
            const QString name = asQString(triad::findInSet(move.card)->name);
            VERIFY_CONTAINS(decision.reason, name);
            VERIFY_CONTAINS(game.setup().describe(decision.move), name);
        }
        const Decision decision = decide(game, "alphabeta");
        const MoveName& first = traceOf<TreeTrace>(decision).moves.front();
        const MoveTile tile = first.tile.value();
        QCOMPARE(std::string(tile.edges.begin(), tile.edges.end()) + "@"
                     + std::to_string(tile.cell + 1),
                 first.label);
    }
};

QTEST_MAIN(CalmInspectorTest)
#include "calm_inspector_test.moc"
