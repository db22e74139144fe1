#include "app/platform/files.h"
#include "tests/ui/clipping.h"
#include "ui/inspectors/population/population_inspector.h"
#include "ui/inspectors/population/solution_gallery.h"
#include "ui/inspectors/population/solution_painter.h"
#include "ui/study/lab/comparison_view.h"
#include "ui/theme/art.h"

#include <QPlainTextEdit>
#include <QSpinBox>
#include <QTabBar>

using namespace glasstable;
using namespace glasstable::test;

namespace {

void openLab(const WindowDriver& app)
{
    app.click("learn");
    app.click("labTile");
}

} // namespace

class LabPageTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theTextbookExampleIsSteppedThroughWithItsBoards()
    {
        const WindowDriver app;
        openLab(app);
        app.click("textbookExample");
        EVENTUALLY(app.text("narration").contains("4 chromosomes that were given"));
        QVERIFY(!app.find("population"));
        const QWidget* typed = app.find("start");
        QVERIFY(typed->parentWidget()->rect().contains(typed->geometry()));
        auto* gallery = app.find<ui::SolutionGallery>();
        QCOMPARE(gallery->cards().size(), 4U);
        QTest::mouseClick(gallery, Qt::LeftButton, {}, gallery->cards().at(1).center().toPoint());
        VERIFY_CONTAINS(app.text("narration"), "Its genes are 32752411. Its fitness is 23");
        checkNothingIsClipped(app);

        // The lines between attacking queens would give the fitness away.
        const PopulationTrace& trace = app.find<ui::PopulationInspector>()->trace();
        PopulationTrace withoutLines = trace;
        std::erase_if(withoutLines.chromosomes[0].picture.shapes,
                      [](const auto& shape) { return shape.form == SolutionPicture::Form::Line; });
        const auto board = [](const PopulationTrace& run, bool showsFitness) {
            return ui::paintImage({80, 80}, 1, [&](QPainter& painter) {
                ui::paintSolution(painter, {0, 0, 80, 80}, run, {0, 0}, showsFitness);
            });
        };
        QCOMPARE(board(trace, false), board(withoutLines, false));
        QVERIFY(board(trace, true) != board(withoutLines, true));

        app.press(Qt::Key_F5);
        QVERIFY(app.find("blank") && !app.find("labProblem"));
        app.press(Qt::Key_PageDown);
        app.press(Qt::Key_PageDown);
        QCOMPARE(app.text("narrationHeading"), "Generation 1: Wheel");
        app.press(Qt::Key_Escape);
        QVERIFY(app.find("labProblem"));
    }

    void typedItemsAreCheckedAndRemembered()
    {
        WindowDriver app;
        openLab(app);
        app.choose("labProblem", "Knapsack");
        app.find<QPlainTextEdit>("items")->setPlainText("Tent 5 30\nMap x 8");
        EVENTUALLY(app.text("fault").contains("line 2 of the items"));
        app.find<QPlainTextEdit>("items")->setPlainText("Tent, 5, 30\nMap, 1, 8");
        app.find<QSpinBox>("capacity")->setValue(5);
        EVENTUALLY(app.text("headline") == "A knapsack of capacity 5, with 2 items");
        QVERIFY(!app.find("fault"));

        app.click("labDefaults");
        app.reopen();
        openLab(app);
        EVENTUALLY(app.text("headline") == "A knapsack of capacity 5, with 2 items");
        QCOMPARE(app.find<QPlainTextEdit>("items")->toPlainText(), "Tent, 5, 30\nMap, 1, 8");
    }

    void theGalleryScrollsWithTheTable()
    {
        const WindowDriver app;
        openLab(app);
        app.choose("labProblem", "Deceptive traps");
        EVENTUALLY(app.text("headline").contains("traps"));
        QScrollBar* bar = app.find<ui::RowCanvas>()->verticalScrollBar();
        bar->setValue(0);
        QVERIFY(app.find<ui::SolutionGallery>()->cards().contains(0));
        bar->setValue(bar->maximum());
        const auto cards = app.find<ui::SolutionGallery>()->cards();
        QVERIFY(!cards.contains(0) && cards.contains(99));
    }

    void oneClickComparesRunsWithAndWithoutCrossover()
    {
        const WindowDriver app;
        openLab(app);
        app.click("crossoverExperiment");
        EVENTUALLY(app.text("labVerdict").contains("Clearly less often: No crossover"));
        VERIFY_CONTAINS(app.text("labMethod"), "run 200 times");
        checkNothingIsClipped(app);
        for (const auto& [name, mark] :
             {std::pair("curves.csv", "No crossover,200,"), {"curves.svg", "<svg"}}) {
            app.click("exportComparison");
            app.typeFileName(name);
            EVENTUALLY(QFile::exists(app.path(name)));
            VERIFY_CONTAINS(asQString(readTextFile(app.path(name).toStdString())), mark);
        }

        app.find<QSpinBox>("labRuns")->setValue(lab::Experiment::maxRuns);
        const auto* view = app.find<ui::ComparisonView>();
        QVERIFY(view->isRunning());
        app.click("runComparison");
        QVERIFY(!view->isRunning());
        VERIFY_CONTAINS(app.text("labStatus"), "results of the previous one");
    }

    void aCopyOfTheSettingsIsComparedWithLaterOnes()
    {
        const WindowDriver app;
        openLab(app);
        app.find<QSpinBox>("generations")->setValue(5);
        app.find<QTabBar>("labTabs")->setCurrentIndex(1);
        app.click("removeVariant");
        app.trigger("variant_");
        app.find<QSpinBox>("mutation_rate")->setValue(30);
        EVENTUALLY(app.text("labVerdict").contains("Mutation rate: 10%"));
        VERIFY_CONTAINS(app.text("labVerdict"), "Simulated annealing");
        QVERIFY(!app.text("labVerdict").contains("Hill climbing"));
    }
};

QTEST_MAIN(LabPageTest)
#include "lab_page_test.moc"
