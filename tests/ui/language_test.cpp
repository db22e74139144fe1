#include "tests/ui/card_driver.h"
#include "tests/ui/clipping.h"
#include "ui/theme/language.h"
#include "ui/theme/translated.h"

#include <QDialog>
#include <QTextBrowser>

using namespace glasstable;
using namespace glasstable::test;

/// The window in Indonesian.
class LanguageTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void cleanup() { ui::applyLanguage("en"); }

    void theLanguageSwitchesInTheMiddleOfAGame()
    {
        WindowDriver app;
        app.start(triadGame({}, {}, redStarts));
        QVERIFY(app.awaitTurn());
        app.trigger("language_id");
        app.awaitTree();
        QCOMPARE(app.ply(), 1);
        QCOMPARE(app.find<QAbstractButton>("home")->text(), "Beranda");
        QCOMPARE(ui::translated(Number{1234.5, 1}), "1.234,5");
        app.playFirstCard();
        QVERIFY(app.ply() >= 2);

        app.reopen();
        QCOMPARE(ui::language(), "id");
        app.trigger("about");
        VERIFY_CONTAINS(app.find<QTextBrowser>()->toPlainText(), "ditulis oleh model");
    }

    void theResultStaysAsItWasWhenTheLanguageSwitches()
    {
        const WindowDriver app;
        Timeline game = triadGame({}, {}, redStarts);
        Rng rng(4);
        playRandomly(game, 100'000, rng);
        app.start(game);
        app.click("promptOffer");
        app.trigger("language_id");
        EVENTUALLY(app.find("result"));
        app.click("closeResult");
        app.trigger("language_en");
        QVERIFY(!app.find("result"));
    }

    void noIndonesianIsClipped()
    {
        const CardDriver app;
        app.trigger("language_id");
        checkNothingIsClipped(app);
        for (const GameEntry& entry : catalog().games) {
            app.start(newGame(entry.info().id, {}, {}, 4));
            QVERIFY(app.awaitTurn());
            checkNothingIsClipped(app);
            app.askForHint();
            QTRY_VERIFY_WITH_TIMEOUT(app.text("prompt").contains("Petunjuk:"),
                                     WindowDriver::patience);
            checkNothingIsClipped(app);
            app.click("newGame");
            checkNothingIsClipped(app);
            app.find<QDialog>()->close();
            app.window().activateWindow();

            Timeline game = newGame(entry.info().id, {}, {}, 4);
            Rng rng(4);
            playRandomly(game, 100'000, rng);
            app.start(game);
            app.click("promptOffer");
            checkNothingIsClipped(app);
        }
        for (const char* page : {"tolakCampaign", "triadCampaign", "statistics", "arena"}) {
            app.click("home");
            checkNothingIsClipped(app);
            app.click(page);
            checkNothingIsClipped(app);
        }
        for (const char* page : {"sandboxTile", "exercise_greedy", "exercise_tpk", "exercise_tree",
                                 "exercise_genetic"}) {
            app.trigger("learnPage");
            app.click(page);
            checkNothingIsClipped(app);
        }
    }
};

QTEST_MAIN(LanguageTest)
#include "language_test.moc"
