#include "core/kartu100/rules.h"
#include "tests/ui/card_driver.h"
#include "ui/cards/picture_cache.h"
#include "ui/cards/playing_card_art.h"
#include "ui/theme/art.h"
#include "ui/theme/theme.h"

#include <QSpinBox>

using namespace glasstable;
using namespace glasstable::test;

namespace {

void clickPill(const CardDriver& app, const std::string& move)
{
    const auto& pills = app.cardTable<ui::KartuTable>().pills();
    const auto pill = std::ranges::find(pills, kartu100::KartuRules::parse(move), &ui::Pill::move);
    QVERIFY(pill != pills.end());
    if (pill->isOnSeat)
        app.clickCards(asQString(pill->move.card.notation()));
    QTest::mouseClick(app.felt(), Qt::LeftButton, {}, app.onTable(pill->box.center()));
}

Timeline kartuTable()
{
    return position("kartu100", "'specials': 'full'",
                    "'players': 8, 'total': 80, 'hand': " + cards("9H QS 7C AD"));
}

Timeline capsaTable()
{
    return position("capsa", "",
                    "'to_beat': ['8D', '8C'], 'hand': " + cards("3S 5D 5C 9D 9S KC KH"));
}

/// Lists the near hand from left to right, or only its selected cards.
QString nearHand(const CardDriver& app, bool onlySelected = false)
{
    std::map<double, QString> byPlace;
    for (const ui::Placement& placement : app.cardTable().cards().placements()) {
        if (placement.inHand && (placement.isSelected || !onlySelected))
            byPlace[placement.pose.centre.x()] = asQString(placement.card.notation());
    }
    QStringList names;
    for (const auto& [place, name] : byPlace)
        names << name;
    return names.join(' ');
}

QString selectedCards(const CardDriver& app)
{
    return nearHand(app, true);
}

/// Makes the moves of the paused bots.
void playForBots(const CardDriver& app, const QString& moves)
{
    for (const QString& move : moves.split(", "))
        app.match().play(app.game().current(), move.toStdString(), Chooser::nobody());
    CardDriver::settle();
}

/// Seat 0 leads against one opponent.
Timeline capsaDuel()
{
    return position("capsa", "",
                    "'hands': [" + cards("3D 5C 7H 9S JD") + ", " + cards("4D 6C 8H KS") + "]");
}

QRectF boxOf(const ui::Pose& pose)
{
    const QSizeF size = ui::playingCardSize * pose.scale;
    return ui::boxAround(pose.centre, size.width(), size.height());
}

void checkSeating(int seats, int handSize, const QRectF& area)
{
    const ui::Seating seating(seats, 1, handSize, area);
    std::vector taken{seating.middle()};
    for (Seat seat = 0; seat < seats; ++seat) {
        const QRectF box = seating.plate(seat) | boxOf(seating.inHand(seat, 0, handSize))
                           | boxOf(seating.inHand(seat, handSize - 1, handSize));
        QVERIFY(area.contains(box));
        QVERIFY(!seating.plate(seat).intersects(boxOf(seating.inHand(seat, 0, handSize))));
        for (const QRectF& other : taken)
            QVERIFY2(
                !other.intersects(box),
                qPrintable(
                    QString("Seat %1 of %2, width %3").arg(seat).arg(seats).arg(area.width())));
        taken.push_back(box);
    }
}

} // namespace

class CardPlayTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void kartuIsPlayedToTheEndByClicks()
    {
        for (const char* preset : {"preset=usual", "preset=paper"}) {
            const CardDriver app;
            app.start(newGame("kartu100", {preset, "start=50"},
                              {"human", "aggressive", "aggressive"}, 2));
            int clicks = 0;
            for (; app.awaitTurn(); ++clicks) {
                const int before = app.ply();
                clickPill(app, app.game().state().legalMoves().back());
                QCOMPARE(app.ply(), before + 1);
            }
            QVERIFY(clicks > 2);
            QTRY_VERIFY(app.find("result"));
        }
    }

    void aMatchOfCapsaIsPlayedToTheEndByClicks()
    {
        const CardDriver app;
        app.start(newGame("capsa", {"deals=2"}, {"human", "alternative", "genetic"}, 3));
        for (int turn = 0; app.awaitTurn(); ++turn) {
            const int before = app.ply();
            const std::vector<std::string> moves = app.game().state().legalMoves();
            const bool mayPass = moves.back() == "pass";
            if (mayPass && turn % 4 == 0) {
                app.click("pass");
            } else {
                app.clickCards(asQString(mayPass ? moves.front() : moves.back()));
                app.click("playCards");
            }
            QVERIFY(app.ply() > before);
        }
        QCOMPARE(viewOf<capsa::View>(app.game()).sheet.size(), 2U);
        QTRY_VERIFY(app.find("result"));
    }

    void anAmountOrATargetIsChosenWithItsButton()
    {
        for (const char* move : {"QS-20", "AD+11", "7C>5"}) {
            const CardDriver app;
            app.startPaused(kartuTable());
            clickPill(app, move);
            QCOMPARE(app.lastMove(), move);
        }
    }

    void kartuTakesClicksDragsAndKeys()
    {
        const CardDriver app;
        app.startPaused(kartuTable());
        app.clickCards("9H");
        QCOMPARE(app.lastMove(), "9H");

        app.startPaused(kartuTable());
        app.dragCard("7C", app.cardTable<ui::KartuTable>().seating().plate(3).center());
        QCOMPARE(app.lastMove(), "7C>3");

        app.startPaused(kartuTable());
        app.press(Qt::Key_2);
        VERIFY_CONTAINS(app.text("prompt"), "Choose an amount");
        app.press(Qt::Key_Escape);
        for (const Qt::Key key : {Qt::Key_4, Qt::Key_3})
            app.press(key);
        QCOMPARE(app.lastMove(), "AD-1");

        app.startPaused(kartuTable());
        for (const Qt::Key key : {Qt::Key_Right, Qt::Key_Right, Qt::Key_Return})
            app.press(key);
        QCOMPARE(app.lastMove(), "QS+20");
    }

    void enterPlaysAHintAndDigitsReachTheTableFromThePanel()
    {
        const CardDriver app;
        app.startPaused(kartuTable());
        app.askForHint();
        QTRY_VERIFY_WITH_TIMEOUT(app.text("prompt").contains("Hint: 9♥"), app.patience);
        app.press(Qt::Key_Return);
        QCOMPARE(app.lastMove(), "9H");

        app.startPaused(kartuTable());
        app.askForHint();
        QTRY_VERIFY_WITH_TIMEOUT(app.find("narration"), app.patience);
        app.press(Qt::Key_F6);
        app.press(Qt::Key_1);
        QTRY_COMPARE(app.lastMove(), "9H");
    }

    void aCardThatDoesNotFitSaysWhy()
    {
        const CardDriver app;
        app.startPaused(position("kartu100", "", "'total': 95, 'hand': " + cards("9H 2H 3H")));
        app.clickCards("9H");
        VERIFY_CONTAINS(app.text("prompt"), "The total would be 104");
        QCOMPARE(app.ply(), 0);
    }

    void theTableNamesSelectedCardsAndExplainsWhyTheyLose()
    {
        const CardDriver app;
        app.startPaused(capsaTable());
        const auto verdict = [&] { return app.cardTable<ui::CapsaTable>().verdict(); };
        app.clickCards("5D");
        VERIFY_CONTAINS(verdict(), "Single. You need 2 cards");
        app.clickCards("5C");
        VERIFY_CONTAINS(verdict(), "Pair. That does not beat 8♦ 8♣");
        app.click("playCards");
        VERIFY_CONTAINS(app.text("prompt"), "does not beat");
        app.clickCards("5D 5C KC KH");
        VERIFY_CONTAINS(verdict(), "Pair: this beats the last play");
        app.dragCard("KC", {0, -60});
        QCOMPARE(app.lastMove(), "KC KH");
    }

    void capsaIsPlayedByKeys()
    {
        const CardDriver app;
        const auto moveBy = [&](std::initializer_list<Qt::Key> keys) {
            app.startPaused(capsaTable());
            for (const Qt::Key key : keys)
                app.press(key);
            return app.lastMove();
        };
        QCOMPARE(moveBy({Qt::Key_N, Qt::Key_N, Qt::Key_Return}), "KC KH");
        QCOMPARE(moveBy({Qt::Key_N, Qt::Key_N, Qt::Key_N, Qt::Key_Return}), "9D 9S");
        QCOMPARE(moveBy({Qt::Key_Left, Qt::Key_Up, Qt::Key_Left, Qt::Key_Up, Qt::Key_Return}),
                 "KC KH");
        QCOMPARE(moveBy({Qt::Key_N, Qt::Key_Escape, Qt::Key_Return}), "");
        QCOMPARE(moveBy({Qt::Key_P}), "pass");
    }

    void theHandSortsByRankOrSuit()
    {
        const CardDriver app;
        app.startPaused(capsaTable());
        QVERIFY(app.cornerOf("3S").x() < app.cornerOf("9D").x());
        app.click("sortHand");
        QVERIFY(app.cornerOf("3S").x() > app.cornerOf("KH").x());
        app.clickCards("9D 9S");
        app.click("playCards");
        QCOMPARE(app.lastMove(), "9D 9S");
    }

    void theHandIsRearrangedByDraggingAndKeepsItsOrder()
    {
        const CardDriver app;
        app.startPaused(capsaDuel());
        const auto dragOnto = [&](const QString& card, const QString& other) {
            app.dragCard(card, app.find<ui::FeltView>()->mapToScene(app.cornerOf(other)));
        };
        dragOnto("JD", "3D");
        QCOMPARE(nearHand(app), "JD 3D 5C 7H 9S");
        app.clickCards("3D 7H");
        dragOnto("7H", "9S");
        QCOMPARE(nearHand(app), "JD 5C 9S 3D 7H");
        QCOMPARE(app.ply(), 0);

        app.clickCards("7H");
        app.click("playCards");
        dragOnto("5C", "JD");
        QCOMPARE(nearHand(app), "5C JD 9S 7H");
        app.clickCards("9S");
        playForBots(app, "4D");
        QCOMPARE(nearHand(app), "5C JD 9S 7H");
        QCOMPARE(selectedCards(app), "9S");
        app.press(Qt::Key_S);
        QCOMPARE(nearHand(app), "JD 5C 7H 9S");
    }

    void aBotsMoveDoesNotInterruptADrag()
    {
        const CardDriver app;
        app.startPaused(capsaDuel());
        app.clickCards("3D");
        app.click("playCards");
        const QPoint end = app.cornerOf("JD");
        QTest::mousePress(app.felt(), Qt::LeftButton, {}, app.cornerOf("5C"));
        QTest::mouseMove(app.felt(), end);
        playForBots(app, "4D");
        QTest::mouseRelease(app.felt(), Qt::LeftButton, {}, end);
        QCOMPARE(nearHand(app), "7H 9S JD 5C");
    }

    void theHandIsRearrangedByKeys()
    {
        const CardDriver app;
        app.startPaused(capsaDuel());
        app.press(Qt::Key_Right);
        for (int step = 0; step < 2; ++step)
            app.press(Qt::Key_Right, Qt::ShiftModifier);
        QCOMPARE(nearHand(app), "5C 7H 3D 9S JD");
        for (int step = 0; step < 4; ++step)
            app.press(Qt::Key_Left, Qt::ShiftModifier);
        QCOMPARE(nearHand(app), "3D 5C 7H 9S JD");
    }

    void buttonsCycleThroughEachKindOfCombination()
    {
        const CardDriver app;
        app.startPaused(capsaTable());
        for (const char* pair : {"9D 9S", "KC KH", "5D 5C", "9D 9S"}) {
            app.click("selectPair");
            QCOMPARE(selectedCards(app), pair);
        }
        VERIFY_CONTAINS(app.text("prompt"), "to play 9♦ 9♠");
        for (const char* button : {"selectStraight", "selectFlush", "selectFullHouse"})
            QVERIFY(!app.find(button)->isEnabled());

        app.startPaused(position("capsa", "", "'hand': " + cards("3D 3C 3H 4D 4S 5D 6D 7C KD")));
        app.click("selectFlush");
        QCOMPARE(selectedCards(app), "3D 4D 5D 6D KD");
        app.click("selectFullHouse");
        QCOMPARE(selectedCards(app), "3D 3C 3H 4D 4S");
        app.press(Qt::Key_3);
        VERIFY_CONTAINS(app.cardTable<ui::CapsaTable>().verdict(), "Straight");
    }

    void capsasButtonsNeverMoveAndFitLargeText()
    {
        CardDriver app;
        app.startPaused(capsaDuel());
        const auto boxOfButton = [&](const char* name) {
            const QWidget* button = app.find(name);
            return button ? QRect(button->mapTo(&app.window(), QPoint()), button->size()) : QRect();
        };
        const auto places = [&] {
            return QList{boxOfButton("sortHand"), boxOfButton("pass"), boxOfButton("playCards")};
        };
        const QList<QRect> before = places();
        app.click("sortHand");
        app.clickCards("3D");
        QCOMPARE(places(), before);
        app.click("playCards");
        QCOMPARE(places(), before);
        QVERIFY(!app.find("playCards")->isEnabled() && !app.find("pass")->isEnabled());

        ui::preferences::textPercent.set(200);
        app.reopen();
        app.startPaused(capsaDuel());
        QRect tableColumn = boxOfButton("table");
        tableColumn.setBottom(767);
        for (const QRect& box : places())
            QVERIFY(tableColumn.contains(box));
    }

    void theWholeTrickStaysOnTheTableAndEachMoveHasItsSound()
    {
        const CardDriver app;
        app.start(capsaDuel(), ui::Mode::Play);
        app.match().setPaused(true);
        const auto sound = [&] { return app.cardTable<ui::CapsaTable>().soundOfLastMove(); };
        playForBots(app, "3D, 4D, 5C, 6C");
        QCOMPARE(app.faceUpCards(), "3D 4D 5C 6C 7H 9S JD");
        QVERIFY(sound() == ui::Sound::CardPlayed);
        playForBots(app, "pass");
        QCOMPARE(app.faceUpCards(), "3D 4D 5C 6C 7H 9S JD");
        QVERIFY(sound() == ui::Sound::Pass);
        playForBots(app, "8H");
        QCOMPARE(app.faceUpCards(), "7H 8H 9S JD");
        app.startPaused(newGame("capsa", {}, {"human", "plain"}, 1));
        QVERIFY(sound() == ui::Sound::Deal);
    }

    void aLongTrickFitsItsRoom()
    {
        const QRectF room(-250, -80, 500, 160);
        for (const capsa::Cards set : {0x1U, 0x3U, 0x1fU}) {
            for (const std::size_t count : {1U, 2U, 10U, 26U}) {
                const std::vector plays(count, capsa::Played{0, {set}});
                const std::vector<ui::LaidPlay> laid = ui::layOutTrick(plays, room);
                QCOMPARE(laid.size(), count);
                QVERIFY(room.adjusted(-1, -1, 1, 1)
                            .contains(boxOf(laid.front().poses.front())
                                      | boxOf(laid.back().poses.back())));
            }
        }
    }

    void noSeatOverlapsAnotherInAnyShapeOfWindow()
    {
        for (const QSizeF size : {QSizeF(760, 620), QSizeF(760, 900), QSizeF(900, 620),
                                  QSizeF(1150, 620), QSizeF(1700, 620)}) {
            const QRectF area = ui::boxAround({}, size.width(), size.height());
            for (int seats = 2; seats <= kartu100::maxSeats; ++seats)
                checkSeating(seats, kartu100::handSize, area);
            for (int seats = 2; seats <= capsa::maxSeats; ++seats)
                checkSeating(seats, capsa::handSize, area);
        }
    }

    void aChoiceOfPlayerSaysWhatItDoesAndLiesOnThatPlayer()
    {
        const CardDriver app;
        app.startPaused(kartuTable());
        const auto& table = app.cardTable<ui::KartuTable>();
        const auto pill =
            std::ranges::find(table.pills(), kartu100::KartuRules::parse("7C>1"), &ui::Pill::move);
        VERIFY_CONTAINS(ui::pillLabel(pill->move, {}), "Red plays next");
        QVERIFY(pill->box.contains(table.seating().inHand(1, 0, 1).centre));
        const QPoint place = app.onTable(pill->box.center());
        QTest::mouseClick(app.felt(), Qt::LeftButton, {}, place);
        QCOMPARE(app.ply(), 0);
        app.clickCards("7C");
        QTest::mouseClick(app.felt(), Qt::LeftButton, {}, place);
        QCOMPARE(app.lastMove(), "7C>1");
    }

    void aPlayerWhoIsOutIsHeardAndStaysStamped()
    {
        const CardDriver app;
        app.startPaused(position("kartu100", "",
                                 "'total': 91, 'hands': [" + cards("9H QS") + ", " + cards("9S 8S")
                                     + ", " + cards("QH JS") + "]"));
        const auto& table = app.cardTable<ui::KartuTable>();
        const auto isStamped = [&] {
            const ui::Pose hand = table.seating().inHand(1, 0, 1);
            const QPoint besideWord = app.onTable(hand.centre + QPointF(-98, 36) * hand.scale);
            return app.felt()->grab().toImage().pixelColor(besideWord) == ui::cardRed;
        };
        QVERIFY(!isStamped());
        app.clickCards("9H");
        QVERIFY(table.soundsOfLastMove()
                == std::vector({ui::Sound::CardPlayed, ui::Sound::Elimination}));
        QVERIFY(isStamped());
        playForBots(app, "QH-20");
        QVERIFY(table.soundsOfLastMove() == std::vector{ui::Sound::CardPlayed});
        QVERIFY(isStamped());
    }

    void aNamePlateShowsItsPortrait()
    {
        const auto plateWith = [](const QString& portrait, double width) {
            return ui::paintImage({230, 64}, 2, [&](QPainter& painter) {
                ui::paintSeatPlate(painter, {2, 2, width, 58},
                                   {.seat = 1,
                                    .name = "Kartikasari",
                                    .player = "Hard · Genetic algorithm",
                                    .figure = "13",
                                    .portrait = portrait});
            });
        };
        for (const double width : {152, 224}) {
            QVERIFY(plateWith("courts/king-hearts", width) != plateWith({}, width));
            QVERIFY(plateWith("courts/king-hearts", width) != plateWith("card-back", width));
        }
    }

    void aCardOrAPictureIsRenderedOnceForEachSize()
    {
        int renderings = 0;
        const auto render = [&renderings](QPainter&) { ++renderings; };
        ui::CardItem card(ui::playingCardSize, {"counted", render});
        card.setFinalScale(1);
        for (const double scale : {0.3, 0.6, 1.0}) {
            card.setScale(scale);
            ui::paintImage({200, 200}, 1, [&](QPainter& painter) {
                ui::paintCachedPicture(painter, {0, 0, 40, 40}, "counted", render);
                painter.scale(scale, scale);
                card.paint(&painter, nullptr, nullptr);
            });
        }
        QCOMPARE(renderings, 2);
    }

    void withSeveralPeopleAForcedMoveWaitsForItsPlayer()
    {
        Setup setup =
            position("capsa", "", "'to_beat': ['2S'], 'hands': [['3D'], ['4D'], ['5D']]").setup();
        const CardDriver app;
        app.start(Timeline(setup));
        QVERIFY(!app.match().personToMove(Timeline::root));

        setup.seats[1].reset();
        app.start(Timeline(setup), ui::Mode::Play);
        QCOMPARE(app.faceUpCards(), "2S");
        app.click("uncover");
        QCOMPARE(app.faceUpCards(), "2S 3D");
        app.click("pass");
        app.click("uncover");
        QCOMPARE(app.faceUpCards(), "2S 4D");
    }

    void newGameSetsTheGameItsSeatsAndAPreset()
    {
        const CardDriver app;
        app.click("newGame");
        app.click("game_kartu100");
        app.find<QSpinBox>("seatCount")->setValue(6);
        QVERIFY(!app.find("caution"));
        app.click("preset_paper");
        VERIFY_CONTAINS(app.text("caution"), "saves special cards");
        QVERIFY(app.find<QAbstractButton>("jokers")->isChecked());
        app.click("start");
        QCOMPARE(app.game().setup().seatCount(), 6);
        QCOMPARE(app.game().setup().rules.choice("stuck"), "cover");
    }
};

QTEST_MAIN(CardPlayTest)
#include "card_play_test.moc"
