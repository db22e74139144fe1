#include "ai/evaluation/audit/audit.h"
#include "ai/evaluation/debug/program_frontier.h"
#include "ai/trace/kinds/trace_export.h"
#include "ai/trace/mcts/mcts_trace.h"
#include "ai/trace/population/population_narrator.h"
#include "ai/trace/tree/tree_narrator.h"
#include "core/base/strings.h"
#include "tests/app/command_runner.h"
#include "tests/support/agent_kit.h"

#include <QDir>

using namespace glasstable;
using namespace glasstable::test;

namespace {

std::string sourceFile(const std::string& path)
{
    return qEnvironmentVariable("GLASSTABLE_SOURCE_DIR", ".").toStdString() + "/" + path;
}

AgentSpec agentOf(const std::string& game, const std::string& spec)
{
    return catalog().find(game).agent(spec).approved(Program::noTimeLimitMs);
}

std::string faultsIn(const AuditReport& report)
{
    std::vector<std::string> names;
    names.reserve(report.findings.size());
    for (const AuditFinding& finding : report.findings)
        names.push_back(finding.fault);
    return join(names, " ");
}

double cellOf(const AuditFinding& finding, int row, int column)
{
    return std::stod(finding.choices.rows.at(row).at(column).english());
}

} // namespace

/// Checking agents against their own algorithms.
class AuditTest : public QObject {
    Q_OBJECT

    AgentKit m_kit;
    std::string m_middle;

    /// Runs the command with no time limit, so that a busy machine fails no test.
    static Run runWith(const std::string& command, const std::string& agent)
    {
        return run(asQString(command + " --time-limit 0 --agent \"" + agent + "\""));
    }

    Decision decideInMiddle(const std::string& agent) const
    {
        return agentOf("triad", agent).create()->decide(middle(), {.tracing = true});
    }

    Observation middle() const
    {
        return readCases(readTextFile(m_middle), m_middle, catalog()).front().observation();
    }

    /// Writes a line of variants.jsonl as a script, and returns its agent.
    std::string variant(const Json& line) const
    {
        const std::string command = line["agent"];
        const std::string file = command.substr(0, command.find(' '));
        QString source = asQString(readTextFile(m_kit.path(file)));
        for (const Json& edit : line.value("edits", Json::array())) {
            const QString sound = asQString(edit[0].get<std::string>());
            if (source.count(sound) != 1)
                qFatal("The agent has changed: %s", qPrintable(sound));
            source.replace(sound, asQString(edit[1].get<std::string>()));
        }
        m_kit.write("variant.py", source.toStdString());
        return m_kit.python("variant.py") + command.substr(file.size());
    }

    AuditReport auditOfUct(const char* sound, const char* faulty) const
    {
        const Json edits = Json::array({Json::array({sound, faulty})});
        const AgentSpec agent =
            agentOf("tictactoe", variant({{"agent", "uct.py"}, {"edits", edits}}));
        return runAudit({Setup::parse(catalog().find("tictactoe"), {}, {}, 1), agent, 2, {}, false},
                        {});
    }

private Q_SLOTS:
    void initTestCase()
    {
        qputenv("XDG_DATA_HOME", m_kit.path("data").c_str());
        const QDir agents(asQString(sourceFile("tests/cases/agents")));
        for (const QFileInfo& file : agents.entryInfoList({"*.py"}))
            m_kit.write(file.fileName().toStdString(), readTextFile(file.filePath().toStdString()));
        m_middle = m_kit.write("middle.json",
                               caseOf(triadPosition("", triadMiddle), Observers::all()).dump());
    }

    /// Each line is a correct agent, or one with a planted fault. The lines that are marked as
    /// quick get a short audit. Set GLASSTABLE_FULL_AUDITS to give every line a default one.
    void eachFaultIsNamedAndNoCorrectAgentIsAccused_data()
    {
        QTest::addColumn<std::string>("text");
        const std::string lines = readTextFile(sourceFile("tests/cases/agents/variants.jsonl"));
        for (const std::string_view text : split(trimmed(lines), '\n')) {
            const Json line = Json::parse(text);
            if (line.contains("quick") || qEnvironmentVariableIsSet("GLASSTABLE_FULL_AUDITS"))
                QTest::newRow(line["name"].get<std::string>().c_str()) << std::string(text);
        }
    }

