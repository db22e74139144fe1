#include "ai/evaluation/debug/program_frontier.h"
#include "ai/teaching/trees/tree_suite.h"
#include "ai/tree_game/tree_entry.h"
#include "tests/app/command_runner.h"
#include "tests/support/tree_agent.h"

using namespace glasstable;
using namespace glasstable::test;

namespace {

Run runAgent(const QString& command, const std::string& agent, const std::string& input = {})
{
    return run(command + " --time-limit 0 --agent \"" + asQString(agent) + "\"", input);
}

QString statusOf(const Json& report, const std::string& name)
{
    for (const Json& tree : report["trees"]) {
        if (tree["name"] == name)
            return asQString(tree["status"].get<std::string>());
    }
    return {};
}

} // namespace

/// Programs on typed trees, and the test trees.
class TypedTreeTest : public QObject {
    Q_OBJECT

    AgentKit m_kit;

private Q_SLOTS:
    void aTreeIsAGameThatIsNotListed()
    {
        const Observation root =
            observeTree(TypedTree::read("min(X=chance(0.25*8 0.75*chance(Y(1 2) z=-inf)) 2.5)"));
        QCOMPARE(root.seat, 1);
        QCOMPARE(root.moves, (std::vector<std::string>{"X", "A2"}));
        const ChanceOutcomes<ViewPtr> outcomes = root.view->outcomes("X");
        QCOMPARE(outcomes.size(), 3U);
        QCOMPARE(outcomes[1].probability, 0.375);
        QVERIFY(outcomes[1].view->toJson()["kind"] == "max");
        QVERIFY(outcomes[2].view->toJson()["values"] == Json::array({"-inf", "inf"}));
        Rng rng(1);
        QVERIFY(outcomes[2].view->sample(rng)->outcome().seats[1].result == Result::Win);
        VERIFY_CONTAINS(root.view->whyIllegal("Y"), "no child");

        Chance chance(1);
        int eights = 0;
        for (int trial = 0; trial < 1000; ++trial) {
            const ViewPtr view = root.view->sample(rng)->after("X", chance).state->view({});
            eights += view->equals(*outcomes[0].view) ? 1 : 0;
        }
        QVERIFY(eights > 200 && eights < 300);
        for (const ViewPtr& view : {root.view, outcomes[1].view, outcomes[2].view}) {
            const Json position = view->toJson();
            const StatePtr read =
                treeGame().fromPosition(*root.rules, 2, JsonField(position), chance);
            QVERIFY(read->view({})->equals(*view));
        }
        QVERIFY(!asQString(run("list --json").out).contains("\"game\":\"tree\""));
    }

    void aProgramDecidesAndIsExported()
    {
        const std::string agent = treeAgent(m_kit, "traced");
        const Json answer = runAgent("decide --json --tree min((7,8),(1,5))", agent).json();
        QVERIFY(answer["move"] == "C" && answer["value"] == 5 && answer["nodes"] == 7);
        const Json untraced =
            runAgent("decide --json --tree ((3,5),(2,9))", treeAgent(m_kit, "")).json();
        QVERIFY(untraced["move"] == "B" && untraced["value"].is_null());
        VERIFY_CONTAINS(runAgent("export --tree ((3,5),(2,9)) --format csv --out -", agent).out,
                        "C2");
        VERIFY_CONTAINS(runAgent("decide --tree chance(1,2)", agent).err, "no move to choose");
    }

    void theSolutionsComeFromTheSearch()
    {
        const TreeSolution solved = solveTree(TypedTree::read("((3 5) (2 9) (3 4))"));
        QCOMPARE(solved.value, 3.0);
        QCOMPARE(solved.moves, (std::vector<std::string>{"B", "D"}));
        QCOMPARE(solved.pruned, (std::vector<std::string>{"C2", "D2"}));
        QCOMPARE(std::ranges::count(run("trees --json").out, '\n'), std::ssize(testTrees()));
    }

    void eachTreeExposesItsMistakeByTheMoveAlone_data()
    {
        QTest::addColumn<std::string>("name");
        QTest::addColumn<QString>("status");
        for (const TestTree& test : testTrees())
            QTest::newRow(test.name.c_str())
                << test.name << (test.isOptional ? "remark" : "failed");
    }

