#include "ai/any_game/typed_tree.h"
#include "ai/trace/table/table_trace.h"
#include "app/platform/files.h"
#include "tests/ui/card_driver.h"
#include "tests/ui/clipping.h"
#include "ui/inspectors/beliefs/beliefs_inspector.h"
#include "ui/inspectors/catalog/figure_files.h"
#include "ui/inspectors/catalog/slides.h"
#include "ui/inspectors/step_bar.h"
#include "ui/match/trace_view.h"
#include "ui/study/exercises/exercise_page.h"
#include "ui/study/learn/learn_page.h"
#include "ui/study/learn/own_lessons.h"
#include "ui/study/lessons/lesson_page.h"
#include "ui/study/lessons/markdown.h"
#include "ui/theme/language.h"

#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>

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
    if (step.asks == StagedStep::Asks::Number) {
        QTest::keyClicks(app.find("answerField"),
                         QString::number(asQString(step.key).toDouble(), 'f', 2).replace('.', ','));
    } else if (step.asks == StagedStep::Asks::Choices) {
        for (const QString& choice : asQString(step.key).split(','))
            QTest::keyClick(app.find("answer_" + choice), Qt::Key_Space);
    } else {
        app.click("answer_" + asQString(step.key));
        return;
    }
    app.click("checkAnswer");
}

void type(const WindowDriver& app, const QString& field, const QString& text)
{
    app.find<QLineEdit>(field)->selectAll();
    QTest::keyClicks(app.find(field), text);
}

void writeLesson(const QString& path, int version, const std::string& rest)
{
    std::string text = "{'format': 'glasstable-lesson', 'title': 'Mine', 'version': "
                       + std::to_string(version) + ", " + rest + "}";
    std::ranges::replace(text, '\'', '"');
    writeFileSafely(path.toStdString(), text);
}

