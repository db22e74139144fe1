#include "ai/any_game/typed_tree.h"
#include "ai/trace/table/table_trace.h"
#include "tests/ui/window_driver.h"
#include "ui/inspectors/catalog/make_inspector.h"

#include <QLineEdit>
#include <QSpinBox>
#include <QTabBar>
#include <QTreeWidget>

using namespace glasstable;
using namespace glasstable::test;

namespace incomplete {

struct Complete : TableTrace {
    static std::shared_ptr<Complete> fromJson(const JsonField&, const TraceReader&);
};
struct WithoutReader : TableTrace {};
struct WithoutExporter : TableTrace {
    static std::shared_ptr<WithoutExporter> fromJson(const JsonField&, const TraceReader&);

private:
    using TableTrace::table;
};

// A kind of trace that lacks a part does not compile.
static_assert(TraceKind<Complete>);
static_assert(!TraceKind<WithoutReader>);
static_assert(!TraceKind<WithoutExporter>);
static_assert(ui::HasInspector<TreeTrace> && !ui::HasInspector<Complete>);

} // namespace incomplete

namespace {

using Id = TreeNode::Id;
using Item = ui::TreeLayout::Item;

/// Returns the position of the first visible item that matches.
std::optional<QPoint> findItem(const WindowDriver& app,
                               const std::function<bool(const Item&)>& matches)
{
    const auto* canvas = app.find<ui::TreeCanvas>();
    for (const auto& row : canvas->treeLayout().rows()) {
        for (const Item& item : row) {
            if (matches(item) && canvas->rect().contains(canvas->centreOf(item)))
                return canvas->centreOf(item);
        }
    }
    return std::nullopt;
}

void clickItem(const WindowDriver& app, const std::function<bool(const Item&)>& matches)
{
    QTest::mouseClick(app.find("tree"), Qt::LeftButton, {}, findItem(app, matches).value());
}

void askWhyNot(const WindowDriver& app, const std::string& move)
{
    QLineEdit* field = app.find<QComboBox>("whyNot")->lineEdit();
    field->setText(QString::fromStdString(move));
    QTest::keyClick(field, Qt::Key_Return);
}

/// Every child of a drawn family is drawn once or folded once, in order, with room around it.
void checkLayout(const TreeTrace& tree, const ui::TreeLayout& layout)
{
    for (std::size_t depth = 1; depth < layout.rows().size(); ++depth) {
        std::map<Id, std::size_t> accounted;
        double edge = -0.001;
        for (const Item& item : layout.rows()[depth]) {
            const Id parent = layout.rows()[depth - 1][item.parent].node;
            QCOMPARE(tree.children(parent).at(accounted[parent]), item.node);
            accounted[parent] += std::max(item.folded, 1);
            QVERIFY(item.x - item.pitch() / 2 >= edge);
            edge = item.x + item.pitch() / 2 - 0.001;
        }
        QVERIFY(edge <= layout.bounds().right());
        for (const auto& [parent, count] : accounted)
            QCOMPARE(count, tree.children(parent).size());
    }
}

} // namespace

class InspectorTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aMoveArrivesWithItsBestLineAndACutExplained()
    {
        const WindowDriver app;
        app.start(triadGame({}, {}, redStarts));
        const ui::TreeBrowser& browser = app.awaitTree();
        const TreeTrace& tree = browser.tree();
        QCOMPARE((Decision{tree.bestMove(), {}, 0, {std::make_shared<TreeTrace>(tree)}}.digest()),
                 app.game()[1].chooser.digest);
        VERIFY_CONTAINS(app.text("headline"), "% of the nodes");
        VERIFY_CONTAINS(app.text("narration"), "need not be tried");

        const Id cut = browser.cutInView();
        std::vector<Id> wanted = tree.bestLine();
        wanted.insert(wanted.end(), {cut, browser.narrator().rivalOf(cut).value(),
                                     tree[cut].bestChild, tree[tree[cut].bestChild].end});
        for (const Id id : wanted)
            QVERIFY(findItem(
                app, [id](const Item& item) { return item.node == id && item.folded == 0; }));
    }

    void steppingByKeysPreviewsTheNodeOnTheTable()
    {
        const WindowDriver app;
        app.start(triadGame({}, {}, redStarts));
        const ui::TreeBrowser& browser = app.awaitTree();
        app.press(Qt::Key_F6);
        app.press(Qt::Key_Home);
        QCOMPARE(app.table().board.emptyCount(), 9);
        for (int step = 0; step < 3; ++step)
            app.press(Qt::Key_Right);
        VERIFY_CONTAINS(app.text("stepCount"), "4 / ");
        VERIFY_CONTAINS(app.text("narration"), "looks no deeper");
        QCOMPARE(app.table().board.emptyCount(), 6);

        app.press(Qt::Key_C);
        QCOMPARE(browser.step(), browser.walk().nextCut(3));
        VERIFY_CONTAINS(app.text("narrationHeading"), "was cut short");
        app.press(Qt::Key_B);
        QCOMPARE(browser.subject(), TreeTrace::root);
        app.press(Qt::Key_Escape);
        QVERIFY(!app.find("previewFrame"));
        QCOMPARE(app.table().board.emptyCount(), 8);
        QCOMPARE(app.game().size(), 2);
    }

    void pointingPreviewsANodeAndClickingOpensAFold()
    {
        const WindowDriver app;
        app.start(triadGame({}, {}, redStarts));
        const ui::TreeBrowser& browser = app.awaitTree();
        const Id leaf = browser.tree().bestLine().back();
        const auto isLeaf = [leaf](const Item& item) { return item.node == leaf; };
        QTest::mouseMove(app.window().windowHandle(),
                         app.find("tree")->mapTo(&app.window(), findItem(app, isLeaf).value()));
        QCOMPARE(app.table().board.emptyCount(), 6);
        QCOMPARE(app.table().cardsOf(1) - app.table().cardsOf(0), browser.tree()[leaf].value);
        QTest::mouseMove(app.window().windowHandle(), QPoint(300, 300));
        QCOMPARE(app.table().board.emptyCount(), 8);

        clickItem(app, isLeaf);
        app.click("runToNode");
        QCOMPARE(browser.step(), browser.walk().stepOf(leaf));

        const auto drawn = [&] {
            return app.find<ui::TreeCanvas>()->treeLayout().rows()[1].size();
        };
        const std::size_t before = drawn();
        clickItem(app, [](const Item& item) { return item.folded > 0; });
        QVERIFY(drawn() > before);
    }

    void whyNotAnswersFromTheTrace()
    {
        const WindowDriver app;
        app.start(triadGame({}, {"human", "alphabeta"}, redStarts));
        const TreeTrace& tree = app.awaitTree().tree();
        askWhyNot(app, "AAAA@5");
        VERIFY_CONTAINS(app.text("narration"), "does not hold AAAA");
        askWhyNot(app, "e4");
        VERIFY_CONTAINS(app.text("narration"), "is not a move");

        const std::string last = tree.moveTo(tree.children(TreeTrace::root).back()).notation;
        askWhyNot(app, last);
        VERIFY_CONTAINS(app.text("narration"), "is worth at most");
        app.click("searchExactly");
        QTRY_VERIFY_WITH_TIMEOUT(app.text("narration").contains("The exact search"), app.patience);
        app.click("showExact");
        QVERIFY(app.awaitTree(2).tree()[0].onEntry == Window());
        app.click("firstStep");
        QCOMPARE(app.table().board.isEmpty(8), false);

        askWhyNot(app, last);
        app.click("playIt");
        QCOMPARE(app.game()[app.game().current()].move, last);
        QCOMPARE(app.game()[Timeline::root].children.size(), 2U);
    }

    void theSearchOptionsCanBeSetAndCompared()
    {
        const WindowDriver app;
        app.start(triadGame({}, {}, redStarts));
        app.awaitTree();
        QVERIFY(app.find("depth") && !app.find<QAbstractButton>("table"));
        app.click("parameters");
        app.click("table");
        app.find<QSpinBox>("depth")->setValue(4);
        const ui::TreeBrowser& browser = app.awaitTree(4);
        const Id twin = browser.tree()[browser.hitInView()].twin;
        QVERIFY(app.find<ui::TreeCanvas>()->treeLayout().centreOf(browser.tree(), twin));
        app.find<ui::TreeCanvas>()->setFocus();
        app.press(Qt::Key_T);
        QCOMPARE(browser.tree()[browser.subject()].type, TreeNode::Type::Table);
        QVERIFY(!app.window().findChild<QAction*>("compareOptions")->isEnabled());

        app.press(Qt::Key_End);
        app.press(Qt::Key_O);
        app.click("stop");
        QVERIFY(!app.find("searchChart") && !app.find("stop"));
    }

    void depthOrderAndAgentChangeInPlace()
    {
        const WindowDriver app;
        app.start(triadGame({}, {}, redStarts));
        const std::uint64_t natural = app.awaitTree().tree()[0].visited;
        app.choose("order", "Fewest flips first");
        QVERIFY(app.awaitTree().tree()[0].visited != natural);
        app.find<QSpinBox>("depth")->setValue(2);
        app.choose("player", "Minimax");
        QCOMPARE(app.awaitTree(2).tree()[0].visited, 1U + 45 + 45 * 40);
        VERIFY_CONTAINS(app.text("caveat"), "a trial run");
        app.click("restore");
        QCOMPARE(app.awaitTree().tree()[0].visited, natural);

        app.choose("player", "Solver");
        QTRY_VERIFY_WITH_TIMEOUT(app.find("rows"), app.patience);
        QCOMPARE(app.find<QTreeWidget>("rows")->topLevelItemCount(), 45);
        QCOMPARE(app.game().size(), 2);
    }

    void aDepthNineSearchCanBeStoppedAndItsTreeOpenedToTheLeaves()
    {
        const WindowDriver app;
        app.start(triadGame({}, {}, redStarts));
        app.awaitTree();
        app.choose("player", "Minimax");
        app.find<QSpinBox>("depth")->setValue(9);
        QTRY_VERIFY_WITH_TIMEOUT(app.find("stopOrRetry"), app.patience);
        app.click("stopOrRetry");
        QCOMPARE(app.text("placeholder"), "The search was stopped.");

        app.choose("player", "Alpha-beta");
        const ui::TreeBrowser& browser = app.awaitTree(9);
        for (const int depth : {3, 6}) {
            const Id frontier = browser.tree().bestLine().back();
            QCOMPARE(browser.tree()[frontier].depth, depth);
            clickItem(app, [frontier](const Item& item) { return item.node == frontier; });
            QTRY_VERIFY_WITH_TIMEOUT(!browser.tree()[frontier].isFrontier, app.patience);
        }
        const Id leaf = browser.tree().bestLine().back();
        clickItem(app, [leaf](const Item& item) { return item.node == leaf; });
        QVERIFY(app.table().board.isFull());
        QCOMPARE(app.table().cardsOf(1) - app.table().cardsOf(0), browser.tree()[0].value);
    }

    void aTraceIsRebuiltFromTheSeedAndCheckedAgainstItsDigest()
    {
        const WindowDriver app;
        for (const bool hasChanged : {false, true}) {
            Timeline game = triadGame({}, {}, redStarts);
            Turn turn = takeTurn(game.setup().seats[1], game.observation(0, 1), {true});
            if (hasChanged)
                turn.chooser.digest = "0123456789abcdef";
            game.play(turn.decision.move, turn.chooser);
            app.start(game);
            QCOMPARE(app.awaitTree().tree().bestMove(), turn.decision.move);
            QCOMPARE(app.text("caveat").contains("has changed"), hasChanged);
        }
    }

    void hiddenHandsGiveATreeForEachSampledDealAndTheVotes()
    {
        const WindowDriver app;
        app.start(triadGame({"open=false"}, {}, redStarts));
        const std::string shown = app.awaitTree().tree().bestMove();
        QCOMPARE(shown, app.game()[1].move);
        QCOMPARE(app.find<QTabBar>()->count(), 5);
        QTRY_VERIFY_WITH_TIMEOUT(app.find<QTabBar>()->height()
                                     >= app.find<QTabBar>()->sizeHint().height(),
                                 app.patience);
        app.find<QTabBar>()->setCurrentIndex(4);
        askWhyNot(app, app.game()[1].move);
        VERIFY_CONTAINS(app.text("narration"), "was chosen");
        VERIFY_CONTAINS(app.text("prompt"), "only a guess");
    }

    void randomAndForcedMovesSaySoAndAPanelCanBePinnedOrFloated()
    {
        const WindowDriver app;
        app.start(triadGame({}, {"random", "alphabeta"}, redStarts));
        QVERIFY(!app.awaitTurn());
        QTRY_VERIFY_WITH_TIMEOUT(app.text("placeholder").contains("only one legal move"),
                                 app.patience);
        app.choose("follow", "Only Blue");
        QCOMPARE(app.text("panelTitle"), "Blue, move 8");
        QTRY_VERIFY_WITH_TIMEOUT(app.text("placeholder").contains("at random"), app.patience);

        app.trigger("float");
        QWidget* floating = app.find("panelTitle")->window();
        QVERIFY(floating != &app.window());
        floating->close();
        QCOMPARE(app.find("panelTitle")->window(), &app.window());
    }

    void everyStepHasALayoutThatLosesNoNode()
    {
        Timeline game = triadGame({}, {}, 2);
        Rng rng(1);
        playRandomly(game, 4, rng);
        const auto searched =
            std::dynamic_pointer_cast<const TreeTrace>(decide(game, "alphabeta").traces[0]);
        for (const auto& trace :
             {searched, std::shared_ptr<const TreeTrace>(TypedTree::figureOne().search({}))}) {
            ui::TreeBrowser browser(trace);
            const TreeTrace& tree = browser.tree();
            for (int step = 0; step <= browser.walk().lastStep() && !QTest::currentTestFailed();
                 ++step) {
                browser.setStep(step);
                if (step % 3 == 1)
                    browser.select(static_cast<Id>(rng.below(tree.size())));
                browser.setShowsEverything(step % 50 == 0);
                const ui::TreeLayout layout(tree, browser.walk(), step, browser.focus(), 540);
                checkLayout(tree, layout);
                QVERIFY(layout.centreOf(tree, browser.subject()));
            }
        }
    }
};

QTEST_MAIN(InspectorTest)
#include "inspector_test.moc"
