#include "tests/ui/card_driver.h"
#include "ui/inspectors/stepped_inspector.h"

#include <QGraphicsItem>
#include <QListWidget>

using namespace glasstable;
using namespace glasstable::test;

namespace {

/// Red has played 5555, and hides four of `secret`.
Timeline gameHiding(const std::string& secret)
{
    const std::string four = ", \"" + secret + "\"";
    Timeline game = triadPosition(
        "\"open\": false",
        "\"to_move\": 1, \"hands\": [[\"1234\", \"2345\", \"3456\", \"4567\", \"5678\"], [\"5555\""
            + four + four + four + four + "]]");
    game.play("5555@1", {game.setup().seats[1]});
    return game;
}

/// Every word that the window holds, whether or not it is on the screen just now.
QStringList wordsOf(const WindowDriver& app)
{
    QStringList words;
    for (const QWidget* widget : app.window().findChildren<QWidget*>()) {
        words << widget->toolTip() << widget->property("text").toString();
        if (const auto* list = qobject_cast<const QAbstractItemView*>(widget)) {
            for (int row = 0; row < list->model()->rowCount(); ++row)
                words << list->model()->index(row, 0).data().toString();
        }
    }
    for (const QGraphicsItem* item : app.find<ui::FeltView>()->items())
        words << item->toolTip();
    words.sort();
    return words;
}

int hiddenCards(const triad::View& view, Seat seat)
{
    return static_cast<int>(
        std::ranges::count_if(view.hands[seat], [](auto held) { return !held.card; }));
}

} // namespace

class FairnessTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void inPlayTheWindowIsTheSameWhateverTheBotHolds()
    {
        std::array<QList<QImage>, 2> pictures;
        std::array<QStringList, 2> words;
        for (const int run : {0, 1}) {
            const WindowDriver app;
            ui::preferences::inspect.set(false);
            app.start(gameHiding(run == 0 ? "AAAA" : "1111/fire"));
            const auto look = [&] {
                words[run] += wordsOf(app);
                pictures[run] << app.window().grab().toImage();
            };
            app.click("toggleLog");
            QCOMPARE(app.awaitTree().tree().max.seat, 0);
            QVERIFY(!app.find("eyes")->isEnabled());
            look();
            app.click("nextCut");
            QVERIFY(app.find("previewFrame"));
            look();
            app.click("hint");
            QTRY_VERIFY_WITH_TIMEOUT(app.text("prompt").contains("Hint: "), app.patience);
            look();
            QVERIFY(!app.game().isPractice());
        }
        QVERIFY(words[0].filter("Seed").isEmpty());
        QCOMPARE(words[0], words[1]);
        QCOMPARE(pictures[0], pictures[1]);
    }

    void inPlayNoCardGameShowsAnotherSeatsCards_data()
    {
        QTest::addColumn<QString>("rules");
        QTest::addColumn<QString>("fields");
        QTest::addColumn<QStringList>("secrets");
        QTest::addColumn<QStringList>("moves");
        QTest::addColumn<QString>("faceUp");
        // One bot covers a card, or passes by choice in one game and by force in the other.
        QTest::newRow("kartu100") << "'stuck': 'cover'"
                                  << "'to_move': 1, 'total': 100, 'hands': [['KD', 'QD'], %1]"
                                  << QStringList{"['9H', '8H']", "['2C', '3C']"}
                                  << QStringList{"cover 9H", "cover 3C"} << "KD QD";
        QTest::newRow("capsa")
            << ""
            << "'to_move': 1, 'to_beat': ['9D'], 'owner': 0, 'hands': [['KD', 'QD'], %1]"
            << QStringList{"['2S', '2H']", "['3C', '4C']"} << QStringList{"pass", "pass"}
            << "9D KD QD";
    }

    void inPlayNoCardGameShowsAnotherSeatsCards()
    {
        QFETCH(const QString, rules);
        QFETCH(const QString, fields);
        QFETCH(const QStringList, secrets);
        QFETCH(const QStringList, moves);
        std::array<QList<QImage>, 2> pictures;
        std::array<QStringList, 2> words;
        for (const int run : {0, 1}) {
            const CardDriver app;
            ui::preferences::inspect.set(false);
            Timeline game = position(QTest::currentDataTag(), rules.toStdString(),
                                     fields.arg(secrets[run]).toStdString());
            const bool isForced = game.state().legalMoves().size() == 1;
            game.play(moves[run].toStdString(),
                      isForced ? Chooser::nobody() : Chooser{game.setup().seats[1]});
            app.start(game);
            const auto look = [&] {
                app.await<ui::SteppedInspector>();
                words[run] += wordsOf(app);
                pictures[run] << app.window().grab().toImage();
            };
            app.click("toggleLog");
            look();
            QTEST(app.faceUpCards(), "faceUp");
            app.press(Qt::Key_F6);
            app.press(Qt::Key_Down, Qt::ShiftModifier);
            QVERIFY(app.find("previewFrame"));
            look();
            app.click("hint");
            QTRY_VERIFY_WITH_TIMEOUT(app.text("prompt").contains("Hint: "), app.patience);
            look();
            QVERIFY(!app.game().isPractice());
        }
        QCOMPARE(words[0], words[1]);
        QCOMPARE(pictures[0], pictures[1]);
    }

    void inPlayBangShowsNoRoleNoHandAndNoForcedPass()
    {
        const std::array secrets{
            "{'role': 'outlaw', 'character': 'rose-doolan', 'hand': ['missed', 'beer']}, "
            "{'role': 'renegade', 'character': 'black-jack', 'hand': ['duel']}",
            "{'role': 'renegade', 'character': 'rose-doolan', 'hand': ['jail', 'scope']}, "
            "{'role': 'outlaw', 'character': 'black-jack', 'hand': ['saloon']}"};
        std::array<QList<QImage>, 2> pictures;
        std::array<QStringList, 2> words;
        for (const int run : {0, 1}) {
            const CardDriver app;
            ui::preferences::inspect.set(false);
            Timeline game =
                position("bang", "",
                         std::string("'players': 4, 'seats': [{'role': 'sheriff', 'character': "
                                     "'willy-the-kid', 'hand': ['bang-2C', 'bang-3C', 'panic']}, ")
                             + secrets[run] + ", {'character': 'vulture-sam'}]");
            play(game, "bang-2C>1");
            QCOMPARE(game.state().legalMoves().size(), run == 0 ? 2U : 1U);
            game.play("pass", run == 0 ? Chooser{game.setup().seats[1]} : Chooser::nobody());
            app.start(game);
            app.click("toggleLog");
            app.click("hint");
            QTRY_VERIFY_WITH_TIMEOUT(app.text("prompt").contains("Hint: "), app.patience);
            words[run] += wordsOf(app);
            pictures[run] << app.window().grab().toImage();
            app.clickBead(1);
            words[run] << app.text("prompt");
            pictures[run] << app.felt()->grab().toImage();
            QVERIFY(!app.game().isPractice());
        }
        QCOMPARE(words[0], words[1]);
        QCOMPARE(pictures[0], pictures[1]);
    }

    void theBotsTracesUnlockWhenTheGameEnds()
    {
        const WindowDriver app;
        ui::preferences::inspect.set(false);
        app.start(triadGame({"open=false"}, {}, redStarts));
        while (app.awaitTurn()) {
            VERIFY_CONTAINS(app.text("caveat"), "unlocks when the game ends");
            app.playFirstCard();
        }
        app.clickBead(1);
        QCOMPARE(app.text("panelTitle"), "Red, move 1");
        QCOMPARE(app.awaitTree().tree().max.seat, 1);
        app.click("toggleLog");
        QVERIFY(wordsOf(app).contains("The game begins. Seed: 5"));
        app.choose("eyes", "Eyes: All");
        QCOMPARE(hiddenCards(app.table(), 1), 0);
        QVERIFY(!app.game().isPractice());
    }

    void withOpenHandsThePanelStaysLiveInPlay()
    {
        const WindowDriver app;
        ui::preferences::inspect.set(false);
        app.start(triadGame({}, {}, redStarts));
        QCOMPARE(app.awaitTree().tree().max.seat, 1);
        QVERIFY(!app.game().isPractice());
    }

    void inspectSaysThatItShowsCardsAndMakesTheGamePractice()
    {
        const WindowDriver app;
        ui::preferences::inspect.set(false);
        app.start(gameHiding("AAAA"));
        app.click("inspectMode");
        VERIFY_CONTAINS(app.text("caveat"), "This shows Red's hidden cards");
        QVERIFY(app.game().isPractice());
    }

    void otherEyesMakeTheGamePracticeButHiddenPanelsDoNot()
    {
        const WindowDriver app;
        ui::preferences::panels.set(false);
        app.start(gameHiding("AAAA"));
        QVERIFY(!app.find("headline"));
        QVERIFY(!app.game().isPractice());

        app.choose("eyes", "Eyes: Red");
        QCOMPARE(hiddenCards(app.table(), 0), 5);
        QCOMPARE(hiddenCards(app.table(), 1), 0);
        QVERIFY(app.game().isPractice());
        app.click("playMode");
        QCOMPARE(hiddenCards(app.table(), 1), 4);
    }

    void aCoverHidesHandsBetweenHumans()
    {
        const WindowDriver app;
        app.start(triadGame({"open=false"}, {"human", "human"}, blueStarts));
        for (const Seat seat : {0, 1, 0}) {
            QVERIFY(app.find("cover"));
            QCOMPARE(hiddenCards(app.table(), 0) + hiddenCards(app.table(), 1), 10 - app.ply());
            QVERIFY(!app.find("hint")->isEnabled());
            QVERIFY(!app.find("narration"));
            app.click("uncover");
            QCOMPARE(hiddenCards(app.table(), seat), 0);
            QCOMPARE(hiddenCards(app.table(), 1 - seat), std::ssize(app.table().hands[1 - seat]));
            app.click("hint");
            QTRY_VERIFY_WITH_TIMEOUT(app.find("narration"), app.patience);
            app.playFirstCard();
        }
        QVERIFY(!app.game().isPractice());
    }
};

QTEST_MAIN(FairnessTest)
#include "fairness_test.moc"
