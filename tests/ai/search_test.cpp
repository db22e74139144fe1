#include "ai/any_game/typed_tree.h"
#include "ai/trace/tree/tree_narrator.h"
#include "ai/trace/tree/tree_values.h"
#include "tests/support/helpers.h"

using namespace glasstable;
using test::decide;

namespace {

using Id = TreeNode::Id;
using Bound = TreeNode::Bound;
using Phase = TreeWalk::NodeState::Phase;

Id nodeNamed(const TreeTrace& tree, const std::string& name)
{
    Id id = 1;
    while (tree.moveTo(id).notation != name)
        ++id;
    return id;
}

const TreeTrace& treeOf(const Decision& decision)
{
    return dynamic_cast<const TreeTrace&>(*decision.traces.front());
}

Timeline randomPosition(Seed seed, int played)
{
    Rng rng(seed);
    std::vector<std::string> rules;
    for (const std::string name : {"same", "same_wall", "plus", "elemental", "ff8"})
        rules.push_back(name + (rng.below(2) == 0 ? "=false" : "=true"));
    Timeline game = test::triadGame(rules, {}, seed);
    test::playRandomly(game, played, rng);
    return game;
}

/// Each recorded value, count and cut must be what the node's recorded children give.
void checkRecord(const TreeTrace& tree)
{
    for (Id id = 0; id < tree.size(); ++id) {
        const TreeNode& node = tree[id];
        if (!node.isInner() || node.isFrontier) {
            QVERIFY(tree.children(id).empty());
            QVERIFY(!node.isPruned() || node.visited == 0);
            continue;
        }
        std::vector<int> values;
        std::uint64_t visited = 1;
        int pruned = 0;
        for (const Id child : tree.children(id)) {
            QCOMPARE(tree[child].parent, id);
            QVERIFY(pruned == 0 || tree[child].isPruned());
            pruned += tree[child].isPruned() ? 1 : 0;
            visited += tree[child].visited;
            if (!tree[child].isPruned())
                values.push_back(tree[child].value);
        }
        QCOMPARE(node.value, node.type == TreeNode::Type::Max ? std::ranges::max(values)
                                                              : std::ranges::min(values));
        QCOMPARE(tree[node.bestChild].value, node.value);
        QCOMPARE(node.visited, visited);
        QCOMPARE(node.prunedMoves, pruned);
        QVERIFY(pruned == 0 || (node.onExit.isClosed() && TreeNarrator(tree).rivalOf(id)));
    }
}

/// What alpha-beta says of a node, exact or bound, must be true of minimax's value there.
void checkBounds(const TreeTrace& tree, Id id, const TreeTrace& full, Id same)
{
    const int truth = full[same].value;
    const TreeNode& node = tree[id];
    QVERIFY(node.bound == Bound::AtLeast || truth <= node.value);
    QVERIFY(node.bound == Bound::AtMost || truth >= node.value);
    for (const Id child : tree.children(id)) {
        if (!tree[child].isPruned())
            checkBounds(tree, child, full, full.child(same, tree.moveTo(child).notation).value());
    }
}

} // namespace

class SearchTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aTreeTooLargeToCountStillSaysThatItWasPruned()
    {
        TreeTrace tree =
            test::traceOf<TreeTrace>(test::decide(test::triadGame({}, {}, 1), "alphabeta"));
        tree.minimaxByDepth.clear();
        VERIFY_CONTAINS(TreeNarrator(tree).headline(), "pruned the rest");
    }

    void theLevelsVaryTheirOpeningsWithoutPlayingWorse()
    {
        for (const char* level : {"easy", "normal"}) {
            int topLeft = 0;
            for (Seed seed = 0; seed < 60; ++seed)
                topLeft +=
                    test::decide(test::triadGame({}, {}, seed), level, false).move.ends_with("@1");
            QVERIFY2(topLeft < 25, level);
        }
        for (Seed seed = 0; seed < 10; ++seed) {
            const auto valueOf = [game = test::triadGame({}, {}, seed)](const char* agent) {
                return test::traceOf<TreeTrace>(test::decide(game, agent))[TreeTrace::root].value;
            };
            QCOMPARE(valueOf("normal"), valueOf("alphabeta"));
        }
    }

    void figureOneGivesThreeWithItsTwoPrunings()
    {
        const auto tree = TypedTree::figureOne().search({});
        QCOMPARE((*tree)[TreeTrace::root].value, 3);
        QCOMPARE(tree->bestMove(), "B");
        std::vector<std::string> pruned;
        for (Id id = 0; id < tree->size(); ++id) {
            if ((*tree)[id].isPruned())
                pruned.push_back(tree->moveTo(id).notation);
        }
        QCOMPARE(pruned, (std::vector<std::string>{"E2", "G"}));
        QCOMPARE(tree->visitedByDepth, (std::vector<std::uint64_t>{1, 2, 3, 5}));
        QVERIFY((*tree)[nodeNamed(*tree, "E")].onExit == (Window{5, 3}));
        QVERIFY((*tree)[nodeNamed(*tree, "C")].onExit == (Window{3, -4}));
        QCOMPARE(boundedValue((*tree)[nodeNamed(*tree, "E")]).english(), "≥ +5");
        QCOMPARE(boundedValue((*tree)[nodeNamed(*tree, "F")]).english(), "-4");
        checkRecord(*tree);
        QCOMPARE(TypedTree::figureOne().search({.pruning = false})->size(), 15);
    }

    void figureOneIsNarrated()
    {
        const auto tree = TypedTree::figureOne().search({});
        QCOMPARE(TreeNarrator(*tree).whyCut(nodeNamed(*tree, "C")).english(),
                 "① Max is already sure of +3 with B.\n"
                 "② After C, Min can answer F and leave -4 or less.\n"
                 "③ That is no better for Max, so Min's one other move need not be tried.");
        VERIFY_CONTAINS(TreeNarrator(*tree).whyCut(nodeNamed(*tree, "E")),
                        "Min can already hold the value to +3 with D");
        VERIFY_CONTAINS(tree->whyNot("C"), "C is worth at most -4. The chosen move is worth +3.");
        VERIFY_CONTAINS(tree->whyNot("B"), "was chosen");
    }

    void figureOneIsSteppedAsThePaperTellsIt()
    {
        const auto tree = TypedTree::figureOne().search({});
        const TreeWalk walk(*tree);
        const Id d = nodeNamed(*tree, "D");
        const Id e = nodeNamed(*tree, "E");
        const int afterFirstLeaf = walk.stepOf(nodeNamed(*tree, "D1")) + 1;
        QVERIFY(walk.stateOf(d, afterFirstLeaf - 1).window == Window());
        QVERIFY(walk.stateOf(d, afterFirstLeaf).window == (Window{-1, infinity}));
        QVERIFY(walk.stateOf(e, walk.stepOf(e)).window == (Window{-infinity, 3}));

        const int firstCut = walk.nextCut(0).value();
        QCOMPARE(walk[firstCut].node, e);
        QCOMPARE(walk.stateOf(nodeNamed(*tree, "E2"), firstCut - 1).phase, Phase::Waiting);
        QCOMPARE(walk.stateOf(nodeNamed(*tree, "E2"), firstCut).phase, Phase::Pruned);
        QCOMPARE(walk[walk.nextCut(firstCut).value()].node, nodeNamed(*tree, "C"));
        QCOMPARE(walk.nextCut(walk.lastStep()), firstCut);

        QCOMPARE(walk.over(0), walk.nextChangeOfBestMove(0));
        QCOMPARE(walk.stateOf(TreeTrace::root, walk.over(0)).value, 3);
        QCOMPARE(walk.out(walk.stepOf(d)), walk.stepOf(e) - 2);
        QCOMPARE(walk.out(0), walk.lastStep());
    }

    void alphaBetaEqualsMinimax()
    {
        for (Seed seed = 0; seed < 120 && !QTest::currentTestFailed(); ++seed) {
            const int played = static_cast<int>(seed % 8);
            const Timeline game = randomPosition(seed, played);
            const std::string settings =
                ":depth=" + std::to_string(1 + seed / 8 % (played < 3 ? 3 : 6))
                + ",order=" + std::array{"natural", "best", "worst"}[seed % 3];
            const Decision plain = decide(game, "minimax" + settings);
            const Decision pruned = decide(game, "alphabeta" + settings);
            QCOMPARE(pruned.move, plain.move);
            QCOMPARE(treeOf(pruned)[0].value, treeOf(plain)[0].value);
            QCOMPARE(treeOf(pruned).minimaxByDepth, treeOf(plain).visitedByDepth);
            checkBounds(treeOf(pruned), 0, treeOf(plain), 0);

            for (const auto& [name, traced] :
                 {std::pair("minimax", &plain), std::pair("alphabeta", &pruned)}) {
                const Decision untraced = decide(game, name + settings, false);
                QCOMPARE(untraced.move, traced->move);
                QCOMPARE(untraced.nodes, traced->nodes);
                QCOMPARE(treeOf(*traced)[0].visited, untraced.nodes);
                checkRecord(treeOf(*traced));
            }
        }
    }

    void minimaxIsCountedRightWithDuplicateCards()
    {
        const Timeline game =
            test::triadPosition("", R"("hands": [["1111", "1111", "1111", "2222", "2222"],
                                                                   ["3333", "3333", "4444", "5555", "6666"]])");
        const Decision plain = decide(game, "minimax:depth=5");
        QCOMPARE(treeOf(plain).minimaxByDepth, treeOf(plain).visitedByDepth);
    }

    void noPrunedNodeEverShowsAValue()
    {
        const Decision decision = decide(randomPosition(3, 5), "alphabeta");
        const TreeTrace& tree = treeOf(decision);
        const TreeWalk walk(tree);
        QVERIFY(walk.nextCut(0));
        for (int step = 0; step <= walk.lastStep(); ++step) {
            QVERIFY(!TreeNarrator(tree).step(walk[step]).isEmpty());
            for (Id id = 0; id < tree.size(); ++id)
                QVERIFY(!tree[id].isPruned() || !walk.stateOf(id, step).value);
        }
    }

    void openingAFrontierRepeatsItsSearch()
    {
        const Decision decision = decide(randomPosition(5, 1), "alphabeta:depth=8,order=best");
        TreeTrace tree = treeOf(decision);
        Rng rng(1);
        for (int opened = 0; opened < 25;) {
            const auto id = static_cast<Id>(rng.below(tree.size()));
            if (!tree[id].isFrontier)
                continue;
            const TreeTrace below = tree.searchAgain(tree.pathTo(id), tree[id].onEntry, {});
            QCOMPARE(below[0].value, tree[id].value);
            QCOMPARE(below[0].visited, tree[id].visited);
            tree = tree.grafted(id, below);
            ++opened;
        }
        checkRecord(tree);
    }

    void anExactSearchTellsATieFromALoss()
    {
        const Timeline game = randomPosition(2, 1);
        const Decision pruned = decide(game, "alphabeta");
        const Decision plain = decide(game, "minimax");
        const TreeTrace& tree = treeOf(pruned);
        int falseTies = 0;
        for (const Id id : tree.children(0)) {
            const int exact = tree.searchAgain(tree.pathTo(id), {}, {})[0].value;
            QCOMPARE(exact,
                     treeOf(plain)[treeOf(plain).child(0, tree.moveTo(id).notation).value()].value);
            if (tree[id].value == tree[0].value && exact < tree[0].value) {
                VERIFY_CONTAINS(tree.whyNot(tree.moveTo(id).notation),
                                "Only an exact search can tell");
                ++falseTies;
            }
        }
        QVERIFY(falseTies > 0);
    }

    void theHeadlinePromisesNoMoreThanWasSearched()
    {
        VERIFY_CONTAINS(decide(randomPosition(1, 2), "alphabeta:depth=1").reason,
                        "ignoring any reply");
        VERIFY_CONTAINS(decide(randomPosition(1, 2), "alphabeta").reason, "after 3 moves");
        VERIFY_CONTAINS(decide(randomPosition(1, 6), "alphabeta").reason, "at the end");
    }

    void goodOrderCutsMore()
    {
        std::map<std::string, std::uint64_t> nodes;
        for (Seed seed = 0; seed < 20; ++seed) {
            for (const std::string order : {"best", "natural", "worst"})
                nodes[order] +=
                    decide(randomPosition(seed, 3), "alphabeta:depth=5,order=" + order, false)
                        .nodes;
        }
        QVERIFY(nodes["best"] < nodes["natural"]);
        QVERIFY(nodes["natural"] < nodes["worst"]);
    }

    void solverAgreesWithSearchToTheEnd()
    {
        for (Seed seed = 0; seed < 100; ++seed) {
            const Timeline game = randomPosition(seed, 2 + static_cast<int>(seed % 7));
            const Decision searched = decide(game, "alphabeta:depth=9");
            const Solution exact =
                test::triadEntry().analysis.solve(*game.state().view(Observers::all()), false, {});
            QCOMPARE(exact.value, treeOf(searched)[0].value);
            const Solution every =
                test::triadEntry().analysis.solve(*game.state().view(Observers::all()), true, {});
            QCOMPARE(std::ranges::count(every.moves, searched.move), 1);
            QCOMPARE(std::ranges::count(every.moves, exact.moves.front()), 1);
            QCOMPARE(decide(game, "solver").move, searched.move);
        }
    }

    void everySearchCanBeCancelled()
    {
        const Observation observation = test::triadPosition("", "").observation(0, 0);
        for (const char* agent : {"minimax:depth=9", "alphabeta:depth=9", "solver"}) {
            std::stop_source stop;
            const Job job{true, stop.get_token(), [&stop](std::uint64_t) { stop.request_stop(); }};
            QVERIFY_THROWS_EXCEPTION(
                Cancelled, test::triadEntry().agent(agent).create()->decide(observation, job));
        }
    }
};

QTEST_APPLESS_MAIN(SearchTest)
#include "search_test.moc"
