#include "ai/teaching/exercises/answer_file.h"
#include "tests/ui/window_driver.h"
#include "ui/study/exercises/exercise_page.h"

#include <QDir>
#include <QLineEdit>
#include <QPushButton>

#include <nlohmann/json.hpp>

using namespace glasstable;
using namespace glasstable::test;

namespace {

using Form = ProblemSet::Form;

ProblemSet treeSet(Seed seed = 1)
{
    return {
        "001-ayu", {"1", "Ayu"}, {generateExercise(exerciseKind("tree"), catalog(), seed)}, {{}}};
}

/// A set's page in a window of its own, as a second run of the program would show it.
class Sitting {
public:
    Sitting(const WindowDriver& app, const QString& file)
        : m_app(app), m_page(ui::ExercisePage::assigned(app.window().studyContext(),
                                                        readTextFile(app.path(file).toStdString()),
                                                        app.path(file).toStdString()))
    {
        m_page->show();
    }

    void type(const QString& blank, const QString& text) const
    {
        field(blank)->selectAll();
        QTest::keyClick(field(blank), Qt::Key_Delete);
        QTest::keyClicks(field(blank), text);
    }

    /// What the values of A, B and C show.
    QString shown() const
    {
        return field("A")->text() + "|" + field("B")->text() + "|" + field("C")->text();
    }

    void save(const QString& file) const { m_page->saveAnswersTo(m_app.path(file)); }
    QPushButton* switchButton() const { return m_page->findChild<QPushButton*>("switchVersion"); }

private:
    QLineEdit* field(const QString& node) const
    {
        return m_page->findChild<QLineEdit*>(node + ".value");
    }

    const WindowDriver& m_app;
    std::unique_ptr<ui::ExercisePage> m_page;
};

void write(const WindowDriver& app, const QString& file, const ProblemSet& set, Form form)
{
    writeFileSafely(app.path(file).toStdString(), set.toFile(form));
}

ProblemSet answersIn(const WindowDriver& app, const QString& file)
{
    return ProblemSet::fromFile(readTextFile(app.path(file).toStdString()), "answers",
                                Form::Answered, catalog());
}

} // namespace

