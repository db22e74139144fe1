#include "tests/ui/saving_driver.h"
#include "ui/study/debug/position_page.h"

#include <QFileDialog>
#include <QInputDialog>
#include <QLineEdit>
#include <QMessageBox>
#include <QProcess>
#include <QSignalSpy>

using namespace glasstable;
using namespace glasstable::test;

namespace {

/// Opens lecture.glasstable, and adds a note to it.
void annotateAFile(const WindowDriver& app)
{
    writeGame(app.path("lecture.glasstable"), gameAfter(3));
    openAndWait(app.window(), app.path("lecture.glasstable"));
    app.match().setNote(2, "a fine move");
}

} // namespace

/// No work is lost, whatever happens to the game on the table.
class SavingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aGameThatIsOnlyLookedAtIsNotKeptOrAskedAbout()
    {
        const WindowDriver app;
        const Timeline bots = triadGame({}, {"random", "random"}, 3);
        writeGame(app.path("bots.glasstable"), bots);
        openAndWait(app.window(), app.path("bots.glasstable"));
        QVERIFY(!app.awaitTurn());
        app.match().goTo(2);
        app.match().markAsPractice();
        QVERIFY(app.window().close());
        QCOMPARE(autosavedFiles().size(), 0);
        QCOMPARE(textOf(app.path("bots.glasstable")), toGameFile(bots));
    }

    void closingAsksAboutANoteInAnOpenedFile()
    {
        const WindowDriver app;
        annotateAFile(app);
        QVERIFY(!app.window().close());
        VERIFY_CONTAINS(app.find<QMessageBox>()->text(), "lecture.glasstable");
        app.click("cancel");
        QVERIFY(app.find("table"));

        QVERIFY(!app.window().close());
        app.click("saveChanges");
        EVENTUALLY(!app.window().isVisible());
        VERIFY_CONTAINS(textOf(app.path("lecture.glasstable")), "a fine move");
        QVERIFY(!QFile::exists(app.path("lecture.backup-1.glasstable")));
    }

    void aChangeThatIsNotSavedToItsFileIsKeptUnderItsName()
    {
        const WindowDriver app;
        annotateAFile(app);
        app.start(gameAfter(0, 99));
        app.click("skipSaving");
        QVERIFY(app.window().close());
        QCOMPARE(textOf(app.path("lecture.glasstable")), toGameFile(gameAfter(3)));
        QCOMPARE(autosavedFilesWith("a fine move"), 1);
        QCOMPARE(QDir(ui::autosaveFolder()).entryList({"lecture-*.glasstable"}).size(), 1);
    }

    void aBranchIsSavedToItsOwnFileWhenTheGameIsReplaced()
    {
        const WindowDriver app;
        writeGame(app.path("a.glasstable"), gameAfter(3));
        openAndWait(app.window(), app.path("a.glasstable"));
        app.match().play(1, app.game()[1].state->legalMoves().back(), Chooser::person());
        const std::string branched = toGameFile(app.game());
        app.start(gameAfter(0, 99));
        app.click("saveChanges");
        EVENTUALLY(textOf(app.path("a.glasstable")) == branched);
    }

    void aFileThatIsEditedOnSeveralDaysIsListedOnce()
    {
        WindowDriver app;
        annotateAFile(app);
        app.trigger("save");
        app.reopen();
        openAndWait(app.window(), app.path("lecture.glasstable"));
        app.match().setNote(1, "and another");
        app.trigger("save");
        QVERIFY(app.window().close());
        QCOMPARE(autosavedFiles().size(), 1);
        QCOMPARE(autosavedFilesWith("and another"), 1);
    }

    void aHalfTypedNoteSurvivesQuittingButNotCancel()
    {
        WindowDriver app;
        app.start(withNote(gameAfter(1), "old"));
        app.trigger("note");
        QTest::keyClicks(app.find<QInputDialog>()->findChild<QLineEdit*>(), "a slip");
        QTest::keyClick(app.find<QInputDialog>(), Qt::Key_Escape);
        QCOMPARE(app.game()[1].note, "old");

        app.trigger("note");
        QTest::keyClicks(app.find<QInputDialog>()->findChild<QLineEdit*>(), "half a tho");
        QApplication::closeAllWindows();
        app.reopen();
        QCOMPARE(autosavedFilesWith("half a tho"), 1);
    }

    void twoWindowsOnOneKeptGameLoseNothing()
    {
        const WindowDriver app;
        const QString path = writeAutosave(1, toGameFile(gameAfter(3)));
        ui::MainWindow other(library());
        openAndWait(app.window(), path);
        openAndWait(other, path);
        other.matchPage()->match().setNote(1, "from the other");
        QVERIFY(other.close());
        app.match().setNote(2, "from this one");
        EVENTUALLY(app.text("notice").contains("keeps both versions"));
        QCOMPARE(autosavedFiles().size(), 2);
        QCOMPARE(autosavedFilesWith("from the other"), 1);
        QCOMPARE(autosavedFilesWith("from this one"), 1);
    }

    void lookingThroughAGameInASecondWindowMakesNoCopyAndUndoesNothing()
    {
        const WindowDriver app;
        const QString path = writeAutosave(1, toGameFile(gameAfter(3)));
        ui::MainWindow other(library());
        openAndWait(app.window(), path);
        openAndWait(other, path);
        other.matchPage()->match().goTo(1);
        QVERIFY(other.close());
        app.match().setNote(2, "mine");
        QVERIFY(app.window().close());
        other.matchPage()->match().goTo(2);
        QVERIFY(other.close());
        QCOMPARE(autosavedFiles().size(), 1);
        QCOMPARE(autosavedFilesWith("mine"), 1);
    }

    void savingAFileThatWasChangedElsewhereKeepsThatVersion()
    {
        const WindowDriver app;
        annotateAFile(app);
        writeGame(app.path("lecture.glasstable"), withNote(gameAfter(3), "from elsewhere"));
        app.trigger("save");
        VERIFY_CONTAINS(app.text("notice"), "lecture.backup-1.glasstable");
        VERIFY_CONTAINS(textOf(app.path("lecture.backup-1.glasstable")), "from elsewhere");
        VERIFY_CONTAINS(textOf(app.path("lecture.glasstable")), "a fine move");
    }

    void stepsThroughTheTimelineAreSavedOnceAndKeepTheDate()
    {
        const WindowDriver app;
        Timeline game = gameAfter(6);
        const QString path = writeAutosave(1, toGameFile(game));
        const QDateTime date = QFileInfo(path).lastModified();
        ui::Autosave autosave;
        const QSignalSpy saves(&autosave, &ui::Autosave::savingChanged);
        autosave.begin(game, ui::AutosaveFile::continued(catalog(), game, path),
                       ui::Autosave::Start::AtAnyChange);
        for (NodeId id = 5; id >= 2; --id) {
            game.goTo(id);
            autosave.update(game);
        }
        QCOMPARE(saves.size(), 0);
        autosave.flush().wait();
        QCOMPARE(saves.size(), 1);
        QCOMPARE(textOf(path), toGameFile(game));
        QCOMPARE(QFileInfo(path).lastModified(), date);
    }

    void whenAutosaveFailsClosingAsks()
    {
        const WindowDriver app;
        QDir().mkpath(QFileInfo(ui::autosaveFolder()).path());
        writeFileSafely(ui::autosaveFolder().toStdString(), "a file where the folder should be");
        app.start(gameAfter(0));
        app.playFirstCard();
        QVERIFY(!app.window().close());
        VERIFY_CONTAINS(app.find<QMessageBox>()->text(), "will be lost");
        app.click("saveChanges");
        app.typeFileName("rescued");
        EVENTUALLY(!app.window().isVisible());
        QCOMPARE(textOf(app.path("rescued.glasstable")), toGameFile(app.game()));
    }

    void aMirrorKeepsTheGameThatItReplacesOnce()
    {
        const WindowDriver app;
        const QString path = app.path("out.glasstable");
        writeGame(path, withNote(gameAfter(2), "last week's notes"));
        app.window().startGame(gameAfter(0, 99), ui::Mode::Play,
                               ui::host().outputFile(path.toStdString(), {}));
        EVENTUALLY(app.text("notice").contains("out.backup-1.glasstable"));
        app.playFirstCard();
        app.trigger("save");
        app.playFirstCard();
        QVERIFY(app.window().close());
        QCOMPARE(textOf(path), toGameFile(app.game()));
        VERIFY_CONTAINS(textOf(app.path("out.backup-1.glasstable")), "last week's notes");
        QVERIFY(!QFile::exists(app.path("out.backup-2.glasstable")));
    }

    void theOutFlagNeverReplacesAnInputFile()
    {
        const QTemporaryDir folder;
        QVERIFY(QFile::copy(asQString(sourcePath("tests/samples/cards-v1.csv")),
                            folder.filePath("my cards.csv")));
        const std::string cards = textOf(folder.filePath("my cards.csv"));
        for (const QStringList& input :
             {QStringList{"--rule", "cards=my cards.csv"},
              QStringList{"--agent", "human", "--agent", "exec:cat 'my cards.csv'"}}) {
            QProcess window;
            window.setWorkingDirectory(folder.path());
            window.start(qEnvironmentVariable("GLASSTABLE_WINDOW"),
                         QStringList{"--game", "triad", "--out", "./my cards.csv"} + input);
            QVERIFY(window.waitForFinished(WindowDriver::patience));
            QCOMPARE(window.exitCode(), 2);
            VERIFY_CONTAINS(QString(window.readAllStandardError()), "one of the inputs");
            QCOMPARE(textOf(folder.filePath("my cards.csv")), cards);
        }
    }

    void aGameNeverReplacesTheCasesThatItCameFrom()
    {
        const WindowDriver app;
        const std::string cases = readTextFile(sourcePath("tests/cases/triad-openings.jsonl"));
        writeFileSafely(app.path("cases.glasstable").toStdString(), cases);
        openAndWait(app.window(), app.path("cases.glasstable"));
        app.window().saveTo(app.path("cases.glasstable"));
        VERIFY_CONTAINS(app.text("notice"), "one of the inputs");
        QCOMPARE(textOf(app.path("cases.glasstable")), cases);
    }

    void droppedTracesAreReported()
    {
        const WindowDriver app;
        app.start(gameAfter(0));
        const std::string large(Timeline::maxExchangeBytes * 2 / 3, ' ');
        const auto exchange =
            std::make_shared<const Exchange>(Exchange{.traces = "[" + large + "]"});
        for (int move = 0; move < 2; ++move) {
            QCOMPARE(app.text("notice"), "");
            app.match().play(app.game().current(), app.game().state().legalMoves().front(),
                             {.exchange = exchange});
        }
        QCOMPARE(app.game().droppedTraceCount(), 1);
        VERIFY_CONTAINS(app.text("notice"), "the oldest were dropped");
    }

    void openStartsWhereGamesAreKept()
    {
        const WindowDriver app;
        const auto startFolder = [&app] {
            app.trigger("open");
            auto* dialog = app.find<QFileDialog>();
            QString folder = dialog->directory().path();
            dialog->reject();
            return folder;
        };
        writeAutosave(1, toGameFile(gameAfter(1)));
        QCOMPARE(startFolder(), ui::autosaveFolder());
        app.start(gameAfter(1));
        QVERIFY(QDir().mkpath(app.path("course")));
        app.window().saveTo(app.path("course/a.glasstable"));
        app.start(gameAfter(2));
        QCOMPARE(startFolder(), app.path("course"));
    }

    void leavingThePositionEditorLosesNoEdits()
    {
        const WindowDriver app;
        app.trigger("editPosition");
        const QPointer<ui::PositionPage> editor = app.find<ui::PositionPage>();
        app.trigger("home");
        QVERIFY(!app.find<ui::PositionPage>());
        app.trigger("editPosition");
        QVERIFY(editor && editor == app.find<ui::PositionPage>());
        app.click("playPosition");
        EVENTUALLY(autosavedFiles().size() == 1);
    }
};

QTEST_MAIN(SavingTest)
#include "saving_test.moc"
