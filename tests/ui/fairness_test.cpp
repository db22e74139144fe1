#include "tests/ui/card_driver.h"
#include "ui/inspectors/stepped_inspector.h"

#include <QListWidget>

using namespace glasstable;
using namespace glasstable::test;

namespace {

/// Blue has played 1234 and Red has answered with 5555. Red holds four copies of `secret`.
Timeline gameHiding(const std::string& secret)
{
    const std::string four = ", \"" + secret + "\"";
    Timeline game = triadPosition(
        "\"open\": false",
        "\"to_move\": 0, \"hands\": [[\"1234\", \"2345\", \"3456\", \"4567\", \"5678\"], [\"5555\""
            + four + four + four + four + "]]");
    play(game, "1234@9");
    game.play("5555@1", {game.setup().seats[1]});
    return game;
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
            app.start(gameHiding(run == 0 ? "AAAA" : "1111/fire"), ui::Mode::Play);
            const auto look = [&] {
                words[run] += app.allText();
                pictures[run] << app.window().grab().toImage();
            };
            app.click("toggleLog");
            QCOMPARE(app.awaitTree().tree().max.seat, 0);
            QVERIFY(!app.find("eyes"));
            look();
            app.click("nextCut");
            QVERIFY(app.find("previewFrame"));
            look();
            QVERIFY(!app.game().isPractice());
            app.askForHint();
            EVENTUALLY(app.text("prompt").contains("Hint: "));
            look();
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
        // The draw pile is the same in both games. One bot covers a card, or passes by choice in
        // one game and by force in the other.
        QTest::newRow("kartu100") << "'stuck': 'cover'"
                                  << "'to_move': 0, 'total': 100, 'hands': [['KD', 'QD', 'KH'], %1]"
                                  << QStringList{"['9H', '8H']], 'lost': [[], ['2C', '3C']",
                                                 "['2C', '3C']], 'lost': [[], ['9H', '8H']"}
                                  << QStringList{"KH", "cover 9H", "cover 3C"};
        QTest::newRow("capsa") << ""
                               << "'to_move': 0, 'hands': [['9D', 'KD', 'QD'], %1]"
                               << QStringList{"['2S', '2H']", "['3C', '4C']"}
                               << QStringList{"9D", "pass", "pass"};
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
            Timeline game = position(QTest::currentDataTag(), rules.toStdString(),
                                     fields.arg(secrets[run]).toStdString());
            play(game, moves.front());
            const bool isForced = game.state().legalMoves().size() == 1;
            game.play(moves[run + 1].toStdString(),
                      isForced ? Chooser::nobody() : Chooser{game.setup().seats[1]});
            app.start(game, ui::Mode::Play);
            const auto look = [&] {
                app.await<ui::SteppedInspector>();
                words[run] += app.allText();
                pictures[run] << app.window().grab().toImage();
            };
            app.click("toggleLog");
            look();
            for (const QString& card : app.faceUpCards().split(' '))
                QVERIFY(!secrets[run].contains(card));
            app.press(Qt::Key_F6);
            app.press(Qt::Key_Down, Qt::ShiftModifier);
            QVERIFY(app.find("previewFrame"));
            look();
            QVERIFY(!app.game().isPractice());
            app.askForHint();
            EVENTUALLY(app.text("prompt").contains("Hint: "));
            look();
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
            Timeline game =
                position("bang", "",
                         std::string("'players': 4, 'seats': [{'role': 'sheriff', 'character': "
                                     "'willy-the-kid', 'hand': ['bang-2C', 'bang-3C', 'panic']}, ")
                             + secrets[run] + ", {'character': 'vulture-sam'}]");
            play(game, "bang-2C>1");
            QCOMPARE(game.state().legalMoves().size(), run == 0 ? 2U : 1U);
            game.play("pass", run == 0 ? Chooser{game.setup().seats[1]} : Chooser::nobody());
            app.start(game, ui::Mode::Play);
            app.click("toggleLog");
            app.await<ui::Inspector>();
            words[run] += app.allText();
            QVERIFY(!app.game().isPractice());
            app.askForHint();
            EVENTUALLY(app.text("prompt").contains("Hint: "));
            words[run] += app.allText();
            pictures[run] << app.window().grab().toImage();
            app.match().goTo(1);
            words[run] << app.text("prompt");
            pictures[run] << app.felt()->grab().toImage();
        }
        QCOMPARE(words[0], words[1]);
        QCOMPARE(pictures[0], pictures[1]);
    }

    void theBotsTracesUnlockWhenTheGameEnds()
    {
        const WindowDriver app;
        app.start(triadGame({"open=false"}, {}, redStarts), ui::Mode::Play);
        while (app.awaitTurn()) {
            VERIFY_CONTAINS(app.text("caveat") + app.text("placeholder"), "when this deal ends");
            app.playFirstCard();
        }
        app.click("botsThinking");
        QCOMPARE(app.text("panelTitle"), "Wulan, move 1");
        QCOMPARE(app.awaitTree().tree().max.seat, 1);
        app.click("toggleLog");
        QVERIFY(app.allText().contains("The game begins. Seed: 5"));
        app.choose("eyes", "View as: All");
        QCOMPARE(hiddenCards(app.table(), 1), 0);
        QVERIFY(!app.game().isPractice());
    }

    void withOpenHandsThePanelStaysLiveInPlay()
    {
        const WindowDriver app;
        app.start(triadGame({}, {}, redStarts), ui::Mode::Play);
        QCOMPARE(app.awaitTree().tree().max.seat, 1);
        QVERIFY(!app.game().isPractice());
    }

    void inspectSaysThatItShowsCardsAndMakesTheGamePractice()
    {
        const WindowDriver app;
        app.start(gameHiding("AAAA"), ui::Mode::Play);
        app.click("inspectMode");
        app.click("confirm");
        VERIFY_CONTAINS(app.text("caveat"), "This shows Red's hidden cards");
        QVERIFY(app.game().isPractice());
    }

    void inspectShowsAnySeatsViewAndPlayOnlyYourOwn()
    {
        const WindowDriver app;
        app.start(gameHiding("AAAA"), ui::Mode::Inspect);
        QCOMPARE(hiddenCards(app.table(), 0) + hiddenCards(app.table(), 1), 0);
        app.choose("eyes", "View as: Red");
        QCOMPARE(hiddenCards(app.table(), 0), 4);
        QCOMPARE(hiddenCards(app.table(), 1), 0);
        QVERIFY(app.game().isPractice());
        app.click("playMode");
        QCOMPARE(hiddenCards(app.table(), 1), 4);
    }

    void aCoverHidesHandsBetweenHumans()
    {
        const WindowDriver app;
        app.start(triadGame({"open=false"}, {"human", "human"}, blueStarts), ui::Mode::Play);
        for (const Seat seat : {0, 1, 0}) {
            QVERIFY(app.find("cover"));
            QCOMPARE(hiddenCards(app.table(), 0) + hiddenCards(app.table(), 1), 10 - app.ply());
            QVERIFY(!app.find("hint")->isEnabled());
            QVERIFY(!app.find("narration"));
            app.click("uncover");
            QCOMPARE(hiddenCards(app.table(), seat), 0);
            QCOMPARE(hiddenCards(app.table(), 1 - seat), std::ssize(app.table().hands[1 - seat]));
            app.click("hint");
            if (app.ply() == 0)
                app.click("confirm");
            EVENTUALLY(app.find("narration"));
            app.playFirstCard();
        }
    }
};

QTEST_MAIN(FairnessTest)
#include "fairness_test.moc"