    void eachTreeExposesItsMistakeByTheMoveAlone()
    {
        QFETCH(std::string, name);
        QFETCH(QString, status);
        const std::string variants = name == "unequal-odds" ? name + " expectimax" : name;
        const Run ran = runAgent("trees --json", treeAgent(m_kit, variants));
        QCOMPARE(statusOf(ran.json(), name), status);
        QCOMPARE(ran.status, status == "failed" ? 1 : 0);
    }

    void aCorrectAgentPasses_data()
    {
        QTest::addColumn<std::string>("agent");
        QTest::addColumn<int>("skipped");
        for (const char* variants : {"", "traced", "traced reversed", "traced fail-hard",
                                     "traced minimax", "traced scaled"})
            QTest::addRow("program %s", variants) << treeAgent(m_kit, variants) << 1;
        QTest::newRow("the kit's example") << m_kit.python("alphabeta.py") << 1;
        QTest::newRow("program expectimax") << treeAgent(m_kit, "expectimax") << 0;
        for (const char* agent : {"minimax", "alphabeta", "alphabeta:cut_on_equal=false",
                                  "alphabeta:order=pessimal,table=true,deepening=true"})
            QTest::newRow(agent) << std::string(agent) << 1;
        QTest::newRow("expectimax") << std::string("expectimax") << 0;
    }

    void aCorrectAgentPasses()
    {
        QFETCH(std::string, agent);
        QFETCH(int, skipped);
        const Run ran = runAgent("trees --json", agent);
        QVERIFY2(ran.status == 0, (ran.out + ran.err).c_str());
        QCOMPARE(ran.json()["passed"].get<int>(), static_cast<int>(testTrees().size()) - skipped);
    }

    void aShallowSearchIsNotAccused()
    {
        const Json report = runAgent("trees --json", treeAgent(m_kit, "traced shallow")).json();
        QVERIFY(report["ok"] == true);
        QCOMPARE(statusOf(report, "leaf-side"), "skipped");
    }

    void anAgentThatNeedsABoardIsToldWhatToChange()
    {
        const Run ran = runAgent("trees", m_kit.deciding("boarder.py", "request.view['board']"));
        QCOMPARE(ran.status, 1);
        VERIFY_CONTAINS(ran.out, "KeyError");
        VERIFY_CONTAINS(ran.out, "A typed tree has no board");
    }

    void aSavedCaseFailsUntilTheAgentIsFixed()
    {
        const std::string faulty = treeAgent(m_kit, "traced near-cut");
        const QString folder = asQString(m_kit.path("cases"));
        const Json report = runAgent("trees --json --out " + folder, faulty).json();
        const QString check = "check " + folder + "/"
                              + asQString(report["findings"][0]["fault"].get<std::string>())
                              + ".json";
        QCOMPARE(runAgent(check, faulty).status, 1);
        QCOMPARE(runAgent(check, treeAgent(m_kit, "traced reversed")).status, 0);
        const std::string typed =
            "{\"game\": \"tree\", \"position\": {\"tree\": \"((3 5) (2 9))\"}}";
        QVERIFY(run("solve - --json", typed).json()["value"] == 3);
    }

    void aFrontierOpensOnlyIfTheProgramRepeatsItsSearch()
    {
        const auto program = [this](const char* variants) {
            return treeEntry(catalog())
                .agent(treeAgent(m_kit, variants))
                .approved(Program::noTimeLimitMs);
        };
        const Observation root = observeTree(TypedTree::figureOne());
        const Decision first = program("traced one-level").create()->decide(root, {true});
        const auto open = [&](const char* variants) {
            const Decision openable = withOpenableFrontiers(first, program(variants), root);
            const TreeTrace& tree = *lastSearchOf(openable);
            return tree.grafted(1, tree.openFrontier(1)({}));
        };
        const TreeTrace opened = open("traced one-level");
        QCOMPARE(opened.size(), 9);
        QCOMPARE(opened.pathTo(opened.bestLine().back()), (TreeTrace::Path{"B", "D", "D2"}));
        VERIFY_CONTAINS(refusalOf([&] { open("traced reversed"); }), "searched differently");
    }
};

QTEST_GUILESS_MAIN(TypedTreeTest)
#include "typed_tree_test.moc"
