#include "tests/ui/bang_driver.h"
#include "ui/cards/picture_cache.h"
#include "ui/match/inspector_panel.h"
#include "ui/shell/last_setup.h"
#include "ui/tables/bang/incident_strips.h"
#include "ui/tables/bang/seat_panel.h"
#include "ui/theme/art.h"

#include <QAbstractButton>
#include <QSignalSpy>

using namespace glasstable;
using namespace glasstable::test;

namespace {

using Type = ui::Spot::Type;

/// Returns what Blue sees in Play.
ui::TableScene sceneOf(const Timeline& game)
{
    const Observers blue = Observers::of(0);
    const TimelineNode& node = game[game.current()];
    ui::TableScene scene{.view = game.state().view(blue),
                         .history = {node.history, blue},
                         .isPlay = true,
                         .isLive = true};
    for (const EventPtr& event : node.events())
        scene.events.push_back(event->seenBy(blue));
    return scene;
}

QStringList wordsOf(std::span<const ui::Incident> incidents)
{
    QStringList words;
    for (const ui::Incident& incident : incidents)
        words << asQString(incident.words());
    return words;
}

/// Returns a game in which Red, an Outlaw, is about to play against Blue, the Sheriff.
Timeline redsTurn(const std::string& blue = "'hand': ['missed-2S']",
                  const std::string& character = "rose-doolan")
{
    return bangPosition(blue, "'turn': 1",
                        "'role': 'outlaw', 'character': '" + character
                            + "', 'table': ['volcanic-TC'], "
                              "'hand': ['bang-2C', 'bang-3C', 'gatling-TH', 'mustang-8H']");
}

Timeline gameAsOutlaw(int seats = 5)
{
    std::vector<std::string> players(seats, "random");
    players[0] = "human";
    return newGame("bang", {"role=outlaw"}, players, 3);
}

} // namespace

class BangGuidanceTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theLogGivesEachAttackItsResult()
    {
        Timeline game = redsTurn();
        play(game, "bang-2C>0, missed-2S, bang-3C>2, pass, gatling-TH, pass, pass, pass");
        ui::BangTable table;
        table.present(sceneOf(game));
        const ui::Chronicle& chronicle = table.chronicle();
        QCOMPARE(wordsOf(chronicle.incidents()),
                 (QStringList{"Red shoots at Blue. Blue dodges.",
                              "Red shoots at Green. Green loses a life.",
                              "Red plays Gatling. Green, Pink, Blue each lose a life."}));
        QCOMPARE(chronicle.attacks(1, 0), 1);
        QCOMPARE(chronicle.attacks(1, 3), 0);
        const auto highlights = ui::highlightsOf(chronicle.incidents(), 0, 2);
        QCOMPARE(highlights,
                 (std::vector{chronicle.incidents().data(), &chronicle.incidents()[2]}));
        VERIFY_CONTAINS(table.accessibleDescription(), "Red shoots at Blue. Blue dodges.");
        VERIFY_CONTAINS(table.accessibleDescription(), "Attacked: Green ×1, Blue ×1.");
    }

    void theLogTellsOfHealing()
    {
        Timeline game = bangPosition("'character': 'sid-ketchum', 'life': 1, "
                                     "'hand': ['beer-6H', 'saloon-5H', 'bang-2C', 'bang-3C']",
                                     {}, "'character': 'rose-doolan', 'life': 2");
        play(game, "beer-6H, saloon-5H, pay bang-2C, pay bang-3C");
        ui::BangTable table;
        table.present(sceneOf(game));
        QCOMPARE(wordsOf(table.chronicle().incidents()),
                 (QStringList{"Blue plays Beer. Blue regains a life.",
                              "Blue plays Saloon. Blue, Red each regain a life.",
                              "Blue discards two cards. Blue regains a life."}));
        QVERIFY(std::ranges::all_of(table.chronicle().incidents(), &ui::Incident::isMajor));
    }

    void aLostTurnOutranksADodgedShot()
    {
        using namespace bang;
        Timeline game = gameAsOutlaw();
        Rng rng(1);
        ui::Chronicle chronicle;
        const auto lost = [&chronicle] {
            return std::ranges::find_if(chronicle.incidents(), &ui::Incident::isTurnLost);
        };
        while (lost() == chronicle.incidents().end() && game.state().actor()) {
            playRandomly(game, 1, rng);
            const ui::TableScene scene = sceneOf(game);
            chronicle.follow(scene.history, scene.view->as<View>());
        }
        QVERIFY(lost() != chronicle.incidents().end());
        QVERIFY(lost()->isMajor() && lost()->affects(lost()->actor));
        const std::array incidents{
            *lost(), ui::Incident{ui::Incident::Type::Attack, 1, 2, Kind::Bang, Text()}};
        QCOMPARE(ui::highlightsOf(incidents, 6, 1), std::vector{incidents.data()});
    }

    void stripsJoinRepeatsAndWrapInsteadOfShrinking()
    {
        Timeline game = redsTurn();
        play(game, "bang-2C>0, missed-2S, bang-3C>0, pass, gatling-TH, pass, pass, pass");
        ui::BangTable table;
        table.present(sceneOf(game));
        const auto all = ui::highlightsOf(table.chronicle().incidents(), 0, 9);
        const ui::IncidentStrips wide(all, 1000);
        QCOMPARE(wide.words(), (QStringList{"Red ×2 → Blue −1", "Red → Green −1 Pink −1 Blue −1"}));
        const ui::IncidentStrips narrow(all, 180);
        QVERIFY(narrow.height() > 2 * wide.height());
        QCOMPARE(narrow.words().join(' '), wide.words().join(' '));
    }

    void aCrowdedSeatNamesTheSheriffAndCountsTheOtherVictims()
    {
        Timeline game = redsTurn();
        play(game, "bang-2C>2, pass, bang-3C>0, pass");
        ui::BangTable table;
        table.present(sceneOf(game));
        const auto tags = [&](double width) {
            QStringList words;
            for (const auto& tag :
                 ui::victimTags(viewOf<bang::View>(game), table.chronicle(), 1, width))
                words << tag.second;
            return words;
        };
        QCOMPARE(tags(200), (QStringList{"Blue", "Green"}));
        QCOMPARE(tags(68), (QStringList{"Blue", "+1"}));
        VERIFY_CONTAINS(table.tipAt(table.tableLayout().panel(1).attackRow().center()),
                        "Attacked: Green ×1, Blue ×1.");
    }

    void aNewcomerIsTheSheriffAmongNormalBots()
    {
        const BangDriver app;
        const GameEntry& entry = catalog().find("bang");
        const auto role = [&entry] {
            return ui::quickSetup(library(), entry).rules.choice("role");
        };
        ui::hasSeenBangTips.set(false);
        app.find("bangTile")->findChild<QAbstractButton*>("playGame")->click();
        const Setup first = app.game().setup();
        QCOMPARE(std::ranges::count(first.seats, Player(entry.agent("normal"))), 4);
        QCOMPARE(viewOf<bang::View>(app.game()).turn, 0);
        QCOMPARE(role(), "sheriff");
        ui::hasSeenBangTips.set(true);
        QCOMPARE(role(), "random");
        ui::hasSeenBangTips.set(false);
        ui::rememberSetup(first);
        QCOMPARE(role(), "random");
    }

    void oneDodgeDoesNotStopSlab()
    {
        Timeline game = redsTurn("'hand': ['missed-2S', 'missed-3S']", "slab-the-killer");
        ui::BangTable table;
        for (const char* moves : {"bang-2C>0, missed-2S", "missed-3S"}) {
            play(game, moves);
            table.present(sceneOf(game));
            QCOMPARE(table.chronicle().incidents().back().isDodged(), !table.summary().shot);
        }
        QVERIFY(table.chronicle().incidents().back().isDodged());
    }

    void theLogIsTheSameHoweverAPositionIsReached()
    {
        Timeline game = gameAsOutlaw();
        Rng rng(1);
        ui::Chronicle stepped;
        const auto follow = [&game](ui::Chronicle& chronicle) {
            const ui::TableScene scene = sceneOf(game);
            chronicle.follow(scene.history, scene.view->as<bang::View>());
            return wordsOf(chronicle.incidents()) + wordsOf(chronicle.sinceTurnOf(0));
        };
        for (int move = 0; move < 120; ++move) {
            playRandomly(game, 1, rng);
            follow(stepped);
        }
        QVERIFY(stepped.turnsOf(0) > 0);
        QVERIFY(stepped.sinceTurnOf(0).size() < stepped.incidents().size());
        for (const NodeId id : {game.current(), 30}) {
            game.goTo(id);
            ui::Chronicle fresh;
            QCOMPARE(follow(stepped), follow(fresh));
        }
    }

    void theRoleIsRevealedInPlayAndHoldsTheBots()
    {
        const BangDriver app;
        for (const bool byKey : {false, true}) {
            app.start(gameAsOutlaw(), ui::Mode::Play);
            VERIFY_CONTAINS(app.bangTable().accessibleDescription(), "You are an Outlaw.");
            QVERIFY(app.bangTable().isHolding());
            QVERIFY(!app.match().worker().isBusy());
            QCOMPARE(app.ply(), 0);
            if (byKey)
                app.press(Qt::Key_Return);
            else
                app.pick(app.spot(Type::Deck, bang::nobody));
            QVERIFY(!app.bangTable().accessibleDescription().contains("You are an Outlaw."));
            EVENTUALLY(app.ply() > 0);
        }
        app.startPaused(gameAsOutlaw());
        QVERIFY(!app.bangTable().isHolding());
    }

    void theRoleWaitsUntilItIsDismissedOrPlayIsLeft()
    {
        ui::BangTable table;
        ui::TableScene scene = sceneOf(gameAsOutlaw());
        table.present(scene);
        QVERIFY(table.isHolding());
        QVERIFY(!table.isCountingDown());
        scene.isPlay = false;
        table.present(scene);
        QVERIFY(!table.isHolding());
    }

    void anAttackLeavesTheStageWhenItsPlayerHasFinished()
    {
        Timeline game = redsTurn();
        ui::BangTable table;
        play(game, "bang-2C>0, missed-2S");
        table.present(sceneOf(game));
        QVERIFY(table.lingeringAttack());
        play(game, "end");
        table.present(sceneOf(game));
        QVERIFY(table.chronicle().lastAttack() && !table.lingeringAttack());
    }

    void randomBotsAttacksAreNotCalledEvidence()
    {
        Timeline game = newGame("bang", {"role=sheriff"}, std::vector<std::string>(5, "human"), 3);
        ui::hasSeenBangTips.set(false);
        std::array<QStringList, 2> tips;
        std::array<ui::BangTable, 2> tables;
        for (Rng rng(1); tables[0].chronicle().turnsOf(0) < 3 && game.state().actor();
             playRandomly(game, 1, rng)) {
            ui::TableScene scene = sceneOf(game);
            if (game.state().actor() == 0)
                scene.moves = game.state().legalMoves();
            for (const int isRandom : {0, 1}) {
                scene.hasRandomBot = isRandom == 1;
                tables.at(isRandom).present(scene);
                tips.at(isRandom) << asQString(tables.at(isRandom).caption());
            }
        }
        QCOMPARE(tips[0].filter("probably an Outlaw").size(), 1);
        QCOMPARE(tips[0].filter("at random, so").size(), 0);
        QCOMPARE(tips[1].filter("Tip: ").filter("probably").size(), 0);
        QCOMPARE(tips[1].filter("at random, so").size(), 1);
    }

    void eightCardsDoNotOverlap()
    {
        const auto view =
            viewOf<bang::View>(bangPosition("'hand': ['bang-2C', 'bang-3C', 'bang-4C', 'bang-5C', "
                                            "'bang-6C', 'bang-7C', 'bang-8C', 'bang-9C']"));
        auto crowded = viewOf<bang::View>(gameAsOutlaw());
        crowded.seats[0].hand = view.seats[0].hand;
        const ui::BangLayout layout(crowded, 0, ui::boxAround({}, 760, 620));
        QVERIFY(!ui::BangLayout::boxOf(layout.inHand(0))
                     .intersects(ui::BangLayout::boxOf(layout.inHand(1))));
    }

    void largeTextInASmallWindowStartsWithoutThePanel()
    {
        const BangDriver app;
        ui::preferences::details.set(false);
        app.window().resize(1024, 600);
        for (const int percent : {150, 100}) {
            ui::preferences::textPercent.set(percent);
            ui::applySavedAppearance();
            app.start(gameAsOutlaw(), ui::Mode::Play);
            QCOMPARE(app.find<ui::InspectorPanel>() != nullptr, percent == 100);
            QVERIFY(ui::preferences::panels.get());
        }
    }

    void onlyWhatIsDoneToYouHoldsTheGame()
    {
        Timeline game = redsTurn();
        ui::BangTable table;
        const QSignalSpy holds(&table, &ui::GameTable::holdChanged);
        const auto show = [&](const char* moves) {
            play(game, moves);
            table.present(sceneOf(game));
        };
        show("mustang-8H");
        QVERIFY(table.isRoutine());
        QCOMPARE(table.summary().sound, ui::Sound::CardPlayed);
        show("bang-3C>2");
        QVERIFY(table.isRoutine());
        QCOMPARE(table.summary().sound, ui::Sound::Shot);
        show("pass");
        QVERIFY(!table.isRoutine());
        QCOMPARE(table.summary().sound, ui::Sound::Hit);
        QCOMPARE(holds.count(), 0);
        show("bang-2C>0, pass");
        QVERIFY(table.isHolding());
        EVENTUALLY(!table.isHolding());
        QCOMPARE(holds.count(), 2);
    }

    void theEndingNamesTheWinners()
    {
        Timeline game = redsTurn("'life': 1, 'hand': []");
        play(game, "bang-2C>0, pass, pass");
        ui::BangTable table;
        table.present(sceneOf(game));
        VERIFY_CONTAINS(table.caption(), "The Outlaws win: Red, ");
        QVERIFY(
            asQString(table.caption()).startsWith("Blue, the Sheriff, is eliminated. The Outlaws"));
        QCOMPARE(table.summary().sound, ui::Sound::Elimination);
        QVERIFY(table.summary().fallen.test(0));
        QVERIFY(!table.isHolding());
    }

    void aGuessGoesThroughTheHiddenRoles()
    {
        const BangDriver app;
        app.start(bangPosition("'hand': ['bang-2C']"), ui::Mode::Play);
        const auto clickBadge = [&app] {
            const QPointF badge = app.bangTable().tableLayout().panel(1).badge().center();
            QTest::mouseClick(app.felt(), Qt::LeftButton, {}, app.onTable(badge));
        };
        const auto words = [&app] { return app.bangTable().accessibleDescription(); };
        clickBadge();
        VERIFY_CONTAINS(words(), "Your guess: Outlaw.");
        app.press(Qt::Key_G);
        app.press(Qt::Key_R);
        VERIFY_CONTAINS(words(), "Your guess: Renegade.");
        clickBadge();
        QVERIFY(!words().contains("Your guess"));
        QVERIFY(!app.game().isPractice());

        app.press(Qt::Key_1);
        clickBadge();
        QCOMPARE(app.game()[1].move, "bang-2C>1");
    }

    void onlyAFirstGameHasTips()
    {
        const BangDriver app;
        for (const bool hasSeenTips : {false, true}) {
            ui::hasSeenBangTips.set(hasSeenTips);
            app.start(bangPosition("'hand': ['bang-2C']"), ui::Mode::Play);
            QCOMPARE(asQString(app.bangTable().caption()).startsWith("Tip: "), !hasSeenTips);
            app.press(Qt::Key_1);
            VERIFY_CONTAINS(app.bangTable().caption(), asQString(infoOf(bang::Kind::Bang).help));
        }
    }

    void theLayoutFillsItsAreaWithoutOverlaps()
    {
        for (int seats = bang::minSeats; seats <= bang::maxSeats; ++seats) {
            const auto view = viewOf<bang::View>(gameAsOutlaw(seats));
            for (const QSizeF size : {QSizeF(760, 620), QSizeF(760, 900), QSizeF(1560, 620)}) {
                const QRectF area = ui::boxAround({}, size.width(), size.height());
                const ui::BangLayout layout(view, 0, area);
                QCOMPARE(layout.sideLog().isEmpty(), size.width() < 1000);
                std::vector boxes{layout.street(), layout.hand(), layout.sideLog()};
                for (Seat seat = 0; seat < seats; ++seat)
                    boxes.push_back(layout.panel(seat).box);
                QRectF used;
                for (const QRectF& box : boxes) {
                    const auto meets = [&box](const QRectF& other) {
                        return box.intersects(other);
                    };
                    QVERIFY(std::ranges::count_if(boxes, meets) <= 1);
                    used |= box;
                }
                QVERIFY(area.contains(used) && used.contains(area.adjusted(8, 8, -8, -8)));
            }
        }
    }

    void aKnownCardInAHandHasAnotherShapeThanACardInPlay()
    {
        const BangDriver app;
        app.startPaused(redsTurn());
        const QRectF held = app.spot(Type::Shown, 1).box;
        const QRectF inPlay = app.spot(Type::InPlay, 1).box;
        QVERIFY(held.width() < held.height() * 0.8);
        QCOMPARE(inPlay.width(), inPlay.height());
    }

    void aSeatShowsItsPlayersPortrait()
    {
        ui::BangTable table;
        table.resize(1366, 620);
        ui::TableScene scene = sceneOf(redsTurn());
        table.present(scene);
        const QImage plain = table.grab().toImage();
        scene.portraits = QStringList(4, "bang/characters/el-gringo");
        table.present(scene);
        QVERIFY(table.grab().toImage() != plain);
    }

    void stillPartsArePaintedOnceForManyFrames()
    {
        ui::StillLayer layer;
        int paints = 0;
        const auto drawFrame = [&](double scale) {
            ui::paintImage({40, 40}, 1, [&](QPainter& painter) {
                painter.scale(scale, scale);
                layer.draw(painter, {0, 0, 20, 20}, [&paints](QPainter&) { ++paints; });
            });
            return paints;
        };
        QCOMPARE(drawFrame(1), 1);
        QCOMPARE(drawFrame(1), 1);
        QCOMPARE(drawFrame(2), 2);
        layer.invalidate();
        QCOMPARE(drawFrame(2), 3);
    }
};

QTEST_MAIN(BangGuidanceTest)
#include "bang_guidance_test.moc"
