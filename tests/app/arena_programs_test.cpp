#include "ai/evaluation/contest.h"
#include "core/match/game_file.h"
#include "tests/app/command_runner.h"
#include "tests/support/agent_kit.h"

#include <csignal>

using namespace glasstable;
using namespace glasstable::test;

namespace {

/// Plays at random with no seed, so it never plays the same game again.
constexpr const char* unseeded =
    "import random; return random.SystemRandom().choice(request.moves)";

ArenaPlan planOf(const std::string& game, const std::vector<std::string>& agents,
                 std::uint64_t games, int timeLimitMs = 60'000)
{
    ArenaPlan plan{Setup::parse(catalog().find(game), {}, agents, 1), games, 2};
    plan.setup.approvePrograms(timeLimitMs);
    return plan;
}

/// Simulates a program whose computer fails at the program's tenth move.
class FailingHost final : public Agent {
public:
    Decision decide(const Observation& observation, const Job& /*job*/) override
    {
        if (++m_moves >= 10)
            throw HostError(Text::plain("Too many open files"));
        return {observation.moves.front(), {}};
    }

private:
    int m_moves = 0;
};

} // namespace

/// The arena with agents that are other programs.
class ArenaProgramsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aReplayIsTheGameThatWasScored()
    {
        const std::string erratic = m_kit.deciding(
            "erratic.py", "import random; assert random.SystemRandom().random() > 0.03; "
                              + std::string(unseeded));
        for (const GameEntry& entry : catalog().games) {
            std::vector<std::string> agents(std::min<std::size_t>(entry.defaultSeats.size(), 4),
                                            "random");
            agents.front() = erratic;
            const ArenaPlan plan = planOf(entry.info().id, agents, 8);
            ArenaProcesses processes;
            for (std::uint64_t number = 0; number < plan.games; ++number) {
                const ArenaGame game = playArenaGame(plan, number, {}, processes, {});
                const Timeline replay = replayArenaGame(plan, number, game.record);
                QCOMPARE(replay[replay.current()].ply, game.moves);
                for (const ProgramRecord::Exit& forfeit : game.record.forfeits)
                    VERIFY_CONTAINS(replay[forfeit.ply].note, "erratic.py forfeited the game here");
                if (!game.record.forfeits.empty())
                    continue;
                QVERIFY(std::ranges::equal(replay.state().outcome().seats, game.results, {},
                                           &SeatOutcome::result));
            }
        }
    }

    void theWorstDecisionsComeFromTheGamesThatWereScored()
    {
        // The agent logs each move that it makes, so playing a game twice would show in the log.
        const std::string moves = m_kit.path("moves.txt");
        const std::string agent = m_kit.deciding(
            "noting.py", "import random; move = random.SystemRandom().choice(request.moves); "
                         "print(move, file=open('"
                             + moves + "', 'a')); return move");
        const Run ran = arena(agent, "triad --games 4 --seed 1 --jobs 1 --json --worst 50 --out "
                                         + asQString(m_kit.path("worst")));
        const Json found = Json::parse(ran.out.substr(ran.out.find('\n')));
        const std::string made = readTextFile(moves);
        QCOMPARE(found["decisions"].get<std::int64_t>(), std::ranges::count(made, '\n'));
        QVERIFY(!found["worst"].empty());
        for (const Json& entry : found["worst"]) {
            const std::string file = entry["file"];
            const Timeline game = fromGameFile(readTextFile(file), file, catalog());
            std::string own;
            for (const NodeId node : game.line())
                own += game[node].chooser.agent && game[node].chooser.agent->program
                           ? game[node].move + '\n'
                           : "";
            VERIFY_CONTAINS(made, asQString(own));
        }
    }

    void savingTheWorstGamesKeepsWhatWasThere()
    {
        const QString options = "triad --games 6 --seed 1 --json --worst 1 --out ";
        const QString folder = asQString(m_kit.path("saved"));
        const std::string out = arena("random", options + folder).out;
        const std::string file = Json::parse(out.substr(out.find('\n')))["worst"][0]["file"];
        writeFileSafely(file, "my notes");
        arena("random", options + folder);
        const QString backup = asQString(file).replace(".glasstable", ".backup-1.glasstable");
        QCOMPARE(readTextFile(backup.toStdString()), "my notes");

        const Run refused = arena("random", options + backup);
        QVERIFY(refused.status == 2 && refused.out.empty());
    }

    void noProcessMeetsADealTwice()
    {
        // With open hands, a deal is known by its ten cards. Within one game, each request has
        // two empty cells fewer than the last.
        m_kit.write("watchful.py",
                    "import re\n"
                    "from glasstable import run\n"
                    "seen = {}\n"
                    "def decide(request):\n"
                    "    deal = tuple(sorted(re.findall('[1-9A]{4}', str(request.view))))\n"
                    "    assert len(deal) == 10, deal\n"
                    "    empty = request.view['board'].count(None)\n"
                    "    assert seen.get(deal, empty + 2) == empty + 2\n"
                    "    seen[deal] = empty\n"
                    "    return request.moves[0]\n"
                    "run(decide)\n");
        const ArenaPlan plan = planOf("triad", {m_kit.python("watchful.py"), "random"}, 12);
        const GameEntry& entry = *plan.setup.entry;
        Contest league = Contest::league(
            plan.setup, {*plan.setup.seats[0], entry.agent("random"), entry.agent("greedy")}, 12);
        ArenaProcesses processes;
        while (!league.isFinished())
            league.play(2, processes, {.threads = 2});
        for (const Contest::Bout& bout : league.bouts()) {
            for (const Forfeit& forfeit : bout.result.forfeits)
                QFAIL(forfeit.failure.exchange()->errors.c_str());
        }
        QCOMPARE(league.standings()[0].tally.games(), 24U);
    }

