#include "ai/learning/policy.h"
#include "tests/ui/clipping.h"
#include "ui/inspectors/learning/learning_inspector.h"

#include <QPlainTextEdit>
#include <QPushButton>
#include <QSpinBox>
#include <QTreeWidget>

using namespace glasstable;
using namespace glasstable::test;

namespace {

void openTraining(const WindowDriver& app, const QString& world)
{
    app.trigger("learnPage");
    app.click("trainingTile");
    app.choose("world", world);
}

bool isTrained(const WindowDriver& app)
{
    return app.find<ui::LearningInspector>() && app.find<QPushButton>("train")->text() == "Train";
}

} // namespace

class TrainingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aTypedGridIsSteppedWithoutGivingAwayTheAnswer()
    {
        const WindowDriver app;
        openTraining(app, "The 4 × 3 world");
        app.find<QPlainTextEdit>("cells")->setPlainText(". +1");
        app.click("train");
        VERIFY_CONTAINS(app.text("fault"), "start");
        app.find<QPlainTextEdit>("cells")->setPlainText("S . +1");
        app.click("train");
        EVENTUALLY(isTrained(app));
        QVERIFY(!app.find("fault") && !app.find("savePolicy") && app.find("learningCurve"));
        checkNothingIsClipped(app);

        QWidget* map = app.find("valueMap");
        QVERIFY(map->hasFocus());
        app.press(Qt::Key_Home);
        VERIFY_CONTAINS(map->accessibleDescription(), "New Q: Q + α δ = ?");
        VERIFY_CONTAINS(map->accessibleDescription(), "Discount γ: 1");
        VERIFY_CONTAINS(map->accessibleDescription(), "Learning rate α: 0.05");
        QVERIFY(!app.find("learningCurve"));
        app.press(Qt::Key_Right);
        VERIFY_CONTAINS(map->accessibleDescription().replace("−", "-"),
                        "0 + 0.05 × (-0.04) = -0.002");
        app.press(Qt::Key_N);
        const auto* inspector = app.find<ui::LearningInspector>();
        QCOMPARE(inspector->trace().updateAt(inspector->stepBar()->step())->episode, 2);
        QVERIFY(app.window().close());
    }

    void aStoppedRunIsKeptUntilItIsSavedAndCanBePlayed()
    {
        const WindowDriver app;
        openTraining(app, "Tic-tac-toe");
        app.find<QSpinBox>("episodes")->setValue(400'000);
        app.click("train");
        EVENTUALLY(app.find<ui::LearningInspector>());
        QVERIFY(!app.find("savePolicy")->isEnabled());
        ui::StepBar* steps = app.find<ui::LearningInspector>()->stepBar();
        steps->goTo(3);
        app.click("train");
        EVENTUALLY(isTrained(app));
        QCOMPARE(steps->step(), 3);
        QVERIFY(app.find<ui::LearningInspector>()->trace().episodes < 400'000);

        app.click("playPolicy");
        EVENTUALLY(app.window().matchPage());
        QVERIFY(app.awaitTurn());
        app.find<ui::GameTable>()->setFocus();
        app.press(Qt::Key_5);
        EVENTUALLY(app.ply() == 2);
        QCOMPARE(app.game()[2].chooser.agent.value().type->name, "learned");
        EVENTUALLY(app.find<QTreeWidget>("rows"));
        QCOMPARE(app.find<QTreeWidget>("rows")->topLevelItemCount(), 8);

        QVERIFY(!app.window().close());
        VERIFY_CONTAINS(app.text("consequence"), "not saved: 1");
        app.click("cancel");
        openTraining(app, "Tic-tac-toe");
        app.click("savePolicy");
        app.typeFileName("mine.json");
        EVENTUALLY(app.find<QComboBox>("runs")->currentText().endsWith("(saved)"));

        app.choose("player", "Learned policy…");
        app.typeFileName("mine.json");
        EVENTUALLY(app.find("program"));
        QCOMPARE(app.find<QComboBox>("player")->currentText(), "Learned policy…");
        QVERIFY(app.window().close());
    }

    void aPolicyThatDoesNotFitIsReportedWhenItIsChosen()
    {
        const WindowDriver app;
        const Policy policy{"kartu100", catalog().find("kartu100").info().defaultRules(), 2};
        QFile file(app.path("two.json"));
        QVERIFY(file.open(QIODevice::WriteOnly));
        file.write(QByteArray::fromStdString(policy.toFile()));
        file.close();
        app.trigger("newGame");
        app.click("game_kartu100");
        app.find<QSpinBox>("seatCount")->setValue(3);
        auto* list = app.window().findChild<QWidget*>("seat1")->findChild<QComboBox*>("player");
        list->setCurrentIndex(list->findText("Learned policy…"));
        app.typeFileName("two.json");
        EVENTUALLY(app.find("error"));
        VERIFY_CONTAINS(app.text("error"), "trained with 2 players, but this game has 3");
        app.find<QSpinBox>("seatCount")->setValue(2);
        QVERIFY(!app.find("error"));
    }

    void quittingGoesAheadOnceItIsConfirmed()
    {
        const WindowDriver app;
        openTraining(app, "Kartu 100");
        app.click("train");
        QVERIFY(!app.window().close());
        app.click("confirm");
        EVENTUALLY(!app.window().isVisible());
    }
};

QTEST_MAIN(TrainingTest)
#include "training_test.moc"