/// Nothing that a student types into a problem set is lost.
class AnswersTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void typingAfterASaveSurvivesReopeningTheSavedFile()
    {
        const WindowDriver app;
        write(app, "set.json", treeSet(), Form::Problems);
        {
            const Sitting first(app, "set.json");
            first.type("A", "1");
            first.save("mine.json");
        }
        Sitting(app, "mine.json").type("B", "2");
        Sitting(app, "mine.json").type("C", "3");
        const Sitting last(app, "mine.json");
        QCOMPARE(last.shown(), "1|2|3");
        QVERIFY(!last.switchButton());

        const auto before = answersIn(app, "mine.json").saved;
        last.save("mine.json");
        QVERIFY(before && before < answersIn(app, "mine.json").saved);
        QVERIFY(!QFile::exists(app.path("mine.backup-1.json")));
    }

    void aTabAfterEachOneKeyAnswerSkipsNoBlank()
    {
        const WindowDriver app;
        app.window().showStudyPage(ui::ExercisePage::practice(
            app.window().studyContext(), generateExercise(exerciseKind("greedy"), catalog(), 1)));
        VERIFY_CONTAINS(app.text("typingHint"), "Type v for ✓");
        app.find<QLineEdit>("1.A")->setFocus();
        for (const Qt::Key key :
             {Qt::Key_X, Qt::Key_Tab, Qt::Key_V, Qt::Key_X, Qt::Key_Tab, Qt::Key_Tab, Qt::Key_X})
            app.press(key);
        QStringList typed;
        for (const char* blank : {"1.A", "1.B", "1.C", "1.D", "1.E"})
            typed << app.find<QLineEdit>(blank)->text();
        QCOMPARE(typed.join('|'), "x|✓|x||x");
    }

    void twoWindowsKeepEachOthersAnswers()
    {
        const WindowDriver app;
        write(app, "set.json", treeSet(), Form::Problems);
        const Sitting left(app, "set.json");
        const Sitting right(app, "set.json");
        left.type("A", "1");
        right.type("B", "2");
        left.type("C", "3");
        right.type("A", "");
        QCOMPARE(right.shown(), "|2|3");
        left.save("mine.json");
        QVERIFY(answersIn(app, "mine.json").answers[0]
                == Answers({{"B.value", "2"}, {"C.value", "3"}}));
    }

    void theLaterOfAFileAndADraftWinsAndTheOtherCanBeRestored()
    {
        for (const bool isFileLater : {true, false}) {
            const WindowDriver app;
            ProblemSet set = treeSet();
            write(app, "set.json", set, Form::Problems);
            Sitting(app, "set.json").type("A", "1");
            Sitting(app, "set.json").type("B", "2");
            set.answers = {{{"A.value", "7"}, {"C.value", "9"}}};
            set.saved = nextSaveTime() + std::chrono::hours(isFileLater ? 1 : -1);
            write(app, "lab.json", set, Form::Answered);

            const Sitting sitting(app, "lab.json");
            QCOMPARE(sitting.shown(), isFileLater ? "7|2|9" : "1|2|9");
            QCOMPARE(QFile::exists(app.path("glasstable/answers/001-ayu.backup-1.json")),
                     isFileLater);
            sitting.switchButton()->click();
            QCOMPARE(Sitting(app, "set.json").shown(), isFileLater ? "1|2|9" : "7|2|9");
        }
    }

    void aDraftWithNoTimeIsRestored()
    {
        const WindowDriver app;
        ProblemSet set = treeSet();
        write(app, "set.json", set, Form::Problems);
        set.answers = {{{"A.value", "1"}}};
        QVERIFY(QDir().mkpath(app.path("glasstable/answers")));
        write(app, "glasstable/answers/001-ayu.json", set, Form::Answered);
        QCOMPARE(Sitting(app, "set.json").shown(), "1||");
    }

    void setsThatShareACodeHaveSeparateDrafts()
    {
        const WindowDriver app;
        write(app, "one.json", treeSet(1), Form::Problems);
        write(app, "two.json", treeSet(2), Form::Problems);
        Sitting(app, "one.json").type("A", "1");
        Sitting(app, "two.json").type("B", "2");
        QCOMPARE(Sitting(app, "one.json").shown(), "1||");
        QCOMPARE(Sitting(app, "two.json").shown(), "|2|");
    }

    void aDamagedDraftIsLeftAloneAndTheSetStillOpens()
    {
        const WindowDriver app;
        write(app, "set.json", treeSet(), Form::Problems);
        QVERIFY(QDir().mkpath(app.path("glasstable/answers")));
        const std::string draft = app.path("glasstable/answers/001-ayu.json").toStdString();
        writeFileSafely(draft, "{\"format\"");
        Sitting(app, "set.json").type("A", "1");
        QCOMPARE(Sitting(app, "set.json").shown(), "1||");
        QCOMPARE(readTextFile(draft), "{\"format\"");
    }

    void answersNeverReplaceTheProblemSet()
    {
        const WindowDriver app;
        write(app, "set.json", treeSet(), Form::Problems);
        Sitting(app, "set.json").save("set.json");
        QCOMPARE(readTextFile(app.path("set.json").toStdString()),
                 treeSet().toFile(Form::Problems));
    }

    void anEditedProblemOpensOrIsRefused()
    {
        const WindowDriver app;
        const Json sound = Json::parse(readTextFile(sourcePath("tests/samples/problems-v1.json")));
        const std::vector<std::pair<const char*, Json>> edits{
            {"0/problem/agent", "expert"},
            {"0/problem/game", "triad"},
            {"0/problem/position/hand", {"9H"}},
            {"0/problem/rules/stuck", "cover"},
            {"1/problem/values", {1}},
            {"1/problem/offers", {-1e300}},
            {"2/problem/tree", "5"},
            {"2/problem/tree", "A(B(1 2) B(3 4))"},
            {"2/problem/tree", "A(B(A(1 2)) x=3)"},
            {"2/problem/tree", "((((((((((1))))))))))"},
            {"3/problem/fitness", {0, 0, 0, 0}},
            {"3/problem/chromosomes", {"1", "1", "0", "0"}}};
        int opened = 0;
        for (const auto& [place, value] : edits) {
            Json set = sound;
            set[Json::json_pointer(std::string("/exercises/") + place)] = value;
            set["exercises"] = Json::array({set["exercises"][place[0] - '0']});
            writeFileSafely(app.path("set.json").toStdString(), set.dump());
            // Anything but an InputError escapes, and fails the test.
            opened += refusalOf([&] { const Sitting sitting(app, "set.json"); }).empty() ? 1 : 0;
        }
        QVERIFY(opened > 0 && opened < std::ssize(edits));
    }
};

QTEST_MAIN(AnswersTest)
#include "answers_test.moc"