    void aHangingAgentIsGivenUp()
    {
        const std::string starts = m_kit.path("starts.txt");
        const std::string hanging = "exec:echo >> " + starts + "; read -r line; sleep 999";
        for (const QString game : {"triad", "capsa --players 4"}) {
            m_kit.write("starts.txt", "");
            const QString options = game + " --games 200 --seed 1 --time-limit 100 --json --jobs ";
            const Run ran = arena(hanging, options + "1");
            QCOMPARE(readTextFile(starts).size(), 3U);
            QCOMPARE(ran.json()["agents"][0]["forfeits"].get<int>(), 200);
            QCOMPARE(ran.json()["given_up"][0].get<std::string>(), hanging);
            VERIFY_CONTAINS(ran.json()["verdict"].get<std::string>(), "No verdict");
            QCOMPARE(arena(hanging, options + "4").out, ran.out);
            QCOMPARE(run("merge - --json", arena(hanging, options + "2 --shard 1/1").out).out,
                     ran.out);
        }
    }

    void aProgramIsGivenUpAtTheSameGameOnAnyNumberOfThreads()
    {
        const std::string sometimes = m_kit.deciding(
            "sometimes.py", "import time; time.sleep(0 if request.seat_seed % 3 else 999); "
                            "return request.moves[0]");
        ArenaPlan plan = planOf("triad", {sometimes, "random"}, 60, 1000);
        plan.threads = 6;
        const ArenaResult many = runArena(plan);
        QCOMPARE(many.givenUp.size(), 1U);
        QVERIFY(many.agents[0].forfeits() < 60);
        plan.threads = 1;
        QVERIFY(runArena(plan) == many);
    }

    void anErrorOfTheHostStopsTheRunAndIsNoForfeit()
    {
        const AgentType failing{
            .name = "exec",
            .title = {},
            .help = {},
            .parameters = {},
            .create = {},
            .launch = [](const Program&, const Options&) -> std::unique_ptr<Agent> {
                return std::make_unique<FailingHost>();
            }};
        ArenaPlan plan = planOf("triad", {"exec:true", "random"}, 1000);
        plan.setup.seats[0]->type = &failing;
        plan.threads = 1;
        ArenaResult result = ArenaResult::emptyFor(plan);
        QVERIFY_THROWS_EXCEPTION(HostError, runDeals(plan, {0, plan.deals()}, result));
        QVERIFY(result.games() > 0 && result.games() < 10);
        QCOMPARE(result.agents[0].forfeits(), 0U);
    }

    void ctrlCPrintsTheResultsSoFar()
    {
        // The agent logs each request, so the test knows when some deals have finished.
        const std::string asked = m_kit.path("asked.txt");
        const std::string agent = m_kit.deciding(
            "counting.py", "print(file=open('" + asked + "', 'a')); return request.moves[0]");
        const QString command = qEnvironmentVariable("GLASSTABLE_WINDOW", "build/bin/glasstable");
        QProcess process;
        process.setChildProcessModifier([] { static_cast<void>(std::signal(SIGINT, SIG_DFL)); });
        process.start(command + "-cli",
                      {"arena", "triad", "--agent", asQString(agent), "--agent", "random",
                       "--games", "100000000", "--seed", "1", "--jobs", "1", "--json"});
        QTRY_VERIFY_WITH_TIMEOUT(QFileInfo(asQString(asked)).size() > 50, 120'000);
        QProcess::execute("sh", {"-c", "kill -INT " + QString::number(process.processId())});
        QVERIFY(process.waitForFinished(120'000));
        QCOMPARE(process.exitCode(), 130);
        VERIFY_CONTAINS(process.readAllStandardError().toStdString(), "Interrupted after");

        const Json soFar = Json::parse(process.readAllStandardOutput().toStdString());
        QCOMPARE(soFar["planned_games"].get<int>(), 100'000'000);
        const QString games = QString::number(soFar["games"].get<int>());
        QCOMPARE(soFar["agents"].dump(),
                 arena(agent, "triad --seed 1 --json --games " + games).json()["agents"].dump());
    }

    void shardsMergeFromFilesThatAlsoHoldStandardError()
    {
        const std::string noisy =
            m_kit.deciding("noisy.py", "print({'depth': 1}); print('{}'); raise ValueError");
        const QString options = "triad --games 4 --seed 1 ";
        std::string output;
        for (const char* shard : {"--shard 1/2", "--shard 2/2"}) {
            const Run task = arena(noisy, options + shard);
            VERIFY_CONTAINS(task.err, "forfeited");
            output += task.err + task.out + "slurmstepd: the task has ended\n";
        }
        QCOMPARE(run("merge - --json", output).out, arena(noisy, options + "--json").out);
        VERIFY_CONTAINS(run("merge -", output.substr(0, output.rfind("{\"format\""))).err,
                        "missing: 2");
    }

    void releasedShardsStillMerge()
    {
        QCOMPARE(run("merge --json " + asQString(sourcePath("tests/samples/shards-v1.jsonl"))).out,
                 run("arena triad --agent greedy --agent random --games 10 --seed 1 --json").out);
    }

private:
    /// Runs `arena` for the agent against `random`.
    Run arena(const std::string& agent, const QString& options) const
    {
        return run("arena " + options + " --failures " + asQString(m_kit.path("failures"))
                   + " --agent \"" + asQString(agent) + "\" --agent random");
    }

    AgentKit m_kit;
};

QTEST_GUILESS_MAIN(ArenaProgramsTest)
#include "arena_programs_test.moc"
