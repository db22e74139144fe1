#include "tests/ui/bang_driver.h"
#include "ui/tables/bang/wasteful_moves.h"

#include <QTextBrowser>

using namespace glasstable;
using namespace glasstable::test;

namespace {

using Type = ui::Spot::Type;

bang::Card bangCard(const char* name)
{
    return bang::parseCards(name).first();
}

std::string askedOfBlue(const std::string& frame)
{
    return "'turn': 1, 'stack': [{'task': 'play'}, {'seat': 0, " + frame + "}]";
}

} // namespace

class BangTableTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void wastefulMovesGetAWarning_data()
    {
        QTest::addColumn<QString>("blue");
        QTest::addColumn<QString>("rest");
        QTest::addColumn<QString>("move");
        QTest::addColumn<QString>("words");
        int number = 0;
        const auto row = [&number](const char* blue, const std::string& rest, const char* move,
                                   const char* words) {
            QTest::addRow("%d %s", ++number, move) << blue << asQString(rest) << move << words;
        };
        row("'hand': ['beer']", "", "beer", "full life");
        row("'life': 4, 'hand': ['beer']", "", "beer", "");
        row("'hand': ['saloon']", "", "saloon", "would not heal you");
        row("'life': 1, 'hand': ['saloon']", "", "saloon", "");
        row("'table': ['winchester'], 'hand': ['schofield']", "", "schofield", "from 5 to 2");
        row("'table': ['schofield'], 'hand': ['winchester']", "", "winchester", "");
        row("'table': ['schofield'], 'hand': ['volcanic', 'bang']", "", "volcanic", "from 2 to 1");
        row("'table': ['schofield'], 'hand': ['volcanic', 'bang', 'bang']", "", "volcanic", "");
        row("'character': 'sid-ketchum', 'hand': ['bang', 'duel']", "", "pay bang", "full life");
        row("'role': 'outlaw', 'hand': ['jail']", "", "jail>0", "yourself in Jail");
        const std::string shot = askedOfBlue("'task': 'dodge'");
        const std::string slabs = askedOfBlue("'task': 'dodge', 'needed': 2");
        row("'hand': ['missed']", shot, "pass", "have the cards");
        row("'hand': ['missed']", shot, "missed", "");
        row("'hand': ['duel'], 'table': ['barrel']", shot, "pass", "Barrel");
        row("'hand': ['missed']", slabs, "missed", "only one");
        row("'hand': ['missed']", slabs, "pass", "");
        row("'character': 'calamity-janet', 'hand': ['missed', 'bang']", slabs, "missed", "");
        row("'hand': ['bang']", askedOfBlue("'task': 'duel'"), "pass", "fire back");
        const std::string dying = askedOfBlue("'task': 'dying'");
        row("'life': 0, 'hand': ['beer']", dying, "pass", "can save you");
        row("'life': -1, 'hand': ['beer']", dying, "beer", "cannot save you");
        row("'life': -1, 'hand': ['beer']", dying, "pass", "");
        row("'character': 'sid-ketchum', 'life': -1, 'hand': ['beer', 'bang', 'duel']", dying,
            "beer", "");
    }

    void wastefulMovesGetAWarning()
    {
        QFETCH(const QString, blue);
        QFETCH(const QString, rest);
        QFETCH(const QString, move);
        QFETCH(const QString, words);
        const auto view = viewOf<bang::View>(bangPosition(blue.toStdString(), rest.toStdString()),
                                             Observers::of(0));
        const bang::Move exact =
            bang::BangRules::complete(view, bang::BangRules::parse(move.toStdString()));
        QVERIFY(bang::BangRules::whyIllegal(view, exact).isEmpty());
        const Text warning = ui::wastefulMoveWarning(view, exact);
        QCOMPARE(warning.isEmpty(), words.isEmpty());
        VERIFY_CONTAINS(warning, words);
    }

    void aBeerIsWastedWithTwoLeft()
    {
        auto view = viewOf<bang::View>(bangPosition("'life': 1, 'hand': ['beer-6H']"));
        view.seats[2].isOut = view.seats[3].isOut = true;
        VERIFY_CONTAINS(ui::wastefulMoveWarning(view, bang::BangRules::parse("beer-6H")),
                        "two players left");
    }

    void aWastefulPlayAsksFirst()
    {
        const BangDriver app;
        app.startPaused(bangPosition("'hand': ['beer-6H', 'bang-2C']"));
        const std::array<std::function<void()>, 3> refusals{
            [&] { app.click("thinkAgain"); }, [&] { app.press(Qt::Key_Escape); },
            [&] { app.pick(app.spot(Type::Deck, bang::nobody)); }};
        for (const auto& refuse : refusals) {
            app.attempt("beer-6H");
            VERIFY_CONTAINS(app.text("doubt"), "full life");
            QVERIFY(!QApplication::activeModalWidget());
            refuse();
            QVERIFY(!app.find("question"));
            QCOMPARE(app.ply(), 0);
        }
        app.press(Qt::Key_2);
        app.press(Qt::Key_Return);
        QCOMPARE(app.lastMove(), "beer-6H");
    }

    void legalTargetsLightUpAndTheRulesRefuseTheRest()
    {
        const BangDriver app;
        app.startPaused(bangPosition("'hand': ['bang-2C', 'missed-2S']"));
        app.attempt("missed-2S");
        VERIFY_CONTAINS(app.text("prompt"), "only when someone shoots");
        app.attempt("bang-2C>2");
        QCOMPARE(app.text("prompt"), "Green is at distance 2, and your reach is 1.");
        for (Seat seat = 0; seat < 4; ++seat)
            QCOMPARE(app.bangTable().isSelectable(app.spot(Type::Seat, seat)), seat % 2 == 1);
        app.press(Qt::Key_2);
        QCOMPARE(app.lastMove(), "bang-2C>3");
    }

    void aCardIsDraggedToItsTarget()
    {
        const BangDriver app;
        app.startPaused(bangPosition("'hand': ['bang-2C', 'barrel-QS']"));
        for (const auto& [card, move] :
             {std::pair("barrel-QS", "barrel-QS"), {"bang-2C", "bang-2C>1"}}) {
            const QPoint red = app.pointOn(app.spot(Type::Seat, 1));
            QTest::mousePress(app.felt(), Qt::LeftButton, {},
                              app.pointOn(app.spot(Type::Held, 0, bangCard(card))));
            QTest::mouseMove(app.felt(), red);
            QTest::mouseRelease(app.felt(), Qt::LeftButton, {}, red);
            QCOMPARE(app.lastMove(), move);
        }
    }

    void everyCardOfAHugeHandCanBeClicked()
    {
        const BangDriver app;
        const Timeline game = bangPosition("'hand': 30", "'stack': [{'task': 'discard'}]");
        app.startPaused(game);
        while (viewOf<bang::View>(app.game()).turn == 0 && !QTest::currentTestFailed()) {
            const std::vector<std::string> moves = app.game().state().legalMoves();
            app.make(moves[moves.size() / 2]);
        }
        QCOMPARE(app.ply(), 25);
    }

    void aShotStaysDrawnAndThePromptSaysWhatIsHappening()
    {
        const BangDriver app;
        app.startPaused(bangPosition("'table': ['barrel'], 'hand': ['missed']",
                                     "'deck': ['bang-2C'], " + askedOfBlue("'task': 'dodge'")));
        app.make("check");
        QCOMPARE(app.text("prompt"), "Red shoots at you. Play a Missed!, or lose a life.");
        const ui::MoveSummary& summary = app.bangTable().summary();
        VERIFY_CONTAINS(app.bangTable().caption(), "turns up 2♣");
        const ui::Shot shot = summary.shot.value_or(ui::Shot());
        QCOMPARE(std::pair(shot.from, shot.to), std::pair(1, 0));
        app.make("pass");
        QCOMPARE(summary.lifeChanges[0], -1);
    }

    void enterPlaysAHint()
    {
        const BangDriver app;
        app.startPaused(bangPosition("'hand': ['stagecoach', 'wells-fargo']"));
        app.askForHint();
        QTRY_VERIFY_WITH_TIMEOUT(app.text("prompt").contains("Hint: "), app.patience);
        const QString prompt = app.text("prompt");
        app.press(Qt::Key_Return);
        VERIFY_CONTAINS(prompt, asQString(bang::game().describe(app.lastMove().toStdString())));
    }

    void aPreviewHidesRandomlyDrawnCards()
    {
        Timeline game = bangPosition("'hand': ['wells-fargo', 'beer-6H']");
        play(game, "wells-fargo-3H");
        auto view = viewOf<bang::View>(game, Observers::of(0));
        auto events = ui::TableScene{{}, game[game.current()].events()}.eventsAs<bang::Event>();
        ui::hideRandomCards(view, events);
        QCOMPARE(view.seats[0].hand, (bang::Hand{bang::parseCards("beer-6H"), 4}));
        VERIFY_CONTAINS(ui::summarizeMove(view, events).description, "draws 3 cards");
    }

    void cardsAndCharactersHaveTooltips()
    {
        const BangDriver app;
        app.startPaused(bangPosition("'hand': ['duel'], 'table': ['mustang']"));
        app.click("playMode");
        const auto tip = [&app](Type type, Seat seat) {
            return app.bangTable().tipAt(app.spot(type, seat).box.center());
        };
        VERIFY_CONTAINS(tip(Type::Held, 0), asQString(infoOf(bang::Kind::Duel).help));
        VERIFY_CONTAINS(tip(Type::InPlay, 0), asQString(infoOf(bang::Kind::Mustang).help));
        VERIFY_CONTAINS(tip(Type::Seat, 1), asQString(infoOf(bang::Character::RoseDoolan).ability));
        QVERIFY(!tip(Type::Seat, 1).contains("Eliminate")
                && !tip(Type::Seat, 1).contains("Renegade"));
    }

    void theGuideCoversEveryCardAndCharacter()
    {
        const BangDriver app;
        app.find("bangTile")->findChild<QAbstractButton*>("gameRules")->click();
        const QString guide = app.find<QTextBrowser>()->toPlainText();
        for (int kind = 0; kind < bang::kindCount; ++kind)
            VERIFY_CONTAINS(guide, asQString(infoOf(static_cast<bang::Kind>(kind)).help));
        for (int who = 0; who < bang::characterCount; ++who)
            VERIFY_CONTAINS(guide, asQString(infoOf(static_cast<bang::Character>(who)).ability));
    }
};

QTEST_MAIN(BangTableTest)
#include "bang_table_test.moc"
