#include "tests/app/command_runner.h"

#include <QProcess>
#include <QTemporaryDir>

#include <nlohmann/json.hpp>

using namespace glasstable;
using test::Run;
using test::run;

namespace {

/// Blue wins only by putting 9999 on cell 1, where it takes two cards.
std::string endgame(const std::string& expect = "{}")
{
    return R"({"game": "triad", "expect": )" + expect
           + R"(, "position": {"hands": [["1111", "9999"], ["1111"]],
        "board": [null, {"card": "2222", "owner": 1}, {"card": "2222", "owner": 1},
                  {"card": "2222", "owner": 1}, {"card": "2222", "owner": 1}, {"card": "2222", "owner": 0},
                  {"card": "2222", "owner": 0}, {"card": "2222", "owner": 0}, null]}})";
}

} // namespace

class CommandLineTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everySharedCaseGivesItsValue_data()
    {
        QTest::addColumn<int>("count");
        QTest::newRow("triad-values") << 204;
        QTest::newRow("capsa-moves") << 214;
        QTest::newRow("tolak-values") << 40;
        QTest::newRow("triad-ff8") << 208;
        QTest::newRow("triad-openings") << 20;
        QTest::newRow("triad-openings-same-plus") << 20;
    }

    void everySharedCaseGivesItsValue()
    {
        QFETCH(const int, count);
        const std::string file =
            test::sourcePath("tests/cases/") + QTest::currentDataTag() + ".jsonl";
        const Run check = run("check -", readTextFile(file));
        QCOMPARE(check.out, std::to_string(count) + " passed, 0 failed\n");
        QCOMPARE(check.status, 0);
    }

    void theArenaSeatsAgentsByRole()
    {
        const QString arena = "arena bang --games 8 --seed 1 --json ";
        const Json cast =
            run(arena + "--role Outlaw=bayes --role sheriff=blind --agent random --players 5")
                .json();
        QVERIFY(cast["games"] == 8 && cast["agents"].size() == 2
                && cast["agents"][0]["agent"] == "bayes");
        QVERIFY(cast["roles"][2]["role"] == "outlaw"
                && cast["roles"][2]["wins"] == cast["agents"][0]["wins"]);
        QVERIFY(cast["roles"][1]["agent"] == "random");

        const Json rotated = run(arena + "--agent bayes --agent random --players 4").json();
        QVERIFY(rotated["agents"].size() == 4 && rotated["agents"][0]["roles"].size() == 3
                && rotated["roles"][0]["agent"].is_null());
        VERIFY_CONTAINS(run(arena + "--role sherif=bayes").err, "sheriff");
        VERIFY_CONTAINS(run(arena + "--role sheriff").err, "ROLE=AGENT");
        VERIFY_CONTAINS(run(arena + "--role sheriff=human").err, "human");
        VERIFY_CONTAINS(run(arena + "--role deputy=bayes --players 4").err, "no Deputy");
        VERIFY_CONTAINS(run(arena).err, "--agent");
        VERIFY_CONTAINS(run("arena capsa --games 4 --role sheriff=plain").err, "no roles");
    }

    void theBangPaperPrintsItsTablesRoundByRound()
    {
        const Run paper = run("paper bang --games 5 --seed 1");
        for (const char* part :
             {"4 players, the Sheriff's chromosomes. At the start",
              "7 players, the Sheriff's chromosomes. After round 2", "Commonest role"})
            VERIFY_CONTAINS(paper.out, part);
        const Json tables = run("paper bang --games 5 --seed 1 --json").json()["tables"];
        QVERIFY(tables[0]["columns"].size() == 6 && tables[0]["rows"].size() == 3);
    }

    void cardGamesGiveTheirTraces()
    {
        const std::string kartu =
            R"({"game": "kartu100", "seat": 1, "position": {"total": 95, "players": 2, "hand": ["9H", "7C"]}})";
        const Json greedy = run("decide - --agent hard --trace --json", kartu).json();
        QVERIFY(greedy["move"] == "7C>0" && greedy["traces"][0]["kind"] == "candidates");
        QVERIFY(greedy["traces"][0]["rules"][0]["verdicts"][0]["fate"] == "infeasible");
        VERIFY_CONTAINS(run("decide - --agent hard --trace", kartu).out, "it makes 104");

        const std::string capsa = R"({"game": "capsa", "position": {"hand": ["3D", "3S", "9H"]}})";
        const Json evolved =
            run("decide - --agent genetic:generations=2 --trace --json", capsa).json();
        QVERIFY(evolved["move"] == "3D 3S" && evolved["traces"][0]["kind"] == "population");
        QCOMPARE(evolved["traces"][0]["steps"].size(), 13U);
        VERIFY_CONTAINS(run("decide - --agent easy --trace", capsa).out, "Generation 10: best 8");
        VERIFY_CONTAINS(run("solve -", capsa).err, "has no exact solver");
        QVERIFY(run("list capsa --json").json()["presets"]["paper"]["triples"] == false);
    }

    void paperComparesEachPrintedFigureWithAMeasuredOne()
    {
        const Json tolak = run("paper tolak --games 20 --seed 1 --json").json();
        for (int figure = 0; figure < 7; ++figure)
            QVERIFY(tolak["findings"][figure]["printed"] == tolak["findings"][figure]["measured"]);
        const Json& table = tolak["findings"][7];
        QVERIFY(table["low"] < table["measured"] && table["measured"] < table["high"]);
        const QString all = test::asQString(run("paper --games 4 --seed 1").out);
        QCOMPARE(all.count("95% interval"), 5);
        QCOMPARE(all.count("experiment cannot be repeated") + all.count("nothing to repeat"), 5);
    }

    void aGameWithoutAnOptionalPartSaysSo()
    {
        const std::string game = R"({"game": "tictactoe", "position": {"board": "........."}})";
        VERIFY_CONTAINS(run("paper tictactoe").err, "no paper");
        QCOMPARE(run("solve -", game).status, 2);
        const std::string played = run("play tictactoe --agent easy --agent hard --out -").out;
        VERIFY_CONTAINS(run("review -", played.substr(played.find('{'))).err, "cannot be reviewed");
    }

    void listDescribesOptionsAndAgents()
    {
        const Json game = run("list triad --json").json();
        QVERIFY(game["game"] == "triad");
        QVERIFY(game["rules"][0]["name"] == "open" && game["rules"][0]["default"] == true);
        QVERIFY(game["agents"][2]["parameters"][0]["max"] == 9);
        VERIFY_CONTAINS(run("list").out, "order=natural");
    }

    void movesAndSolve()
    {
        QCOMPARE(run("moves - --json", endgame()).out,
                 "{\"moves\":[\"1111@1\",\"9999@1\",\"1111@9\",\"9999@9\"]}\n");
        const Json solved = run("--json solve -", endgame()).json();
        QVERIFY(solved["value"] == 4 && solved["move"] == "9999@1" && solved["nodes"] > 0);
    }

    void decideGivesAFlatTreeWithNoValueOnPrunedNodes()
    {
        const std::string opening = R"({"game": "triad", "position": {}})";
        const Json answer = run("decide - --agent alphabeta --trace --json", opening).json();
        const Json& tree = answer["traces"][0];
        QVERIFY(tree["kind"] == "tree" && tree["visited"] == answer["nodes"]);
        int pruned = 0;
        for (const Json& node : tree["nodes"]) {
            pruned += node["type"] == "pruned";
            QCOMPARE(node.contains("value"), node["type"] != "pruned");
        }
        QVERIFY(pruned > 0);
        const Json plain = run("decide --agent alphabeta - --json", opening).json();
        QVERIFY(plain["move"] == answer["move"] && plain["traces"].empty());
        VERIFY_CONTAINS(run("decide - --agent alphabeta --trace", opening).out, "cut as beta");
    }

    void checkFailsWithTheReason()
    {
        QCOMPARE(run("check -", endgame(R"({"value": 4, "move": ["1111@9", "9999@1"]})")).status,
                 0);
        const Run wrong =
            run("check -", endgame(R"({"value": 2, "move": "1111@9", "moves": ["1111@1"]})"));
        QCOMPARE(wrong.status, 1);
        for (const char* fault : {"Expected the value 2, but the solver finds 4",
                                  "the best move is 9999@1", "the case does not list them"})
            VERIFY_CONTAINS(wrong.out, fault);

        QCOMPARE(run("check - --agent alphabeta", endgame(R"({"value": 4})")).status, 0);
        VERIFY_CONTAINS(run("check - --agent solver", endgame(R"({"move": "1111@9"})")).out,
                        "the agent plays 9999@1");
        QVERIFY(run("check - --json", endgame(R"({"value": 0})")).json()["ok"] == false);
    }

    void playSavesWhatReplayReads()
    {
        const QTemporaryDir folder;
        const QString play =
            "play triad --agent alphabeta --agent random --rule same=true --seed 3 --json";
        const Run played = run(play + " --out \"" + folder.filePath("Ayu's first game") + "\"");
        QCOMPARE(played.json()["moves"].size(), 9U);
        QCOMPARE(played.json()["scores"][0].get<int>() + played.json()["scores"][1].get<int>(), 10);
        QCOMPARE(run(play).out, played.out);
        QCOMPARE(run("replay --json \"" + folder.filePath("Ayu's first game") + "\"").out,
                 played.out);
    }

    void aPersonCanPlayByTyping()
    {
        const QString seats = "play triad --seed 3 --json --agent random --agent ";
        const Json moves = run(seats + "alphabeta").json()["moves"];
        const Seat starter = test::triadGame({}, {}, 3).state().actor().value();
        std::string typed = "nonsense\n";
        for (std::size_t ply = starter == 1 ? 0 : 1; ply < moves.size(); ply += 2)
            typed += moves[ply].get<std::string>() + "\n";

        const Run played = run(seats + "human", typed);
        QVERIFY(played.json()["moves"] == moves);
        VERIFY_CONTAINS(played.err, "\"nonsense\" is not a move");
        VERIFY_CONTAINS(run(seats + "human").err, "The input ended while Red was to move");
    }

    void arenaGivesTheDocumentedFields()
    {
        const QString arena =
            "arena triad --agent random --agent alphabeta:depth=2 --games 41 --seed 1 --json";
        const Json result = run(arena + " --jobs 2").json();
        QVERIFY(result["games"] == 42 && result["capped"] == 0);
        const Json& second = result["agents"][1];
        QVERIFY(second["agent"] == "alphabeta:depth=2" && second["forfeits"] == 0);
        QCOMPARE(second["score"].get<double>(),
                 (second["wins"].get<int>() + second["draws"].get<int>() / 2.0) / 42);
        QVERIFY(second["low"] < second["score"] && second["score"] < second["high"]);
        QVERIFY(run(arena + " --jobs 1").json() == result);
    }

    void decideSearchesATypedTree()
    {
        const Json answer =
            run("decide --tree \"max(chance(0.25*8 0.75*min(1 2)) 2.5)\" --agent expectimax --json")
                .json();
        QVERIFY(answer["value"] == 2.75 && answer["move"] == "B" && answer["nodes"] == 7);
        QVERIFY(run("decide --tree \"min(-inf 3)\" --agent minimax --json").json()["value"]
                == "-inf");
    }

    void badInputExitsWithTwo_data()
    {
        QTest::addColumn<QString>("message");
        const auto row = [](const char* command, const char* message) {
            QTest::newRow(command) << message;
        };
        row("slove -", "Did you mean \"solve\"?");
        row("solve", "CASES is required");
        row("solve no-such-file", "no-such-file: The file cannot be read");
        row("solve - --depth 3", "--depth");
        row("check -", "no \"expect\"");
        row("replay -", "not a Glasstable game file");
        row("decide - --agent human", "needs an agent, not a human");
        row("decide - --agent random --agent random", "give --agent once");
        row("decide --agent random", "either files of cases or --tree");
        row("decide --tree chance(1,2) --agent alphabeta", "Use expectimax");
        row("play chess --agent random", "no game \"chess\"");
        row("play triad --agent random", "needs 2 players, not 1");
        row("play triad --agent random --agent random --seed -1", "A seed is a whole number");
        row("play triad --agent random --agent random --rule sam=true", "Did you mean \"same\"?");
        row("arena triad --agent random --agent random --games 0", "--games must be");
        row("arena triad --agent random --agent human --games 2", "needs an agent, not a human");
        row("arena triad --agent random --agent random --games 2 --rule min_level=5 --rule "
            "max_level=4",
            "above the highest");
    }

    void badInputExitsWithTwo()
    {
        QFETCH(const QString, message);
        const Run refused = run(QTest::currentDataTag(), endgame());
        QCOMPARE(refused.status, 2);
        QCOMPARE(refused.out, "");
        VERIFY_CONTAINS(refused.err, message);
    }
};

QTEST_APPLESS_MAIN(CommandLineTest)
#include "command_line_test.moc"
