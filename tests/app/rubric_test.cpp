#include "ai/teaching/assignments.h"
#include "app/grading/fingerprint.h"
#include "tests/app/class_folder.h"

using namespace glasstable;
using namespace glasstable::test;

namespace {

/// An assignment's skeleton, with each TODO replaced by the next of these bodies.
std::string solved(const char* assignment, const std::vector<std::string>& bodies)
{
    std::string source = assignmentFiles(assignment).at(1).second;
    for (const std::string& body : bodies) {
        const std::size_t at = source.find("raise NotImplementedError");
        source.replace(at, source.find('\n', at) - at, body);
    }
    return source;
}

const std::string evaluation =
    "return (sum(1 if c['owner'] == seat else -1 for c in state.view['board'] if c)"
    " + len(state.view['hands'][seat]) - len(state.view['hands'][1 - seat]))";

std::string alphaBeta(const std::string& cutsWhen)
{
    return solved(
        "alphabeta",
        {evaluation,
         "if depth == 0 or state.actor is None: return evaluate(state, seat), None\n"
         "    sign, best, choice = (1 if state.actor == seat else -1), None, None\n"
         "    for move in state.moves:\n"
         "        value = search(state.apply(move), seat, depth - 1, alpha, beta)[0]\n"
         "        if best is None or sign * value > sign * best: best, choice = value, move\n"
         "        if sign > 0: alpha = max(alpha, best)\n"
         "        else: beta = min(beta, best)\n"
         "        if "
             + cutsWhen
             + ": break\n"
               "    return best, choice"});
}

std::string solutionOf(std::string_view assignment)
{
    if (assignment == "alphabeta")
        return alphaBeta("alpha >= beta");
    if (assignment == "minimax")
        return solved("minimax",
                      {evaluation,
                       "if depth == 0 or state.actor is None: return evaluate(state, seat), None\n"
                       "    return (max if state.actor == seat else min)((search(state.apply(move),"
                       " seat, depth - 1)[0], move) for move in state.moves)"});
    return solved(
        "mcts", {"import math\n"
                 "    while root.children and not root.untried:\n"
                 "        root = max(root.children, key=lambda c: c.wins / c.visits"
                 " + math.sqrt(2 * math.log(c.parent.visits) / c.visits))\n"
                 "    return root",
                 "if not node.untried: return node\n"
                 "    move = node.untried.pop(rng.randrange(len(node.untried)))\n"
                 "    node.children.append(Node(node.state.apply(move), node, move))\n"
                 "    return node.children[-1]",
                 "while leaf:\n"
                 "        leaf.visits += 1\n"
                 "        if leaf.parent: leaf.wins += REWARDS[results[leaf.parent.state.actor]]\n"
                 "        leaf = leaf.parent"});
}

/// The sheet for tic-tac-toe, whose small trees keep the audit quick.
std::string quickSheet(const ClassFolder& folder, const std::string& options)
{
    const Run graded = run(folder.command(
        "tictactoe", "--agent random --games 2 --seed 1 --time-limit 0 --out - " + options));
    return graded.out.empty() ? "submission,status\n," + graded.err : graded.out;
}

std::string forTicTacToe(std::string source)
{
    return source.replace(source.find(evaluation), evaluation.size(),
                          "return {'win': 1, 'draw': 0, 'loss': -1}[state.results[seat]] "
                          "if state.results else 0");
}

} // namespace

class RubricTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void anAssignmentHasTestsAndNoSolution()
    {
        for (const std::string_view name : assignmentNames) {
            const ClassFolder folder;
            const std::string work = folder.path("class/ayu");
            const Run written =
                run(asQString("starter " + work + " --json --assignment " + std::string(name)));
            QCOMPARE(written.json()["files"].dump(),
                     Json({"README.md", "my_agent.py", "tests.jsonl", "glasstable.py", "traces.py"})
                         .dump());
            VERIFY_CONTAINS(readTextFile(work + "/glasstable.py"), "HOST = \"glasstable-cli\"");
            QCOMPARE(columnsOf(folder.sheet(), {"status", "mark"}), "not run|");
            VERIFY_CONTAINS(folder.sheet(), "unchanged");

            // The first two tests are enough to show that the skeleton fails and can be completed.
            const std::string all = readTextFile(work + "/tests.jsonl");
            const std::string tests = all.substr(0, all.find('\n', all.find('\n') + 1));
            const QString check = asQString("check - --failures " + folder.path("failures")
                                            + " --agent \"exec:python3 " + work + "/my_agent.py\"");
            QCOMPARE(run(check, tests).status, 1);
            folder.submit("ayu/my_agent.py", solutionOf(name));
            const Run checked = run(check, tests);
            QVERIFY2(checked.status == 0, checked.out.c_str());
        }
        VERIFY_CONTAINS(run("starter nowhere --assignment alpha").err, "no assignment");
    }

    void theAlgorithmCounts()
    {
        const ClassFolder folder;
        folder.submit("a-prunes.py", forTicTacToe(alphaBeta("alpha >= beta")));
        folder.submit("b-never-prunes.py", forTicTacToe(alphaBeta("False")));
        folder.submit("c-no-trace.py");
        const std::string sheet = quickSheet(folder, "--weights audit=3,trees=1");
        QCOMPARE(columnsOf(sheet, {"audit"}), "100.0\n50.0\n0.0");
        VERIFY_CONTAINS(columnsOf(sheet, {"trees", "mark"}), "100.0|100.0\n100.0|62.5\n");
        VERIFY_CONTAINS(sheet, "never prunes");
        VERIFY_CONTAINS(sheet, "sent no trace");
        VERIFY_CONTAINS(sheet, "program,seed,audit,trees,algorithm,identical_to,mark");
    }

    void aRemarkBeginsWithTheCause()
    {
        const ClassFolder folder;
        folder.submit("ayu.py", "from glasstable import run\n"
                                "run(lambda r: r.moves[{False: 0}['tree' in r.view]])\n");
        folder.submit("budi.py", "from glasstable import run\ndef decide(r)\nrun(decide)\n");
        folder.submit("citra.py");
        const std::string sheet = quickSheet(folder, "--trees");
        QCOMPARE(columnsOf(sheet, {"status"}), "marked\nfaulty\nmarked");
        const QStringList remarks = asQString(columnsOf(sheet, {"remark"})).split('\n');
        QCOMPARE(remarks.size(), 3);
        QVERIFY(remarks[0].startsWith("The agent cannot play typed trees"));
        QVERIFY(remarks[0].contains("KeyError") && !remarks[0].contains("min-node"));
        QVERIFY(remarks[1].startsWith("The agent crashed."));
        QVERIFY(remarks[1].contains("/budi.py") && !remarks[1].contains("typed tree"));
        QVERIFY(remarks[2].startsWith("The search was wrong"));
    }

    void theAuditLooksForTheAlgorithmThatWasSet()
    {
        const ClassFolder folder;
        folder.submit("ayu.py", forTicTacToe(solutionOf("minimax")));
        QCOMPARE(columnsOf(quickSheet(folder, "--algorithm minimax"), {"audit"}), "100.0");
        QCOMPARE(columnsOf(quickSheet(folder, "--algorithm mcts"), {"audit"}), "0.0");
    }

    void theKitsSolutionIsWithheld()
    {
        const ClassFolder folder;
        folder.submit("ayu.py",
                      "from glasstable import run\nfrom alphabeta import decide\nrun(decide)\n");
        const std::string sheet = folder.sheet("--trees");
        QCOMPARE(columnsOf(sheet, {"status", "mark"}), "faulty|0.0");
        VERIFY_CONTAINS(sheet, "finished examples of the starter kit: alphabeta.py");
    }

    void withoutWeightsTheMarkIsTheScore()
    {
        const ClassFolder folder;
        folder.submit("ayu.py");
        const std::string sheet = quickSheet(folder, "");
        QCOMPARE(columnsOf(sheet, {"mark", "audit", "trees"}), columnsOf(sheet, {"score"}) + "||");
    }

    void wrongWeightsAreRefused()
    {
        const ClassFolder folder;
        folder.submit("ayu.py");
        for (const auto& [options, message] : {std::pair("--weights audit=-1", "not a weight"),
                                               {"--weights audit=nan", "not a weight"},
                                               {"--weights games=0,5", "not a weight"},
                                               {"--weights tree=1", "trees"},
                                               {"--weights games=0", "No part"},
                                               {"--weights games=1,games=2", "twice"},
                                               {"--weights cases=1,games=1", "--cases"},
                                               {"--algorithm mcts --trees", "exact values"},
                                               {"--algorithm mcts --weights games=1", "audit"},
                                               {"--audit --weights games=1", "--audit"}})
            VERIFY_CONTAINS(
                run(folder.command("triad", std::string("--agent random --out - ") + options)).err,
                message);
    }

    void identicalSubmissionsAreFlagged()
    {
        const ClassFolder folder;
        folder.submit("ayu.py");
        folder.submit("budi/main.py",
                      "'''Mine.'''\r\nfrom glasstable import run # it's the kit\r\n\r\n"
                      "run( lambda request:\r\n  request.moves[0] )");
        folder.submit("budi/glasstable.py", readTextFile(folder.path("glasstable.py")));
        folder.submit("budi/greedy.py", readTextFile(folder.path("greedy.py")));
        folder.submit("citra.py",
                      "from glasstable import run\nrun(lambda request: request.moves[-1])\n");
        const std::string sheet = folder.sheet("--jobs 3");
        QCOMPARE(columnsOf(sheet, {"submission", "identical_to"}),
                 "ayu.py|budi\nbudi|ayu.py\ncitra.py|");
        QCOMPARE(folder.sheet("--jobs 1"), sheet);
    }

    void stringsAreNotComments()
    {
        QCOMPARE(bareCode("x = '# a' # b\ny = 'it\\'s'\n"), "x='# a'y='it\\'s'");
        QCOMPARE(bareCode("def f():\n    '''It's\n    # here'''\n    return [\n'a'\n]"),
                 "deff():return['a']");
        QCOMPARE(bareCode("x = 1 + \\\n    2 + 'open\\"), "x=1+2+'open\\");
    }
};

QTEST_GUILESS_MAIN(RubricTest)
#include "rubric_test.moc"