    void eachFaultIsNamedAndNoCorrectAgentIsAccused()
    {
        QFETCH(std::string, text);
        const Json line = Json::parse(text);
        const std::string game = line["game"];
        const auto rules = line.value("rules", std::vector<std::string>());
        AuditPlan plan{Setup::parse(catalog().find(game), rules, {}, 1),
                       agentOf(game, variant(line))};
        if (!qEnvironmentVariableIsSet("GLASSTABLE_FULL_AUDITS")) {
            plan.shrinks = false;
            plan.games = line["fault"].is_null() ? 1 : 2;
            if (game == "triad") {
                plan.games = 0;
                plan.cases = readCases(readTextFile(m_middle), m_middle, catalog());
            }
        }
        const AuditReport report = runAudit(plan, {});
        QVERIFY(report.decisions > 0);
        if (line["fault"].is_null()) {
            QCOMPARE(faultsIn(report), "");
            return;
        }
        QVERIFY(!report.isOk());
        QCOMPARE(report.findings.front().fault, line["fault"].get<std::string>());
        if (line.contains("says")) {
            QCOMPARE(report.findings.size(), 1U);
            VERIFY_CONTAINS(report.findings.front().text.english(),
                            asQString(line["says"].get<std::string>()));
        }
    }

    void aSearchThatReturnsNoMoveIsStillChecked()
    {
        m_kit.write("none.py", R"(from glasstable import run
from traces import traced
@traced
def search(state, me, depth):
    if depth == 0:
        return sum(cell["owner"] == me for cell in state.view["board"] if cell) - 20, None
    sign = 1 if state.actor == me else -1
    best, best_move = 0, None
    for move in state.moves:
        value, _ = search(state.apply(move), me, depth - 1)
        if sign * value > sign * best:
            best, best_move = value, move
    return best, best_move
run(lambda request: search(request.sample(), request.seat, 2)[1])
)");
        const Json findings =
            runWith("audit triad --json --cases " + m_middle, m_kit.python("none.py"))
                .json()["findings"];
        QCOMPARE(findings.size(), 2U);
        VERIFY_CONTAINS(findings[0]["text"].get<std::string>(), "None in Python");
        QCOMPARE(findings[1]["fault"].get<std::string>(), "wrong-value");
    }

    void wrongBoundsAreNotAlsoBlamedOnTheValues()
    {
        const std::string search = R"(import math
from glasstable import run
from traces import traced
@traced
def negamax(state, seat, depth, alpha, beta):
    if "tree" in state.view and state.actor is None:
        return float(state.view["values"][seat]), None
    if depth == 0 or state.actor is None:
        owned = sum(cell["owner"] == seat for cell in state.view["board"] if cell)
        return 2 * (owned + len(state.view["hands"][seat])) - 10, None
    best, best_move = %1, None
    for move in state.moves:
        value = -negamax(state.apply(move), 1 - seat, depth - 1, %2)[0]
        if value > best:
            best, best_move = value, move
        alpha = max(alpha, best)
        if alpha >= beta:
            break
    return best, best_move
run(lambda request: negamax(request.sample(), request.seat, 3, -math.inf, math.inf)[1])
)";
        m_kit.write("bounds.py", asQString(search).arg("-math.inf", "-alpha, -beta").toStdString());
        const AuditReport report = runAudit({Setup::parse(catalog().find("triad"), {}, {}, 1),
                                             agentOf("triad", m_kit.python("bounds.py")),
                                             20,
                                             {},
                                             false},
                                            {});
        QCOMPARE(faultsIn(report), "wrong-bounds");
        QCOMPARE(report.recognised.front().english(), "alpha-beta");

