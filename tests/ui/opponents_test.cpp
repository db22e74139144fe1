#include "tests/ui/clipping.h"
#include "ui/profile/cast.h"
#include "ui/profile/portrait.h"
#include "ui/shell/last_setup.h"
#include "ui/shell/opponent_ladder.h"
#include "ui/theme/art.h"
#include "ui/theme/translated.h"

#include <QDialog>
#include <QDirIterator>
#include <QSpinBox>
#include <QTreeWidget>

#include <set>

using namespace glasstable;
using namespace glasstable::test;

namespace {

QString opponentIn(const WindowDriver& app)
{
    return ui::namesOf(app.game().setup(), {}).at(1);
}

QString nameOfSeat(const WindowDriver& app, Seat seat)
{
    return ui::translated(app.game().setup().seatName(seat));
}

QStringList peopleInDialog(const WindowDriver& app)
{
    WindowDriver::settle();
    QStringList names;
    for (const QLabel* label : app.window().findChildren<QLabel*>("opponentName"))
        names << label->text();
    return names;
}

void playFromHome(const WindowDriver& app, const QString& game)
{
    app.find(game + "Tile")->findChild<QAbstractButton*>("playGame")->click();
}

/// Finds a game on a rung of tic-tac-toe's ladder in which `agent`, playing for the person, gets
/// this result.
Timeline rungGame(int rung, const std::string& agent, Result result)
{
    Setup setup = ui::OpponentLadder(library(), catalog().find("tictactoe")).setupOf(rung);
    for (;; ++setup.seed) {
        Timeline game(setup);
        for (playAgents(game, {}); game.state().actor(); playAgents(game, {}))
            game.play(decide(game, agent, false).move, Chooser::person());
        if (game.state().outcome().seats[0].result == result)
            return game;
    }
}

} // namespace

class OpponentsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyOpponentHasAShortNameAndAPortraitOfTheirOwn()
    {
        const WindowDriver app;
        QList<QImage> pictures;
        for (const ui::Opponent& opponent : ui::wholeCast()) {
            QVERIFY(QString(opponent.name).size() <= 12);
            const QImage picture = ui::portraitPixmap(opponent.portrait(), 48, 1).toImage();
            QVERIFY2(picture.pixelColor(24, 24).alpha() == 255 && !pictures.contains(picture),
                     opponent.name);
            pictures << picture;
        }
    }

    void nobodySitsTwiceOrPlaysAtTwoLevels()
    {
        for (const GameEntry& entry : catalog().games) {
            Setup setup = Setup::parse(entry, {}, {}, 0);
            setup.setSeatCount(entry.info().maxSeats);
            std::set<const ui::Opponent*> met;
            for (int level = 0; level < std::ssize(entry.levels); ++level) {
                ui::setLevel(setup, level);
                for (const ui::Opponent* opponent : ui::castOf(entry, setup.seats))
                    QVERIFY(!opponent || met.insert(opponent).second);
            }
            QCOMPARE(met.size(), entry.levels.size() * (setup.seats.size() - 1));
        }
    }

    /// Names replace seat names by their English, so no other message may have the same English.
    void onlySeatsAreCalledByTheSeatsColours()
    {
        QStringList users;
        for (const char* folder : {"core", "ai", "ui", "app"}) {
            QDirIterator files(asQString(sourcePath(folder)), {"*.cpp", "*.h"}, QDir::Files,
                               QDirIterator::Subdirectories);
            while (files.hasNext()) {
                const QString source = QString::fromUtf8(ui::readResource(files.next()));
                const auto isUsed = [&source](const Text& colour) {
                    const QString quoted = "(\"" + asQString(colour) + "\")";
                    return source.contains("Text" + quoted)
                           || source.contains("translated" + quoted);
                };
                if (std::ranges::any_of(colourNames(8), isUsed))
                    users << files.fileName();
            }
        }
        QCOMPARE(users, QStringList{"game_info.cpp"});
    }

    void playUsesNamesAndInspectAndOtherPagesUseColours()
    {
        const WindowDriver app;
        app.window().profile().renamePlayer("Ani");
        app.start(triadGame({}, {}, redStarts), ui::Mode::Play);
        app.awaitTree();
        const QString name = opponentIn(app);
        QCOMPARE(app.text("panelTitle"), name + ", move 1");
        QCOMPARE(nameOfSeat(app, 0), "Ani");
        QCOMPARE(ui::translated(Text::plain("Red")), "Red");

        app.trigger("inspectMode");
        QCOMPARE(app.text("panelTitle"), "Red, move 1");
        QCOMPARE(app.allText().filter(name), QStringList());
        QVERIFY(app.window().findChild<QComboBox*>("eyes")->findText("View as: Red") >= 0);
        app.trigger("playMode");
        QCOMPARE(app.text("panelTitle"), name + ", move 1");

        app.trigger("home");
        QCOMPARE(nameOfSeat(app, 1), "Red");
        EVENTUALLY(app.find("savedGame"));
        VERIFY_CONTAINS(app.find("savedGame")->accessibleDescription(), "You against " + name);
        app.click("backToTable");
        QCOMPARE(nameOfSeat(app, 1), name);

        app.trigger("newGame");
        const QList<QLabel*> labels = app.find<QDialog>()->findChildren<QLabel*>();
        QCOMPARE(std::ranges::count(labels, "Red", &QLabel::text), 2);
    }

    void aSavedGameReopensWithTheSamePeople()
    {
        WindowDriver app;
        app.start(newGame("tictactoe", {}, {}, 1), ui::Mode::Play);
        const QString name = nameOfSeat(app, 1);
        QCOMPARE(name, opponentIn(app));
        app.reopen();
        EVENTUALLY(app.find("savedGame"));
        app.click("savedGame");
        EVENTUALLY(app.window().matchPage());
        QCOMPARE(nameOfSeat(app, 1), name);
    }

    void aPersonsNameFitsTheTableAndStaysText()
    {
        const WindowDriver app;
        const Setup setup = triadGame({}, {}, 1).setup();
        const auto shown = [&setup](const QString& name) {
            return ui::namesOf(setup, name).front();
        };
        QCOMPARE(shown("Siti Nurhaliza Tarudin"), "Siti");
        QCOMPARE(shown("Wolfeschlegelstein"), "Wolfeschleg…");
        QCOMPARE(shown("Twelveletter"), "Twelveletter");
        QCOMPARE(shown("<b>A&B"), "‹b›A+B");
        const QString opponent = ui::namesOf(setup, {}).back();
        QCOMPARE(shown(opponent), opponent + " (you)");
        QCOMPARE(ui::namesOf(triadGame({}, {"human", "human"}, 1).setup(), "Ani"),
                 QStringList({"", ""}));

        app.window().profile().renamePlayer("%1 %2");
        app.start(triadGame({}, {}, blueStarts), ui::Mode::Play);
        QCOMPARE(ui::translated(Text("%1 against %2").arg(setup.seatName(0)).arg("x")),
                 "%1 %2 against x");
    }

    void oneButtonSetsEveryBotAndShowsWhomYouMeet()
    {
        const WindowDriver app;
        app.click("newGame");
        app.click("game_bang");
        QCOMPARE(peopleInDialog(app).size(), 4);
        QVERIFY(app.find<QAbstractButton>("level1")->isChecked());
        QVERIFY(!app.find("seat1"));
        app.find<QSpinBox>("seatCount")->setValue(7);
        QVERIFY(app.find<QAbstractButton>("level1")->isChecked());
        app.click("level0");
        const QStringList shown = peopleInDialog(app);
        checkNothingIsClipped(app);
        app.click("start");
        const Setup& setup = app.game().setup();
        QCOMPARE(std::ranges::count(setup.seats, Player(setup.entry->agent("easy"))), 6);
        QCOMPARE(ui::namesOf(setup, {}).mid(1), shown);
    }

    void theSeatListIsGroupedAndOffersExpertOnce()
    {
        const WindowDriver app;
        app.click("newGame");
        for (const GameEntry& entry : catalog().games) {
            app.find<QAbstractButton>("game_" + asQString(entry.info().id))->click();
            app.click("chooseSeats");
            auto* list = app.find("seat1")->findChild<QComboBox*>("player");
            QStringList lines;
            for (int line = 0; line < list->count(); ++line)
                lines << list->itemText(line);
            QCOMPARE(lines.removeDuplicates(), 0);
            QCOMPARE(list->model()->index(lines.indexOf("Levels"), 0).flags(), Qt::NoItemFlags);
            list->setCurrentIndex(0);
            QTest::keyClick(list, Qt::Key_Down);
            VERIFY_CONTAINS(list->currentText(), "Easy");
        }
    }

    void homeRepeatsTheLastSetUpWithoutItsSeedOrSecrets()
    {
        WindowDriver app;
        playFromHome(app, "bang");
        QCOMPARE(app.game().setup().seatCount(), 5);
        app.trigger("newGame");
        app.find<QSpinBox>("seatCount")->setValue(4);
        app.click("level1");
        app.choose("role", "Sheriff");
        app.find<QLineEdit>("seed")->setText("77");
        app.click("start");
        const Setup chosen = app.game().setup();

        app.reopen();
        playFromHome(app, "bang");
        QVERIFY(app.game().setup().seats == chosen.seats);
        QVERIFY(app.game().setup().rules != chosen.rules);
        QVERIFY(app.game().setup().rules == chosen.rules.withoutSecrets());
        QVERIFY(app.game().setup().seed != 77);
    }

    void aProgramOrADamagedSetUpIsNotRepeated()
    {
        const WindowDriver app;
        ui::rememberSetup(Setup::parse(triadEntry(), {"same=true"}, {"human", "exec:my-agent"}, 1));
        QVERIFY(!QSettings().value("lastSetup/triad").toString().contains("my-agent"));
        const Setup kept = ui::lastSetup(library(), triadEntry());
        QVERIFY(kept.rules.isOn("same") && kept.seats[1] == triadEntry().defaultOpponent());

        for (const char* damaged : {"{", "[]", R"({"rules": {}, "seats": ["human"]})",
                                    R"({"rules": {"gone": 1}, "seats": []})"}) {
            QSettings().setValue("lastSetup/triad", damaged);
            QVERIFY(ui::lastSetup(library(), triadEntry()).seats == kept.seats);
        }

        ui::rememberSetup(Setup::parse(triadEntry(), {}, {"greedy", "greedy"}, 1));
        playFromHome(app, "triad");
        QVERIFY(app.game().setup().isHuman(0));
    }

    void theWindowKeepsItsSize()
    {
        WindowDriver app;
        app.window().resize(800, 600);
        app.window().close();
        app.reopen();
        app.window().showAsLastTime();
        QCOMPARE(app.window().height(), 600);
    }

    void onlyAFairWinOnTheNextRungClimbsTheLadder()
    {
        const WindowDriver app;
        ui::Profile& profile = app.window().profile();
        const ui::OpponentLadder ladder(library(), catalog().find("tictactoe"));
        Timeline practice = rungGame(0, "alphabeta", Result::Win);
        practice.markAsPractice();
        for (const Timeline& game :
             {practice, rungGame(0, "random", Result::Loss), rungGame(0, "random", Result::Draw),
              rungGame(1, "random", Result::Win)})
            QVERIFY(ladder.settle(game, profile).isEmpty());
        QCOMPARE(ladder.passed(profile), 0);

        const Timeline won = rungGame(0, "alphabeta", Result::Win);
        VERIFY_CONTAINS(ladder.settle(won, profile), ladder.hostOf(1).name);
        QVERIFY(ladder.settle(won, profile).isEmpty());
        ladder.settle(rungGame(1, "random", Result::Win), profile);
        VERIFY_CONTAINS(ladder.settle(rungGame(2, "alphabeta", Result::Draw), profile), "the top");
        QCOMPARE(ladder.passed(profile), 3);
        profile.choosePlayer("Someone else");
        QCOMPARE(ladder.passed(profile), 0);
    }

    void theResultCardLeadsToTheNextOpponent()
    {
        const WindowDriver app;
        const ui::OpponentLadder ladder(library(), catalog().find("tictactoe"));
        app.start(Timeline(rungGame(0, "alphabeta", Result::Win).setup()), ui::Mode::Play);
        while (app.awaitTurn())
            app.match().play(app.game().current(), decide(app.game(), "alphabeta", false).move,
                             Chooser::person());
        EVENTUALLY(app.text("aftermath").contains(ladder.hostOf(1).name));
        app.click("rematch");
        QVERIFY(app.find("rung0") && !app.find("rung2"));
        app.press(Qt::Key_Return);
        QCOMPARE(nameOfSeat(app, 1), ladder.hostOf(1).name);
    }

    void everyTileLeadsToItsLadder_data() { addHomeGames(); }

    void everyTileLeadsToItsLadder()
    {
        QFETCH(const QString, id);
        const WindowDriver app;
        const ui::OpponentLadder ladder(library(), catalog().find(id.toStdString()));
        VERIFY_CONTAINS(app.find<QAbstractButton>(id + "Ladder")->text(), ladder.hostOf(0).name);
        app.find(id + "Ladder")->setFocus();
        app.press(Qt::Key_Return);
        checkNothingIsClipped(app);
        QVERIFY(!app.window().matchPage() && !app.find("rung1"));
        app.click("rung0");
        QCOMPARE(ladder.rungOf(app.game().setup()), 0);
    }

    void theResultsListShowsEveryOpponentInFull()
    {
        const WindowDriver app;
        ui::Profile& profile = app.window().profile();
        profile.record({profile.player(),
                        "a",
                        "bang",
                        {},
                        {"random", "blind", "genetic", "expert", "bayes", "bayes"},
                        Result::Win});
        app.window().resize(1024, 600);
        app.click("statistics");
        const auto* table = app.find<QTreeWidget>("standings");
        const QString against = table->topLevelItem(0)->text(1);
        VERIFY_CONTAINS(against, "2 × Bayes");
        QVERIFY(table->columnWidth(1) >= table->fontMetrics().horizontalAdvance(against));
    }
};

QTEST_MAIN(OpponentsTest)
#include "opponents_test.moc"
