#include "app/grading/class_marking.h"
#include "app/platform/sandbox.h"
#include "tests/ui/clipping.h"
#include "ui/study/class/class_work.h"

#include <QSpinBox>
#include <QTabBar>
#include <QTableView>

using namespace glasstable;
using namespace glasstable::test;

namespace {

void writeFile(const WindowDriver& app, const QString& name, const std::string& text)
{
    QVERIFY(QDir().mkpath(QFileInfo(app.path(name)).path()));
    writeFileSafely(app.path(name).toStdString(), text);
}

void enterPath(const WindowDriver& app, const char* field, const QString& name)
{
    app.find<QLineEdit>(field)->setText(app.path(name));
    QTest::keyClick(app.find<QLineEdit>(field), Qt::Key_Tab);
    Q_EMIT app.find<QLineEdit>(field)->editingFinished();
}

void runTask(const WindowDriver& app, const char* button)
{
    app.click(button);
    EVENTUALLY(!app.window().findChild<ui::ClassWork*>()->isBusy());
    QCOMPARE(app.text("classFault"), "");
}

QString columnOf(const WindowDriver& app, int column)
{
    const QAbstractItemModel* model = app.find<QTableView>()->model();
    QStringList cells;
    for (int row = 0; row < model->rowCount(); ++row)
        cells << model->index(row, column).data().toString();
    return cells.join('|');
}

void showTask(const WindowDriver& app, ui::ClassTask task)
{
    app.find<QTabBar>("classTabs")->setCurrentIndex(static_cast<int>(task));
}

void chooseAgents(const WindowDriver& app, ui::ClassTask task, int games)
{
    showTask(app, task);
    enterPath(app, "programs", "agents");
    app.find<QSpinBox>("classGames")->setValue(games);
    app.click("moreOptions");
    app.find<QLineEdit>("classSeed")->setText("1");
    app.find<QSpinBox>("secondsPerMove")->setValue(600);
    try {
        const Sandbox sandbox({});
    } catch (const InputError&) {
        app.find<QAbstractButton>("noSandbox")->setChecked(true);
    }
}

} // namespace

class ClassPageTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void homeworkGoesFromRosterToGradebook()
    {
        const WindowDriver app;
        const auto gradebook = [](const std::string& ayu, const std::string& citra) {
            return "Orang;Kode;Tugas\n"
                   "Ayu;A101;"
                   + ayu + "\nBudi;A102;\n" + citra;
        };
        writeFile(app, "roster.csv", gradebook("", ""));
        app.click("classPage");
        enterPath(app, "roster", "roster.csv");
        VERIFY_CONTAINS(app.text("classFault"), "No column of names");
        app.choose("nameColumn", "Orang");
        app.choose("idColumn", "Kode");
        QCOMPARE(columnOf(app, 1), "A101|A102");
        checkNothingIsClipped(app);
        enterPath(app, "setsFolder", "week");
        runTask(app, "assignSets");
        app.find<QLineEdit>("lateName")->setText("Citra");
        app.find<QLineEdit>("lateId")->setText("A103");
        runTask(app, "assignSets");
        QCOMPARE(columnOf(app, 0), "Citra");

        std::vector<ProblemSet> sets =
            readKeys(filesUnder(app.path("week").toStdString()), catalog());
        QCOMPARE(sets.size(), 3U);
        writeFile(app, "in/blank.json", sets[0].toFile(ProblemSet::Form::Answered));
        for (ProblemSet& set : sets)
            set.answers = {keyOf(set.exercises[0])};
        writeFile(app, "in/right.json", sets[0].toFile(ProblemSet::Form::Answered));
        writeFile(app, "in/late.json", sets[2].toFile(ProblemSet::Form::Answered));
        showTask(app, ui::ClassTask::Mark);
        enterPath(app, "answers", "in");
        runTask(app, "markAnswers");
        QCOMPARE(columnOf(app, 2), "Conflict|Not handed in");
        app.find<QTableView>()->selectRow(0);
        app.choose("reportChoices", "right.json");
        checkNothingIsClipped(app);
        runTask(app, "takeChoice");
        QCOMPARE(columnOf(app, 3), "100.0%||100.0%|");

        writeFile(app, "roster.csv", gradebook("", "Citra;A103;\n"));
        app.click("fillGradebook");
        app.find<QDoubleSpinBox>("gradebookPoints")->setValue(7.5);
        app.click("saveGradebook");
        app.typeFileName("filled.csv");
        EVENTUALLY(app.text("reportDetail").contains("Budi (A102) was not changed"));
        QCOMPARE(readTextFile(app.path("filled.csv").toStdString()),
                 gradebook("7,5", "Citra;A103;7,5\n"));
        // The table gets the focus back when the dialog closes.
        QFocusEvent focus(QEvent::FocusIn, Qt::ActiveWindowFocusReason);
        QApplication::sendEvent(app.find<QTableView>(), &focus);
        VERIFY_CONTAINS(app.text("reportDetail"), "Saved as");
        app.click("fillGradebook");
        QCOMPARE(app.find<QLineEdit>("gradebook")->text(), app.path("filled.csv"));
    }

    void anAssignmentPreparesItsOwnGrading()
    {
        const WindowDriver app;
        app.click("classPage");
        showTask(app, ui::ClassTask::Grade);
        app.trigger("assignment_mcts");
        app.find<QLineEdit>("outputFolder")->setText(app.path("handout"));
        app.click("saveInFolder");
        EVENTUALLY(app.find<QLineEdit>("testCases")->text() == app.path("handout/tests.jsonl"));
        VERIFY_CONTAINS(readTextFile(app.path("handout/README.md").toStdString()), "Monte Carlo");
        QCOMPARE(app.find<QComboBox>("requiredAlgorithm")->currentData().toString(), "mcts");
        QCOMPARE(app.find<QSpinBox>("auditWeight")->value(), 1);
        checkNothingIsClipped(app);
    }

    void lateWorkIsGradedOnTheSameSchemeAfterARestart()
    {
        WindowDriver app;
        writeFile(app, "agents/ayu.py", "");
        app.click("classPage");
        showTask(app, ui::ClassTask::Grade);
        app.click("moreOptions");
        QVERIFY(!app.find<QLineEdit>("classSeed")->text().isEmpty());
        app.click("moreOptions");
        app.find<QComboBox>("classGame")->setCurrentIndex(1);
        chooseAgents(app, ui::ClassTask::Grade, 7);
        app.find<QSpinBox>("auditWeight")->setValue(3);
        app.find<QAbstractButton>("noSandbox")->setChecked(true);
        runTask(app, "gradeAgents");

        app.reopen();
        app.click("classPage");
        showTask(app, ui::ClassTask::Grade);
        app.click("moreOptions");
        QCOMPARE(app.find<QLineEdit>("programs")->text(), app.path("agents"));
        QCOMPARE(app.find<QComboBox>("classGame")->currentIndex(), 1);
        QCOMPARE(app.find<QSpinBox>("classGames")->value(), 7);
        QCOMPARE(app.find<QSpinBox>("auditWeight")->value(), 3);
        QCOMPARE(app.find<QLineEdit>("classSeed")->text(), "1");
        QVERIFY(!app.find<QAbstractButton>("noSandbox")->isChecked());
    }

    void agentsAreGradedAndPlayALeague()
    {
        const WindowDriver app;
        for (const auto& [name, move] : {std::pair("ayu", "0"), {"budi", "-1"}})
            writeFile(app, QString("agents/%1.py").arg(name),
                      std::string("from glasstable import run\nrun(lambda r: r.moves[") + move
                          + "])\n");
        app.click("classPage");
        chooseAgents(app, ui::ClassTask::Grade, 2);
        runTask(app, "gradeAgents");
        QCOMPARE(columnOf(app, 1), "Marked|Marked");

        chooseAgents(app, ui::ClassTask::League, 100'000);
        enterPath(app, "leagueFolder", "long");
        app.click("playLeague");
        runTask(app, "stopTask");
        app.find<QSpinBox>("classGames")->setValue(4);
        enterPath(app, "leagueFolder", "short");
        runTask(app, "playLeague");
        QCOMPARE(columnOf(app, 0), "1|2");
        app.find<QTableView>()->selectRow(0);
        QCOMPARE(app.find<QComboBox>("reportChoices")->count(), 4);
        app.click("takeChoice");
        QCOMPARE(app.game().line().size(), 10U);
        // The students' programs can still be asked for their traces.
        for (const Player& player : app.game().setup().seats)
            QVERIFY(player.value().program.value().files);

        // The results are still there after the game, and in the folder.
        app.trigger("home");
        app.click("classPage");
        const QString ratings = columnOf(app, 2);
        runTask(app, "openLeague");
        QCOMPARE(columnOf(app, 2), ratings);
    }
};

QTEST_MAIN(ClassPageTest)
#include "class_page_test.moc"