qsizetype pagesIn(const QByteArray& pdf)
{
    return pdf.count("/Type /Page\n");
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
                QVERIFY(step.decision.traces.empty() || app.find<ui::TraceView>()->isWithholding());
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

    void aFinishedLessonStaysFinishedWhenItGainsSteps()
    {
        const WindowDriver app;
        ui::Profile& profile = app.window().profile();
        const std::map<std::string, int> formerSteps{{"greedy", 9},  {"tpk", 8},   {"alphabeta", 9},
                                                     {"genetic", 8}, {"roles", 8}, {"mcts", 7}};
        for (const auto& [id, steps] : formerSteps)
            profile.advance(profile.player(), "lesson:" + asQString(id), steps);
        app.click("learn");
        app.click("lesson_greedy");
        awaitStep(app);
        QCOMPARE(app.text("lessonPlace"), "Step 1 of 11");
        app.click("nextLessonStep");
        for (const auto& lesson : ui::builtInLessons(catalog()))
            QCOMPARE(ui::progressIn(*lesson, profile) == std::ssize(lesson->steps),
                     formerSteps.contains(lesson->id));

        Lesson longer = *ui::builtInLessons(catalog()).front();
        longer.steps.emplace_back();
        longer.formerSteps.reset();
        QCOMPARE(ui::progressIn(longer, profile), 12);
    }

    void aNewLearnerDoesNotFinishAtTheFormerLength()
    {
        const WindowDriver app;
        ui::Profile& profile = app.window().profile();
        profile.advance(profile.player(), "lesson:greedy", 8);
        app.click("learn");
        app.click("lesson_greedy");
        if (awaitStep(app).asks != StagedStep::Asks::Nothing)
            app.click("nextLessonStep");
        app.click("nextLessonStep");
        QCOMPARE(ui::progressIn(*ui::builtInLessons(catalog()).front(), profile), 9);
    }

    void figuresOfLessonsFitASlideAndKeepTheirAnswers()
    {
        const auto tracesOf = [](const std::string& id, int step) {
            const auto lessons = ui::builtInLessons(catalog());
            const auto lesson =
                std::ranges::find(lessons, id, [](const auto& each) { return each->id; });
            return stageStep(**lesson, step, {}).decision.traces;
        };
        ui::BeliefsInspector beliefs;
        beliefs.setTrace(tracesOf("roles", 0).front());
        const QSizeF size = beliefs.figure(false).size;
        QVERIFY(size.height() < size.width());

        const TracePtr trace = tracesOf("greedy", 7).front();
        TableTrace values = dynamic_cast<const TableTrace&>(*trace);
        const auto firstOfBlank = [&] { return values.table({}, true).rows[0][0].english(); };
        const std::string first = firstOfBlank();
        QVERIFY(first != values.rows.front().move.phrase.english());
        std::ranges::reverse(values.rows);
        QCOMPARE(firstOfBlank(), first);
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
        QCOMPARE(app.text("lessonPlace"), "Step 2 of 11");
        app.click("answer_5C");
        VERIFY_CONTAINS(app.text("verdict"), "Not quite. The answer: 9♥");

        app.trigger("language_id");
        awaitStep(app);
        VERIFY_CONTAINS(app.text("verdict"), "Belum tepat");
        app.click("playScene");
        QCOMPARE(legalMoves(app.game()), "9H, 5C, QS+20, QS-20, KD");
    }

    void aLessonThatWasShownToItsEndStartsAgain()
    {
        const WindowDriver app;
        writeLesson(app.path("two.json"), 2, "'steps': [{'text': 'One'}, {'text': 'Two'}]");
        const auto openAndGoOn = [&] {
            app.trigger("learnPage");
            app.window().openFile(app.path("two.json"));
            awaitStep(app);
            QCOMPARE(app.text("lessonPlace"), "Step 1 of 2");
            app.click("nextLessonStep");
            awaitStep(app);
        };
        openAndGoOn();
        openAndGoOn();
        app.trigger("restartLesson");
        QCOMPARE(app.text("lessonPlace"), "Step 1 of 2");
        app.press(Qt::Key_F5);
        VERIFY_CONTAINS(app.text("notice"), "Page Down");
        app.press(Qt::Key_Escape);
    }

    void aTypedAnswerIsNeverAlteredAndANonNumberCostsNothing()
    {
        const WindowDriver app;
        writeFileSafely(app.path("sum.json").toStdString(),
                        R"({"format": "glasstable-lesson", "version": 2, "title": "T",
                            "steps": [{"ask": {"text": "How much?", "number": 1250000}}]})");
        app.window().openFile(app.path("sum.json"));
        awaitStep(app);
        QTest::keyClicks(app.find("answerField"), "1,250,");
        app.click("checkAnswer");
        VERIFY_CONTAINS(app.text("answerFault"), "cannot be read as a number");
        QTest::keyClicks(app.find("answerField"), "000");
        app.click("checkAnswer");
        VERIFY_CONTAINS(app.text("verdict"), "Correct: 1,250,000");
        QCOMPARE(app.text("answerAsRead"), "Your answer was read as 1250000.");
    }

    void anArrowKeyStepsTheTraceStraightAfterAnAnswer()
    {
        const WindowDriver app;
        app.trigger("learnPage");
        app.click("lesson_alphabeta");
        awaitStep(app);
        QTest::keyClicks(app.find("answerField"), "3");
        app.click("checkAnswer");
        VERIFY_CONTAINS(app.text("verdict"), "Correct: +3");
        QVERIFY(!app.find("answerAsRead"));

        const auto* steps = app.find<ui::StepBar>();
        const int answered = steps->step();
        app.press(Qt::Key_Right);
        QCOMPARE(steps->step(), answered + 1);
        app.press(Qt::Key_Left);
        QCOMPARE(steps->step(), answered);
    }

    void aLessonFileOpensAndABadOneLosesNothing()
    {
        const WindowDriver app;
        app.window().openFile(asQString(sourcePath("tests/samples/lesson-v1.json")));
        awaitStep(app);
        writeFileSafely(app.path("new.json").toStdString(),
                        "{\"format\": \"glasstable-lesson\", \"version\": 3}");
        app.window().openFile(app.path("new.json"));
        QTRY_VERIFY_WITH_TIMEOUT(app.text("notice").contains("newer"), WindowDriver::patience);
        QVERIFY(app.find<ui::LessonPage>());
    }

    void markdownKeepsHtmlAndValuesAsText()
    {
        const auto document = ui::readMarkdown(
            "**" + ui::placeholderFor(0) + "** <b>x</b> [link](other.md) ![a](a.png)\n\n```\n"
                + ui::placeholderFor(1) + "\n```",
            {"*v* <i>", "a_b"});
        VERIFY_CONTAINS(document->toPlainText(), "*v* <i> <b>x</b> link [To show a picture");
        VERIFY_CONTAINS(document->toPlainText(), "\na_b");
        const QString html = ui::richTextOf(*document);
        QVERIFY(!html.contains("<img") && !html.contains("href")
                && html.contains("font-weight:700"));
    }

    void versionOneStaysPlainText()
    {
        const WindowDriver app;
        writeLesson(
            app.path("old.json"), 1,
            "'scenes': {'s': {'tree': '(1 2)'}}, 'steps': [{'scene': 's', 'text': '# **a** <b>'}]");
        app.window().openFile(app.path("old.json"));
        awaitStep(app);
        QCOMPARE(app.text("stepText"), "# **a** <b>");
        QCOMPARE(app.find<QLabel>("stepText")->textFormat(), Qt::PlainText);
    }

    void answersCallCardsByTheirNames()
    {
        const auto greedy = ui::builtInLessons(catalog()).front();
        const auto content = ui::StepContent::prepare(greedy, 7, {});
        VERIFY_CONTAINS(content.rightAnswer(), "Calon Arang");
        VERIFY_CONTAINS(content.staged.readings.at("last_move").words, "Wewe Gombel");
    }

    void anImageIsReadOnlyWithinItsLimits()
    {
        const WindowDriver app;
        QVERIFY(QDir().mkpath(app.path("course")));
        const auto faultOf = [&](const std::string& image) {
            const QString path = app.path("course/a.json");
            writeLesson(path, 2, "'steps': [{'image': '" + image + "'}]");
            const auto lesson = std::make_shared<const Lesson>(
                Lesson::fromFile(readTextFile(path.toStdString()), path.toStdString(), catalog()));
            const auto content = ui::StepContent::prepare(lesson, 0, {});
            return content.image.isNull() ? content.imageFault.english() : "read";
        };
        const auto draw = [&](const QString& name, int width) {
            QImage image(width, 2, QImage::Format_RGB32);
            image.fill(Qt::red);
            return image.save(app.path(name));
        };
        QVERIFY(draw("course/good.png", 4096) && draw("course/wide.png", 4097)
                && draw("outside.png", 2));
        QVERIFY(QFile::link(app.path("outside.png"), app.path("course/link.png")));
        QCOMPARE(faultOf("good.png"), "read");
        VERIFY_CONTAINS(faultOf("wide.png"), "too large");
        VERIFY_CONTAINS(faultOf("link.png"), "outside the lesson's folder");
        VERIFY_CONTAINS(faultOf("none.png"), "none.png is missing");
        VERIFY_CONTAINS(faultOf("a.json"), "PNG or JPEG");
    }

    void ownLessonsAreListedAndCanBeRemoved()
    {
        const WindowDriver app;
        QVERIFY(QDir().mkpath(ui::lessonsFolder()));
        writeLesson(ui::lessonsFolder() + "/bad.json", 2, "'steps': []");
        writeLesson(app.path("mine.json"), 2, "'steps': [{'text': 'Hello'}]");
        app.window().openFile(app.path("mine.json"));
        awaitStep(app);
        app.trigger("learnPage");
        QTRY_VERIFY_WITH_TIMEOUT(app.find("ownLesson_mine.json"), WindowDriver::patience);
        QCOMPARE(app.text("lessonState"), "✗ Damaged");
        app.find<QPushButton>("remove_ownLesson_bad.json")->click();
        QTRY_VERIFY_WITH_TIMEOUT(app.find("ownLesson_mine.json") && !app.find("lessonState"),
                                 WindowDriver::patience);
        QVERIFY(QFile::exists(ui::lessonsFolder() + "/bad.json"));

        app.find<QPushButton>("ownLesson_mine.json")->click();
        awaitStep(app);
        QVERIFY(QFile::remove(app.path("mine.json")));
        app.trigger("learnPage");
        QTRY_COMPARE_WITH_TIMEOUT(app.text("lessonState"), "✗ Missing", WindowDriver::patience);
    }

    void aQuestionTakesTwoSlidesAndATraceStepOne()
    {
        const WindowDriver app;
        app.window().openFile(asQString(sourcePath("tests/samples/lesson-v2.json")));
        awaitStep(app);
        app.find<ui::LessonPage>()->exportSlides({0, 2}, app.path("slides.pdf"));
        QFile file(app.path("slides.pdf"));
        QTRY_VERIFY_WITH_TIMEOUT(file.exists(), WindowDriver::patience);
        QVERIFY(file.open(QIODevice::ReadOnly));
        const QByteArray pdf = file.readAll();
        QCOMPARE(pagesIn(pdf), 5);
        QVERIFY(pdf.contains(QByteArray("/MediaBox [0 0 960")));

        const ui::TraceSlides slides(TypedTree::read("((3 5) (2 9))").search({}));
        QCOMPARE(pagesIn(ui::slidesOf(slides.maker, ui::StepRange::parse("2-5", slides.stepCount))),
                 4);
        for (const char* range : {"0", "5-2", "2-", "x", "1-999"})
            VERIFY_CONTAINS(refusalOf([&] { ui::StepRange::parse(range, 300); }), "from 1 to 300");
        VERIFY_CONTAINS(refusalOf([] { ui::StepRange::parse("all", 300); }), "At most 200");
    }

    void aSlideGivesItsFigureTheMostRoom()
    {
        const QRectF body(0, 0, 1184, 572);
        const auto layoutOf = [&](const QString& text, QSizeF figure) {
            return ui::slideLayout(
                body,
                [&](double width, int pixels) { return ui::wordsFigure(text, width, pixels); },
                figure);
        };
        const ui::SlideLayout wide = layoutOf("What is the new Q?", {1100, 400});
        QCOMPARE(wide.figure.width(), body.width());
        QVERIFY(wide.words.bottom() < wide.figure.top());
        const ui::SlideLayout tall = layoutOf("What is the new Q?", {600, 700});
        QCOMPARE(tall.figure.height(), body.height());
        QVERIFY(tall.words.right() < tall.figure.left());
        QCOMPARE(layoutOf({}, {600, 700}).figure, body);
    }

    void theSandboxSearchesWhatIsTyped()
    {
        const WindowDriver app;
        app.click("learn");
        app.click("sandboxTile");
        VERIFY_CONTAINS(app.text("headline"), "value of +3. The search visited 11 of 15");
        QCOMPARE(app.window().focusWidget(), app.find("typedTree"));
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
        const Blank& last = app.find<ui::ExercisePage>()->exercise().blanks.back();
        QCOMPARE(app.find(asQString(last.id))->nextInFocusChain(), app.find("nextExercise"));
        app.find<ui::ExercisePage>()->saveAnswersTo(app.path("mine.json"));
        VERIFY_CONTAINS(app.text("notice"), " still ha");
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
};

QTEST_MAIN(LearnTest)
#include "learn_test.moc"
