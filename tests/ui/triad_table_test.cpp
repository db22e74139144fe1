#include "tests/ui/scenes.h"
#include "tests/ui/window_driver.h"
#include "ui/tables/triad/moment_items.h"
#include "ui/tables/triad/triad_moments.h"
#include "ui/tables/triad/triad_table.h"

using namespace glasstable;
using namespace glasstable::test;

namespace {

std::vector<ui::TimedSound> soundsOf(const Timeline& game)
{
    return ui::triadSounds(viewOf<triad::View>(game), openSceneOf(game).eventsAs<triad::Event>());
}

const QGraphicsItem* coinOn(const ui::TriadTable& table)
{
    for (const QGraphicsItem* item : table.findChild<ui::FeltView*>()->items()) {
        if (dynamic_cast<const ui::TossCoin*>(item))
            return item;
    }
    return nullptr;
}

} // namespace

class TriadTableTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void nothingOverlapsOrLeavesATableOfAnyShape()
    {
        for (int width = 760; width <= 2000; width += 20) {
            for (const int height : {608, 700, 1000}) {
                const QRectF area(-width / 2.0, -height / 2.0, width, height);
                const ui::TriadLayout layout(area);
                std::vector parts{ui::boardFrame(), layout.banner(0), layout.banner(1)};
                for (int card = 0; card < 2 * triad::handSize; ++card)
                    parts.push_back(layout.handSlot(card % 2, card / 2).adjusted(1, 1, -1, -1));
                for (const QRectF& part : parts) {
                    QVERIFY(area.contains(part));
                    QCOMPARE(
                        std::ranges::count_if(
                            parts, [&](const QRectF& other) { return part.intersects(other); }),
                        1);
                }
            }
        }
    }

    void withThePanelClosedTheCardsAreLargerAndCanBePlayed()
    {
        const WindowDriver app;
        app.start(triadGame({}, {"human", "human"}, blueStarts));
        const double scaleBesidePanel = app.triadScene().layout().handScale();
        app.click("panels");
        QVERIFY(app.triadScene().layout().handScale() > 1.3 * scaleBesidePanel);
        const std::optional<triad::Card> last = app.table().hands[0][4].card;
        app.clickCard(0, 4);
        app.clickCell(8);
        QVERIFY(app.table().board.cards[8] == last);
    }

    void aSeatsPortraitAndSubtitleAreDrawn()
    {
        const WindowDriver app;
        ui::TriadTable table;
        table.resize(1366, 620);
        ui::TableScene scene = openSceneOf(triadGame({}, {}, blueStarts));
        const auto picture = [&] {
            table.present(scene);
            return table.grab().toImage();
        };
        const QImage plain = picture();
        scene.portraits = {"", "emblems/garuda"};
        const QImage withPortrait = picture();
        QVERIFY(withPortrait != plain);
        scene.players = {"You", "Hard"};
        QVERIFY(picture() != withPortrait);
        scene.portraits = scene.players = {};
        QCOMPARE(picture(), plain);
    }

    void theDealTheTossAndEachCaptureHaveASound()
    {
        using ui::Sound;
        Timeline game = triadGame({}, {}, blueStarts);
        QVERIFY(soundsOf(game)
                == (std::vector<ui::TimedSound>{{Sound::Deal},
                                                {Sound::Toss, ui::triad_timing::tossStart}}));
        Rng rng(1);
        int allCaptures = 0;
        while (const auto mover = game.state().actor()) {
            const int before = viewOf<triad::View>(game).cardsOf(*mover);
            playRandomly(game, 1, rng);
            const int captures = viewOf<triad::View>(game).cardsOf(*mover) - before;
            const std::vector<ui::TimedSound> sounds = soundsOf(game);
            QVERIFY(sounds.at(0).sound == Sound::CardPlayed);
            QCOMPARE(std::ranges::count(sounds, Sound::Capture, &ui::TimedSound::sound), captures);
            allCaptures += captures;
        }
        QVERIFY(allCaptures > 0);
    }

    void theCoinIsTossedOnlyWithMotionAndPickingACardSkipsIt()
    {
        const WindowDriver app;
        ui::TableScene scene = openSceneOf(triadGame({}, {}, blueStarts));
        ui::TriadTable still;
        QCOMPARE(still.present(scene), 0);
        QVERIFY(!coinOn(still));

        scene.animate = true;
        ui::TriadTable moving;
        QCOMPARE(moving.present(scene), ui::triad_timing::tossStart + ui::triad_timing::toss);
        QVERIFY(coinOn(moving));
        for (ui::TriadTable* table : {&still, &moving}) {
            table->resize(1366, 620);
            QTest::keyClick(table, Qt::Key_1);
        }
        QCOMPARE(moving.grab().toImage(), still.grab().toImage());
    }
};

QTEST_MAIN(TriadTableTest)
#include "triad_table_test.moc"
