#include "app/platform/files.h"
#include "tests/ui/card_driver.h"
#include "tests/ui/clipping.h"
#include "ui/inspectors/beliefs/beliefs_inspector.h"
#include "ui/inspectors/catalog/figure_files.h"
#include "ui/match/trace_view.h"
#include "ui/study/exercises/exercise_page.h"
#include "ui/study/learn/learn_page.h"
#include "ui/study/lessons/lesson_page.h"
#include "ui/theme/language.h"
#include "ui/theme/translated.h"

#include <QDialog>
#include <QLineEdit>
#include <QSpinBox>
#include <QTextBrowser>

using namespace glasstable;
using namespace glasstable::test;

namespace {

const StagedStep& awaitStep(const WindowDriver& app)
{
    const auto isReady = [&] {
        return app.find<ui::LessonPage>() && app.find<ui::LessonPage>()->staged();
    };
    if (!QTest::qWaitFor(isReady, WindowDriver::patience))
        qFatal("No step came: %s", qPrintable(app.text("lessonNotice") + app.text("notice")));
    return *app.find<ui::LessonPage>()->staged();
}

void answerRightly(const WindowDriver& app, const StagedStep& step)
{
    if (step.asks != StagedStep::Asks::Number) {
        app.click("answer_" + asQString(step.key));
        return;
    }
    QTest::keyClicks(app.find("answerField"),
                     QString::number(asQString(step.key).toDouble(), 'f', 1));
    app.click("checkAnswer");
}

void type(const WindowDriver& app, const QString& field, const QString& text)
{
    app.find<QLineEdit>(field)->selectAll();
    QTest::keyClicks(app.find(field), text);
}

} // namespace

class LearnTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void cleanup() { ui::applyLanguage("en"); }

    void everyLessonIsTakenToItsEnd_data()
    {
        QTest::addColumn<QString>("id");
        QTest::addColumn<QString>("language");
        for (const auto& lesson : ui::builtInLessons(catalog())) {
            for (const char* language : {"en", "id"})
                QTest::addRow("%s %s", lesson->id.c_str(), language)
                    << asQString(lesson->id) << language;
        }
    }

    void everyLessonIsTakenToItsEnd()
    {
        QFETCH(QString, id);
        QFETCH(QString, language);
        const WindowDriver app;
        app.trigger("language_" + language);
        app.click("learn");
        checkNothingIsClipped(app);
        app.click("lesson_" + id);
        int steps = 0;
        for (; app.find<ui::LessonPage>(); ++steps) {
            const StagedStep& step = awaitStep(app);
            checkNothingIsClipped(app);
            if (step.asks != StagedStep::Asks::Nothing) {
                QVERIFY(app.find<ui::TraceView>()->isWithholding());
                QVERIFY(!app.find("explanation"));
                answerRightly(app, step);
                VERIFY_CONTAINS(app.text("verdict"), "✓");
                // The beliefs that answer this step also answer the next one.
                QCOMPARE(app.find("blank") != nullptr, id == "roles" && steps == 4);
                checkNothingIsClipped(app);
            }
            app.press(Qt::Key_PageDown);
        }
        QVERIFY(steps >= 7);
        QCOMPARE(app.window().profile().progress("lesson:" + id), steps);
    }

    void noStepOfWinningChancesGivesAVerdictEarly()
    {
        const WindowDriver app;
        app.click("learn");
        app.click("lesson_tpk");
        const auto isLookingAhead = [&] { return app.text("stepTitle") == "Look ahead"; };
        for (awaitStep(app); !isLookingAhead(); awaitStep(app)) {
            QVERIFY2(!app.text("worths").contains('%'), qPrintable(app.text("worths")));
            QVERIFY(!app.text("stepCount").contains('/'));
            app.press(Qt::Key_PageDown);
        }
        QVERIFY(app.find("blank"));
        app.press(Qt::Key_PageDown);
        VERIFY_CONTAINS(app.text("worths"), "TPK: reject.   Exact: accept.");
    }

    void aLessonResumesAndReportsAWrongAnswer()
    {
        WindowDriver app;
        app.click("learn");
        app.click("lesson_greedy");
        app.click("nextLessonStep");
        app.reopen();
        app.click("learn");
        app.click("lesson_greedy");
        awaitStep(app);
        QCOMPARE(app.text("lessonPlace"), "Step 2 of 9");
        app.click("answer_5C");
        VERIFY_CONTAINS(app.text("verdict"), "Not quite. The answer: 9♥");

        app.trigger("language_id");
        awaitStep(app);
        VERIFY_CONTAINS(app.text("verdict"), "Belum tepat");
        app.click("playScene");
        QCOMPARE(legalMoves(app.game()), "9H, 5C, QS+20, QS-20, KD");
    }

    void aLessonFileOpensAndABadOneLosesNothing()
    {
        const WindowDriver app;
        app.window().openFile(asQString(sourcePath("tests/samples/lesson-v1.json")));
        awaitStep(app);
        writeFileSafely(app.path("new.json").toStdString(),
                        "{\"format\": \"glasstable-lesson\", \"version\": 2}");
        app.window().openFile(app.path("new.json"));
        QTRY_VERIFY_WITH_TIMEOUT(app.text("notice").contains("newer"), WindowDriver::patience);
        QVERIFY(app.find<ui::LessonPage>());
    }

    void theSandboxSearchesWhatIsTyped()
    {
        const WindowDriver app;
        app.click("learn");
        app.click("sandboxTile");
        VERIFY_CONTAINS(app.text("headline"), "value of +3. The search visited 11 of 15");
        type(app, "typedTree", "((3 5) (2 9)");
        VERIFY_CONTAINS(app.text("fault"), "still open");
        QTest::keyClicks(app.find("typedTree"), ")");
        VERIFY_CONTAINS(app.text("headline"), "visited 6 of 7");
        app.find<QDoubleSpinBox>("leaf")->setValue(1);
        VERIFY_CONTAINS(app.text("headline"), "plays C, for a value of +2");
        QCOMPARE(app.find<QLineEdit>("typedTree")->text(), "A(B(1 5) C(2 9))");
    }

    void aSandboxTreeWithChanceIsSavedAndOpened()
    {
        const WindowDriver app;
        app.click("learn");
        app.click("sandboxTile");
        const QString tree = "min(chance(0.25*8 0.75*-0.5) inf)";
        type(app, "typedTree", tree);
        QCOMPARE(app.find<QComboBox>("algorithm")->currentText(), "Expectimax");
        VERIFY_CONTAINS(app.text("headline"), "Min plays B, for a value of +1.625");
        app.trigger("saveTree");
        app.typeFileName("lecture");
        EVENTUALLY(QFile::exists(app.path("lecture.tree")));

        type(app, "typedTree", "(1 2)");
        QCOMPARE(app.find<QComboBox>("algorithm")->currentText(), "Alpha-beta");
        writeFileSafely(app.path("broken.tree").toStdString(), "(1 2");
        app.trigger("openTree");
        app.typeFileName("broken.tree");
        EVENTUALLY(app.text("fault").contains("broken.tree could not be opened"));
        QCOMPARE(app.find<QLineEdit>("typedTree")->text(), "(1 2)");
        app.trigger("openTree");
        app.typeFileName("lecture.tree");
        EVENTUALLY(app.find<QLineEdit>("typedTree")->text() == tree);
    }

    void theChartOfSearchOptionsReplacesTheTreeUntilAStep()
    {
        const WindowDriver app;
        app.click("learn");
        app.click("sandboxTile");
        app.find("tree")->setFocus();
        app.press(Qt::Key_O);
        EVENTUALLY(app.find("searchChart") && !app.find("tree"));
        app.press(Qt::Key_Left);
        QVERIFY(app.find("tree") && !app.find("searchChart"));
    }

    void aPresentationHidesTheValuesUntilTheyAreSteppedTo()
    {
        const WindowDriver app;
        app.click("learn");
        app.click("sandboxTile");
        app.press(Qt::Key_F5);
        QVERIFY(app.window().isFullScreen() && ui::textScale() > 1);
        QVERIFY(app.find("blank") && !app.find("headline"));
        app.press(Qt::Key_PageDown);
        app.press(Qt::Key_Right);
        QCOMPARE(app.find<ui::TreeInspector>()->stepBar()->step(), 1);
        app.press(Qt::Key_R, Qt::ControlModifier);
        QVERIFY(!app.find<ui::TraceView>()->isWithholding());
        app.press(Qt::Key_Escape);
        QVERIFY(app.find("headline"));
        QVERIFY(!app.window().isFullScreen() && ui::textScale() == 1);
    }

    void anExerciseIsMarkedInTheWindow()
    {
        const WindowDriver app;
        for (const ExerciseKind& kind : exerciseKinds()) {
            app.trigger("learnPage");
            app.click("exercise_" + asQString(kind.name));
            checkNothingIsClipped(app);
            const Exercise exercise = app.find<ui::ExercisePage>()->exercise();
            const Blank& first = exercise.blanks.front();
            type(app, asQString(first.id), first.key == yesMark ? "y" : asQString(first.key));
            app.click("checkAnswers");
            VERIFY_CONTAINS(app.text("score"), "1 of ");
            VERIFY_CONTAINS(app.text("verdict"), "is not filled in");
            app.click("showKey");
            app.click("checkAnswers");
            QCOMPARE(app.text("verdict"), "All correct.");
        }
    }

    void anAssignedSetKeepsItsAnswersAndHidesTheKey()
    {
        WindowDriver app;
        const auto open = [&] {
            app.window().openFile(asQString(sourcePath("tests/samples/problems-v1.json")));
            QTRY_VERIFY_WITH_TIMEOUT(app.find<ui::ExercisePage>(), WindowDriver::patience);
        };
        open();
        QVERIFY(!app.find("showKey") && !app.find("checkAnswers"));
        const std::string blank = app.find<ui::ExercisePage>()->exercise().blanks.front().id;
        type(app, asQString(blank), "x");
        app.reopen();
        open();
        app.find<ui::ExercisePage>()->saveAnswersTo(app.path("mine.json"));
        const ProblemSet saved =
            ProblemSet::fromFile(readTextFile(app.path("mine.json").toStdString()), "mine",
                                 ProblemSet::Form::Answered, catalog());
        QCOMPARE(saved.answers[0].at(blank), "x");
    }

    void aGamesPositionBecomesAnExercise()
    {
        const WindowDriver app;
        app.start(triadGame({}, {}, blueStarts));
        app.trigger("makeExercise");
        QCOMPARE(app.find<ui::ExercisePage>()->exercise().kind, "tree");
    }

    void theRolesAreSteppedAndExportedAsShown()
    {
        const CardDriver app;
        Timeline game = newGame("bang", {}, std::vector<std::string>(7, "genetic"), 11);
        playAgents(game, {.tracing = true});
        game.goTo(52);
        app.startPaused(game);
        const auto& inspector = app.await<ui::BeliefsInspector>();
        QCOMPARE(inspector.stepBar()->lastStep(), 6);
        const QImage last = ui::imageOf(inspector, {"png"});
        app.click("firstStep");
        QVERIFY(ui::imageOf(inspector, {"png"}) != last);
        app.click("lastStep");
        QCOMPARE(ui::imageOf(inspector, {"png"}), last);
    }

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

    void noIndonesianIsClipped()
    {
        const CardDriver app;
        app.trigger("language_id");
        checkNothingIsClipped(app);
        for (const GameEntry& entry : catalog().games) {
            app.start(newGame(entry.info().id, {}, {}, 4));
            QVERIFY(app.awaitTurn());
            checkNothingIsClipped(app);
            app.press(Qt::Key_H);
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

QTEST_MAIN(LearnTest)
#include "learn_test.moc"
