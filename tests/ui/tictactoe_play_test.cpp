#include "tests/ui/window_driver.h"
#include "ui/study/debug/position_page.h"

using namespace glasstable;
using namespace glasstable::test;

/// Tic-tac-toe has none of a game's optional parts, so these tests also show that the window works
/// without them.
class TicTacToePlayTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void isOpenedFromLearnAndPlayedByMouseAndKeys()
    {
        const WindowDriver app;
        QVERIFY(!app.find("tictactoeTile"));
        app.click("learn");
        app.click("tictactoeTile");
        QVERIFY(app.awaitTurn());
        QTest::mouseClick(app.find<ui::GameTable>(), Qt::LeftButton);
        QCOMPARE(app.game()[1].move, "5");
        QVERIFY(app.awaitTurn());
        QVERIFY(app.awaitTree(9).tree().reachesEnd);

        app.press(Qt::Key_5);
        QCOMPARE(app.ply(), 2);
        for (const Qt::Key key : {Qt::Key_Down, Qt::Key_Down, Qt::Key_Return})
            app.press(key);
        QCOMPARE(app.game()[3].move, "8");
        while (app.awaitTurn())
            app.press(static_cast<Qt::Key>(app.game().state().legalMoves().front().front()));
        EVENTUALLY(app.find("rematch"));
        QVERIFY(!app.find("review"));
    }

    void aHintComesFromTheHighestLevel()
    {
        const WindowDriver app;
        app.start(position("tictactoe", "", "'board': 'XX. OO. ...'"), ui::Mode::Play);
        QVERIFY(app.awaitTurn());
        app.askForHint();
        EVENTUALLY(app.text("prompt").contains("cell 3"));
    }

    void aPositionWithoutAFormIsEditedAsJson()
    {
        const WindowDriver app;
        app.start(newGame("tictactoe", {}, {}, 1));
        app.trigger("editPosition");
        EVENTUALLY(app.find<ui::PositionPage>());
        const QList<QLabel*> labels = app.find<ui::PositionPage>()->findChildren<QLabel*>();
        QVERIFY(std::ranges::any_of(
            labels, [](const QLabel* label) { return label->text().contains("no form"); }));
    }
};

QTEST_MAIN(TicTacToePlayTest)
#include "tictactoe_play_test.moc"