        m_kit.write("zero.py", asQString(search).arg("0", "-beta, -alpha").toStdString());
        const std::string onTrees = runWith("trees", m_kit.python("zero.py")).out;
        VERIFY_CONTAINS(onTrees, "the best value starts at 0");
        QVERIFY(onTrees.find("has no board") == std::string::npos);
    }

    void anEvaluationThatIgnoresTheWinnerIsNotSaidToFavourTheOtherSide()
    {
        m_kit.write("level.py", R"(from glasstable import run
from traces import traced
@traced
def search(state, me, depth):
    if depth == 0 or state.actor is None:
        return 0, None
    choose = max if state.actor == me else min
    return choose((search(state.apply(move), me, depth - 1)[0], move) for move in state.moves)
run(lambda request: search(request.sample(), request.seat, 3)[1])
)");
        VERIFY_CONTAINS(runWith("audit tictactoe --seed 1 --games 8", m_kit.python("level.py")).out,
                        "The evaluation scores a win and a loss alike (wrong-side)");
    }

    void anAgentWithNoTraceIsToldHowToRecordOne()
    {
        const std::string agent = m_kit.deciding("plain.py", "return request.moves[0]");
        VERIFY_CONTAINS(runWith("audit triad --cases " + m_middle, agent).out, "put @traced above");
    }

    void noBuiltInAgentIsAccused_data()
    {
        QTest::addColumn<std::string>("game");
        QTest::addColumn<std::string>("agent");
        const std::vector<std::pair<std::string, std::string>> agents{
            {"triad", "alphabeta:depth=2,ties=random"},
            {"triad", "minimax:depth=2"},
            {"triad", "mcts:playouts=100"},
            {"tictactoe", "alphabeta:depth=6,table=true,deepening=true"},
            {"tictactoe", "mcts:playouts=100"},
            {"kartu100", "expectimax:depth=2"},
            {"capsa", "genetic:generations=4"}};
        for (const auto& [game, agent] : agents)
            QTest::addRow("%s %s", game.c_str(), agent.c_str()) << game << agent;
    }

    void noBuiltInAgentIsAccused()
    {
        QFETCH(std::string, game);
        QFETCH(std::string, agent);
        const AuditReport report =
            runAudit({Setup::parse(catalog().find(game), {}, {}, 1), agentOf(game, agent), 2}, {});
        QCOMPARE(faultsIn(report), "");
        QVERIFY(report.decisions > 0);
    }

    void theManualsBugIsShrunkToATestThatOnlyTheCorrectedAgentPasses()
    {
        const QString manual = asQString(readTextFile(sourceFile("docs/agents.md")));
        QString source = manual.section("```python\n", 2, 2).section("```", 0, 0);
        m_kit.write("manual.py", source.toStdString());
        const std::string agent = m_kit.python("manual.py");
        const Run audited =
            runWith("audit triad --games 2 --seed 1 --json --out " + m_kit.path("kept"), agent);
        QCOMPARE(audited.status, 1);
        const Json finding = audited.json()["findings"].at(0);
        QCOMPARE(finding["fault"].get<std::string>(), "tied-bound");
        QCOMPARE(finding["path"].size(), 1U);
        VERIFY_CONTAINS(
            finding["text"].get<std::string>(),
            asQString(
                triadEntry().game->describe(finding["path"][0].get<std::string>()).english()));
        QVERIFY(std::ranges::count(finding["case"]["position"]["board"], Json()) <= 3);

        const std::string kept = m_kit.path("kept/tied-bound.json");
        VERIFY_CONTAINS(runWith("check " + kept, agent).out, "only a bound");
        QCOMPARE(run(asQString("check " + kept)).status, 2);
        m_kit.write("manual.py", source.replace("value >= best", "value > best").toStdString());
        QCOMPARE(runWith("check " + kept, agent).out, "1 passed, 0 failed\n");
        const Run clean = runWith("audit triad --cases " + kept + " " + m_middle, agent);
        VERIFY_CONTAINS(clean.out, "Decisions checked: 2");
        VERIFY_CONTAINS(clean.out, "fail-soft alpha-beta");
        QCOMPARE(clean.status, 0);
    }

    void anAuditReportsProgressAndCanBeCancelled()
    {
        std::stop_source stop;
        std::vector<int> done;
        AuditPlan plan{Setup::parse(triadEntry(), {}, {}, 1), agentOf("triad", "greedy")};
        plan.onProgress = [&](const AuditProgress& progress) {
            done.push_back(progress.done);
            if (progress.done == 2)
                stop.request_stop();
        };
        QVERIFY_THROWS_EXCEPTION(Cancelled, runAudit(plan, {.stop = stop.get_token()}));
        QCOMPARE(done, (std::vector{0, 1, 2}));
    }

    void aStoppedAuditKeepsItsFindings()
    {
        const std::string faulty = m_kit.planted("if beta <= alpha", "if beta <= alpha + 2");
        std::stop_source stop;
        AuditPlan plan{Setup::parse(triadEntry(), {}, {}, 1), agentOf("triad", faulty), 20,
                       readCases(readTextFile(m_middle), m_middle, catalog())};
        std::vector<std::string> lines;
        plan.onProgress = [&](const AuditProgress& progress) {
            lines.push_back(progress.inWords().english());
            if (progress.stage == AuditProgress::Stage::Games)
                stop.request_stop();
        };
        AuditReport report;
        try {
            runAudit(plan, {.stop = stop.get_token()});
        } catch (const AuditStopped& stopped) {
            report = stopped.report();
        }
        QCOMPARE(join(lines, "; "), "Positions checked: 0 of 1; Games checked: 0 of 20");
        QCOMPARE(faultsIn(report), "wrong-cut");
        QVERIFY(report.isPartial && report.findings.front().testCase);
    }

    void rewardsForTheWrongSeatAreShownInNumbers()
    {
        const AuditReport report =
            auditOfUct("results[node.parent.state.actor]", "results[request.seat]");
        QCOMPARE(faultsIn(report), "wrong-reward");
        const AuditFinding& finding = report.findings.front();
        VERIFY_CONTAINS(finding.text.english(), "gains 0.00 from a playout that");
        VERIFY_CONTAINS(finding.text.english(), "and 1.00 from one that");
        // The selected move has the higher mean, and the higher share of lost playouts.
        QVERIFY(cellOf(finding, 0, 3) > cellOf(finding, 1, 3));
        QVERIFY(cellOf(finding, 0, 5) / cellOf(finding, 0, 1)
                > cellOf(finding, 1, 5) / cellOf(finding, 1, 1));
        QCOMPARE(std::ranges::count(finding.treeAtFault->steps.at(0).tree, true,
                                    &MctsTrace::Node::isOnPath),
                 std::ssize(finding.path) + 1);
        QCOMPARE(Text::list(report.recognised).english(), "Monte Carlo tree search");
    }

    void aWrongSelectionIsShownWithTheFormulaAndTheScores()
    {
        const AuditReport report = auditOfUct("math.log(self.parent.visits)", "self.parent.visits");
        QCOMPARE(faultsIn(report), "wrong-selection");
        const AuditFinding& finding = report.findings.front();
        VERIFY_CONTAINS(finding.text.english(), "w / n + c × √(ln N / n)");
        QVERIFY(cellOf(finding, 0, 5) < cellOf(finding, 1, 5));
        for (const int row : {0, 1}) {
            QVERIFY(std::abs(cellOf(finding, row, 3) + cellOf(finding, row, 4)
                             - cellOf(finding, row, 5))
                    < 2e-3);
            VERIFY_CONTAINS(finding.text.english(),
                            asQString("= " + finding.choices.rows[row][5].english()));
        }
        QCOMPARE(Text::list(report.recognised).english(), "Monte Carlo tree search");
    }

    void aLostEliteIsNotCalledElitism()
    {
        const std::string agent = m_kit.write("unfit.py", R"(
from glasstable import Answer, run
from traces import Population, Row
def decide(request):
    trace, move = Population(["fitness"], "", 0), request.moves[0]
    row = lambda gene, **origin: Row(genes=[str(gene)], terms=[gene], move=move, **origin)
    trace.step(0, "start", [row(9), row(1)])
    trace.step(1, "elitism", [row(1, elite=1), row(1, parent=1)])
    return Answer(move, [trace])
run(decide)
)");
        const Decision decision = decideInMiddle("exec:python3 " + agent);
        const AuditReport report = auditDecision(middle(), decision);
        QCOMPARE(faultsIn(report), "lost-elite");
        QCOMPARE(Text::list(report.recognised).english(), "a genetic algorithm");
        const auto& trace = dynamic_cast<const PopulationTrace&>(*decision.traces.at(0));
        VERIFY_CONTAINS(PopulationNarrator(trace).step(1).english(), "in this run it does not");
    }

    void aBoundThatAProgramDidNotRecordIsNotCalledItsOwn()
    {
        const Decision decision = decideInMiddle(m_kit.planted("beta = min(beta, best)", "pass"));
        const auto& tree = dynamic_cast<const TreeTrace&>(*decision.traces.at(0));
        VERIFY_CONTAINS(TreeNarrator(tree).step({TreeWalk::Step::Kind::Weigh, 2}).english(),
                        "So β should fall to");
        // The root starts with an open window, whatever α should have become.
        VERIFY_CONTAINS(std::string(split(toCsv(tree, {}, false), '\n').at(1)), "−∞,∞");
    }

    void aProgramsMovesAreDrawnAsTheBuiltInSearchDrawsThem()
    {
        const Decision decision = decideInMiddle(m_kit.python("negamax.py"));
        const MoveName& move = dynamic_cast<const TreeTrace&>(*decision.traces.at(0)).moveTo(1);
        QCOMPARE(move.tile.value().cell, move.notation.back() - '1');
    }

    void negamaxIsShownWithValuesForMax()
    {
        VERIFY_CONTAINS(run(asQString("compare " + m_middle + " --agent \""
                                      + m_kit.python("negamax.py") + "\" --agent alphabeta"))
                            .out,
                        "Their traces agree.");
    }

    void theBestLineStartsWithTheMoveThatWasPlayed()
    {
        const Decision decision = decideInMiddle(m_kit.python("own_rules.py ties"));
        QCOMPARE(decision.traces.at(0)->bestMove(), decision.move);
        QVERIFY(decision.move != decideInMiddle(m_kit.python("own_rules.py")).move);
    }

    void aProgramsFrontierNodeOpens()
    {
        const std::string program = m_kit.planted("DEPTH = 3", "DEPTH = 4");
        const Decision decision =
            withOpenableFrontiers(decideInMiddle(program), agentOf("triad", program), middle());
        const Decision builtIn = decideInMiddle("alphabeta:depth=4");
        const auto opened = [](const Decision& made) {
            const auto& tree = dynamic_cast<const TreeTrace&>(*made.traces.at(0));
            const int id = tree.bestLine().back();
            return tree.grafted(id, tree.openFrontier(id)({})).toJson()["nodes"];
        };
        QVERIFY(opened(decision).size() > decision.traces[0]->toJson()["nodes"].size());
        QVERIFY(opened(decision) == opened(builtIn));
    }

    void aNoteAndNumbersOfOtherTypesAreRecorded()
    {
        const Json nodes =
            decideInMiddle(m_kit.planted("return self.tree.leave(self.evaluate(state))",
                                         "self.tree.note('hello'); import fractions; "
                                         "return float(self.tree.leave(fractions.Fraction(1, 4)))"))
                .traces.at(0)
                ->toJson()["nodes"];
        QCOMPARE(nodes[3]["note"].get<std::string>(), "hello");
        QCOMPARE(nodes[3]["value"].get<double>(), 0.25);
    }

    void aBadTraceIsReportedButTheMoveCounts_data()
    {
        QTest::addColumn<std::string>("traces");
        QTest::addColumn<QString>("words");
        const auto row = [](const std::string& nodes, const char* words) {
            QTest::newRow(words) << "[{'kind': 'tree', 'nodes': [{'type': 'max', 'value': 0}] + "
                                        + nodes + "}]"
                                 << QString(words);
        };
        row("[{'parent': p, 'move': m, 'type': 'min', 'value': 0} for p in (2, 1)]", "cycle");
        row("[{'parent': p, 'move': m, 'type': 'min', 'value': 0} for p in range(99)]",
            "at most 64 levels deep");
        row("[{'parent': 0, 'move': m, 'type': 'leaf', 'value': 0, 'note': 'x' * 9000000}]",
            "at most 8 MiB");
        row("[{'parent': 0, 'move': m, 'type': 'leaf', 'value': float('nan')}]", "ValueError");
    }

    void aBadTraceIsReportedButTheMoveCounts()
    {
        QFETCH(std::string, traces);
        QFETCH(QString, words);
        const std::string agent =
            m_kit.deciding("bad.py", "m = request.moves[0]; return Answer(m, " + traces + ")");
        const Decision decision = decideInMiddle(agent);
        QCOMPARE(decision.move, middle().moves.front());
        VERIFY_CONTAINS(decision.reason, words);
        QCOMPARE(faultsIn(auditDecision(middle(), decision)), "bad-trace");
        QCOMPARE(runWith("probe triad --json", agent).json()["error"].get<std::string>(),
                 "bad-trace");
    }
};

QTEST_GUILESS_MAIN(AuditTest)
#include "audit_test.moc"
