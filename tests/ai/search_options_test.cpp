#include "ai/any_game/typed_tree.h"
#include "ai/trace/kinds/read_traces.h"
#include "ai/trace/kinds/trace_export.h"
#include "ai/trace/tree/expectimax_recorder.h"
#include "ai/trace/tree/search_run.h"
#include "ai/trace/tree/tree_outline.h"
#include "core/triad/rules.h"
#include "tests/support/helpers.h"

#include <nlohmann/json.hpp>

#include <set>

using namespace glasstable;
using test::refusalOf;

namespace {

using Id = TreeNode::Id;
using Type = TreeNode::Type;
constexpr Id top = TreeTrace::root;

std::shared_ptr<TreeTrace> searched(const std::string& tree, const std::string& agent)
{
    return TypedTree::read(tree).search(TypedTree::settingsOf(agent));
}

const TreeTrace& lastTree(const Decision& decision)
{
    return dynamic_cast<const TreeTrace&>(*decision.traces.back());
}

/// A ragged tree with any order of levels, as text. Few values, so that ties and twins are common.
std::string randomTree(Rng& rng, int depth, bool hasChance, bool isRoot = true)
{
    if (depth == 0 || (!isRoot && rng.below(7) == 0)) {
        const std::array leaves{"-1", "0", "0.5", "2", "inf", "-inf"};
        return leaves.at(rng.below(hasChance ? 4 : 6));
    }
    const std::string kind(TypedTree::moverNames.at(rng.below(hasChance ? 3 : 2)));
    const auto count = 1 + rng.below(3);
    const bool isWeighted = kind == "chance" && rng.below(2) == 0;
    std::string text = kind + "(";
    for (std::size_t child = 1; child <= count; ++child) {
        if (isWeighted)
            text += std::to_string(child) + "/" + std::to_string(count * (count + 1) / 2) + "*";
        text += randomTree(rng, depth - 1, hasChance, false) + " ";
    }
    return text + ")";
}

/// Works up from the leaves, with no recursion and no search.
std::vector<double> valuesByBruteForce(const TypedTree& tree)
{
    std::vector<double> values(tree.nodes().size());
    for (auto id = std::ssize(values) - 1; id >= 0; --id) {
        const TypedTree::Node& node = tree.nodes()[id];
        std::vector<double> below;
        double mean = 0;
        for (const int child : node.children) {
            below.push_back(values[child]);
            mean += values[child]
                    * tree.nodes()[child].probability.value_or(
                        1 / static_cast<double>(node.children.size()));
        }
        if (below.empty())
            values[id] = node.value;
        else if (node.mover == Mover::Chance)
            values[id] = mean;
        else
            values[id] =
                node.mover == Mover::Max ? std::ranges::max(below) : std::ranges::min(below);
    }
    return values;
}

std::vector<std::string> everyCombination(const std::vector<std::string>& orders)
{
    std::vector<std::string> all;
    all.reserve(orders.size());
    for (const std::string& order : orders)
        all.push_back("order=" + order);
    for (const char* option :
         {",table=true", ",deepening=true", ",ties=random", ",cut_on_equal=false"}) {
        for (const std::string& without : std::vector(all))
            all.push_back(without + option);
    }
    return all;
}

/// Every step and every node must have words, and every export must work.
void checkTellable(const TreeTrace& recorded)
{
    const TreeTrace tree = recorded.isTyped ? withUnsearchedNodes(recorded) : recorded;
    const TreeWalk walk(tree);
    const TreeNarrator narrator(tree);
    for (int step = 0; step <= walk.lastStep(); ++step) {
        QVERIFY(!narrator.step(walk[step]).english().empty());
        QVERIFY(narrator.pseudocodeLine(walk[step]) < std::ssize(narrator.pseudocode()));
    }
    for (const Id child : tree.children(top))
        QVERIFY(narrator.whyNot(child).english().find("nan") == std::string::npos);
    QVERIFY(!narrator.headline().isEmpty());
    QVERIFY(!recorded.table({}, false).rows.empty() && !recorded.dot({}, true).empty());
}

Timeline triadEnding(Seed seed, int played)
{
    Rng rng(seed);
    Timeline game = test::triadGame({"same=true", "plus=true"}, {}, seed);
    test::playRandomly(game, played, rng);
    return game;
}

std::shared_ptr<const TreeTrace> programsTree(std::string nodes)
{
    std::ranges::replace(nodes, '\'', '"');
    const Timeline game = test::newGame("tictactoe", {}, {}, 1);
    const Json sent = Json::parse(R"([{"kind": "tree", "nodes": [)" + nodes + "]}]");
    return std::dynamic_pointer_cast<const TreeTrace>(
        readTraces(JsonField(sent), game.observation(game.current(), 0)).front());
}

} // namespace

class SearchOptionsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void textbookTreesCanBeTyped()
    {
        const auto check = [](const char* tree, const char* agent, double value, const char* move) {
            const auto trace = searched(tree, agent);
            QCOMPARE((*trace)[top].value, value);
            QCOMPARE(trace->bestMove(), move);
            const std::string written = TypedTree::read(tree).toString();
            QCOMPARE(TypedTree::read(written).toString(), written);
            QCOMPARE(searched(written, agent)->toJson().dump(), trace->toJson().dump());
        };
        check("max(chance(0.25*8 0.75*min(1 2)) 2.5)", "expectimax", 2.75, "B");
        check("min((3 5) (2 9))", "alphabeta", 5, "B");
        check("MAX (left=min(min(4.0, -3.01) 7) right = min(−∞ +1e3))", "minimax", -3.01, "left");
        check("max=max(min=min(x=inf) 3)", "alphabeta", infinity, "min");
        check("(chance((1 2) (3 4)) 0)", "expectimax", 2, "B"); // MIN moves after the chance node.
        check("chance(1/3*3 2/3*6 0*inf)", "expectimax", 5, "");
        check("(-inf -inf)", "alphabeta", -infinity, "A1");
        // A tie stays with the first move, although the sum has a rounding error.
        check("(0.3 chance(0.5*0.2 0.5*0.4))", "expectimax", 0.3, "A1");
    }

    void aFaultyTreeIsRefusedWithItsCause()
    {
        const auto refusal = [](const char* tree, const char* agent = "expectimax") {
            return refusalOf([=] { searched(tree, agent); });
        };
        VERIFY_CONTAINS(refusal("(chance(1 2) 3)", "alphabeta"), "Use expectimax");
        VERIFY_CONTAINS(refusal("chance(0.5*1 0.4*2)"), "add up to 0.90");
        VERIFY_CONTAINS(refusal("chance(0.5*1 2)"), "every child");
        VERIFY_CONTAINS(refusal("chance(2*1 -1*2)"), "from 0 to 1");
        VERIFY_CONTAINS(refusal("chance(0/0*1)"), "from 0 to 1");
        VERIFY_CONTAINS(refusal("max(0.5*1 0.5*2)"), "Only the children of a chance node");
        VERIFY_CONTAINS(refusal("B=mean(1 2)"), "max, min or chance");
        VERIFY_CONTAINS(refusal("(nan 1)"), "leaf's value");
        VERIFY_CONTAINS(refusal("(1e99 1)"), "15 digits");
        VERIFY_CONTAINS(refusal("chance(inf -inf)"), "no expected value");
        VERIFY_CONTAINS(refusal("(1 2)", "expectimax:table=true"), "no parameters");
    }

    void expectimaxEqualsBruteForce()
    {
        Rng rng(1);
        for (int trial = 0; trial < 200; ++trial) {
            const TypedTree tree = TypedTree::read(randomTree(rng, 1 + trial % 5, true));
            const auto trace = tree.search(TypedTree::settingsOf("expectimax"));
            const std::vector<double> values = valuesByBruteForce(tree);
            QCOMPARE(trace->nodes.size(), values.size());
            for (Id id = 0; id < trace->size(); ++id) // Both lists are in depth-first order.
                QVERIFY(std::abs((*trace)[id].value - values[id]) < 1e-9);
            checkTellable(*trace);

            // Opening each frontier node of a shallow record gives the whole record.
            TreeTrace opened;
            recordExpectimax(tree, 0, trace->settings.depth, {}, opened, 2);
            for (Id id = 0; id < opened.size(); ++id) {
                if (opened[id].isFrontier)
                    opened = opened.grafted(id, opened.openFrontier(id)({}));
            }
            QCOMPARE(opened.toJson().dump(), trace->toJson().dump());
        }
    }

    void theExpectedValueIsSummedStepByStep()
    {
        const auto tree = searched("chance(0.25*8 1/3*-3 5/12*0)", "expectimax");
        const TreeWalk walk(*tree);
        QVERIFY(!walk.stateOf(top, 1).value);
        QCOMPARE(walk.stateOf(top, 2).value, 2);
        QCOMPARE(TreeNarrator(*tree).step(walk[4]).english(),
                 "A2 adds 1/3 × (-3) = -1 to the expected value. The sum so far is 1.");
        QCOMPARE(TreeNarrator(*tree).step(walk[walk.lastStep()]).english(),
                 "The expected value is 0.25 × 8 + 1/3 × (-3) + 5/12 × 0 = 1.");
    }

    void everyOptionGivesMinimaxsValueOnAnyTree()
    {
        Rng rng(2);
        int hits = 0;
        for (int trial = 0; trial < 120; ++trial) {
            const TypedTree tree = TypedTree::read(randomTree(rng, 2 + trial % 5, false));
            const std::vector<double> values = valuesByBruteForce(tree);
            for (const std::string& options : everyCombination({"natural", "best", "pessimal"})) {
                SearchSettings settings = TypedTree::settingsOf("alphabeta:" + options);
                settings.pruning = trial % 8 > 0;
                settings.seed = trial;
                settings.depth = TypedTree::maxLevels;
                const auto result = searchUntraced(tree, 0, settings, {});
                QCOMPARE(result.value, values[0]);
                QCOMPARE(values[result.move.value()], values[0]);
                if (trial % 11 > 0)
                    continue;
                const Decision traced = tree.decide(settings);
                QCOMPARE(traced.nodes, result.nodes);
                checkTellable(lastTree(traced));
                hits += lastTree(traced).has(Type::Table) ? 1 : 0;
            }
        }
        QVERIFY(hits > 0);
    }

    void everyOptionGivesMinimaxsValueInGames()
    {
        const auto check = [](const Timeline& game, const std::string& fixed) {
            const Decision minimax = test::decide(game, "minimax:" + fixed);
            const TreeTrace& full = lastTree(minimax);
            const std::string agent = "alphabeta:" + fixed + ",";
            for (const std::string& options :
                 everyCombination({"natural", "optimal", "pessimal"})) {
                const Decision decision = test::decide(game, agent + options);
                QCOMPARE(lastTree(decision)[top].value, full[top].value);
                QCOMPARE(full[full.child(top, decision.move).value()].value, full[top].value);
            }
        };
        check(triadEnding(1, 4), "depth=9");
        check(triadEnding(2, 4), "depth=4,cards_weight=9,corners_weight=3,hand_weight=1");
        Timeline game = test::newGame("tictactoe", {}, {}, 1);
        test::play(game, "1, 5, 9");
        check(game, "depth=4,result_weight=50,twos_weight=3,ones_weight=1");
    }

    void theOptimalOrderMeetsKnuthAndMooresCount()
    {
        Rng rng(3);
        for (int trial = 0; trial < 60; ++trial) {
            const int depth = 1 + trial % 5;
            const int branching = 2 + trial % 3;
            const TypedTree tree = TypedTree::generate(depth, branching, 1 + trial, rng);
            const SearchComparison comparison = compareSearches(tree, 0, true, {});
            QCOMPARE(comparison.branching, static_cast<double>(branching));
            const std::vector<std::uint64_t>& optimal = comparison.runs.back().nodesByDepth;
            for (int level = 0; level <= depth; ++level) {
                const int half = level / 2;
                QCOMPARE(static_cast<double>(optimal[level]),
                         std::pow(branching, half) + std::pow(branching, level - half) - 1);
            }
            const auto nodes = [&](MoveOrder order) {
                return searchUntraced(tree, 0, {.depth = depth, .order = order}, {}).nodes;
            };
            for (const auto order : {MoveOrder::Natural, MoveOrder::BestFirst,
                                     MoveOrder::WorstFirst, MoveOrder::Pessimal})
                QVERIFY(nodes(MoveOrder::Optimal) <= nodes(order));
        }
    }

    void aTableHitPointsToTheSamePosition()
    {
        const Timeline game = triadEnding(4, 3);
        const Decision decision = test::decide(game, "alphabeta:depth=6,table=true");
        QVERIFY(decision.nodes < test::decide(game, "alphabeta:depth=6", false).nodes);
        TreeTrace tree = lastTree(decision);
        QVERIFY(tree.has(Type::Table));
        const auto positionAt = [&](Id id) {
            Timeline line = game;
            test::play(line, test::asQString(join(tree.pathTo(id), ", ")));
            return test::viewOf<triad::View>(line);
        };
        int opened = 0;
        for (Id id = tree.size() - 1; id > top; --id) {
            if (tree[id].type == Type::Table) {
                QVERIFY(tree[id].twin > top && tree[id].twin < id);
                QVERIFY(positionAt(id) == positionAt(tree[id].twin));
                QCOMPARE(tree[id].value, tree[tree[id].twin].value);
            } else if (tree[id].isFrontier && ++opened <= 10) {
                // A late branch relies on the entries that the earlier branches stored.
                const TreeTrace below = tree.openFrontier(id)({});
                QCOMPARE(below[top].visited, tree[id].visited);
                QCOMPARE(below[top].value, tree[id].value);
            }
        }
    }

    void eachIterationIsATraceAndTriesTheLastBestMoveFirst()
    {
        const Decision decision =
            test::decide(triadEnding(5, 5), "alphabeta:depth=9,deepening=true");
        QCOMPARE(decision.traces.size(), 4U); // Four cells are empty.
        std::uint64_t nodes = 0;
        std::string best;
        for (const TracePtr& trace : decision.traces) {
            const auto& tree = dynamic_cast<const TreeTrace&>(*trace);
            QVERIFY(best.empty() || tree.moveTo(1).notation == best);
            best = tree.bestMove();
            nodes += tree[top].visited;
        }
        QCOMPARE(decision.nodes, nodes);
        QCOMPARE(decision.move, best);
    }

    void randomTiesPickEveryBestMoveAndNoOther()
    {
        const TypedTree tree = TypedTree::read("(a(3 9) b(1 3) c(4 3) d(3 3) e(3 2))");
        SearchSettings settings = TypedTree::settingsOf("alphabeta:ties=random");
        std::set<std::string> picked;
        for (; settings.seed < 40; ++settings.seed)
            picked.insert(tree.search(settings)->bestMove());
        QVERIFY(picked == (std::set<std::string>{"a", "c", "d"}));
    }

    void aLeafsTermsAddUpToItsValue()
    {
        const Decision decision = test::decide(
            triadEnding(6, 3), "minimax:depth=1,cards_weight=5,corners_weight=2,safe_weight=-1");
        const TreeTrace& tree = lastTree(decision);
        for (const Id leaf : tree.children(top)) {
            int sum = 0;
            for (const EvaluationTerm& term : tree.termsAt(tree.pathTo(leaf)))
                sum += term.weight * term.amount;
            QCOMPARE(tree[leaf].value, sum);
        }
        VERIFY_CONTAINS(TreeNarrator(tree).step(TreeWalk(tree)[1]), "(Corners)");

        // A mark in the centre opens four lines, in a corner three, and on an edge two.
        const Decision opening =
            test::decide(test::position("tictactoe", "", ""), "minimax:depth=1,ones_weight=1");
        QCOMPARE(opening.move, "5");
        QCOMPARE(lastTree(opening)[top].value, 4);
    }

    void aProgramsTreeMayHaveRealValuesChanceAndTableHits()
    {
        const std::string chance =
            "{'type': 'max', 'value': 0.2},"
            "{'parent': 0, 'move': '1', 'type': 'chance', 'value': 0.2},"
            "{'parent': 1, 'move': 'heads', 'type': 'leaf', 'value': 1, 'probability': 0.2},"
            "{'parent': 1, 'move': 'tails', 'type': 'leaf', 'value': 0, 'probability': 0.8},"
            "{'parent': 0, 'move': '2', 'type': 'leaf', 'value': '-inf'},"
            "{'parent': 0, 'move': '3', 'type': 'table', 'value': 0.2},"
            "{'parent': 0, 'move': '4', 'type': 'table', 'value': 0.2, 'twin': ";
        const auto tree = programsTree(chance + "1}");
        QCOMPARE(tree->bestMove(), "1");
        QCOMPARE((*tree)[6].twin, 1);
        checkTellable(*tree);
        const std::string nodes = tree->toJson()["nodes"].dump();
        QCOMPARE(programsTree(nodes.substr(1, nodes.size() - 2))->toJson().dump(),
                 tree->toJson().dump());
        VERIFY_CONTAINS(refusalOf([&] { programsTree(chance + "6}"); }), "already finished");

        const auto other = searched("(chance(0.5*1 0.5*0) 0)", "expectimax");
        const auto difference =
            searched("(chance(0.2*1 0.8*0) 0)", "expectimax")->differenceFrom(*other);
        VERIFY_CONTAINS(difference.value().explanation, "probability of 0.2");
    }

    void exportsSuitTheProgramsThatReadThem()
    {
        const auto small = searched("((3 -inf) (2 inf))", "alphabeta");
        const std::string csv = toCsv(*small, {}, false);
        VERIFY_CONTAINS(csv, "0,,,+2,+2,∞,");
        VERIFY_CONTAINS(csv, "3,1,B2,−∞,");
        QVERIFY(csv.find('\'') == std::string::npos);

        const Decision opening = test::decide(test::triadGame({}, {}, 1), "alphabeta");
        const QString dot = test::asQString(lastTree(opening).dot({}, false));
        QVERIFY(lastTree(opening).size() > 2000 && dot.count(" -> ") < 2000);
        VERIFY_CONTAINS(dot, "This graph stops at depth");
    }
};

QTEST_APPLESS_MAIN(SearchOptionsTest)
#include "search_options_test.moc"
