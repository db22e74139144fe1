#include "ai/evaluation/run_comparison.h"
#include "app/external/saved_agents.h"
#include "app/external/source_version.h"
#include "core/match/game_file.h"
#include "tests/app/command_runner.h"
#include "tests/support/agent_kit.h"

#include <QRegularExpression>

using namespace glasstable;
using namespace glasstable::test;

namespace {

/// Prints the parameters that it is sent, and plays the move that "pick" chooses.
constexpr const char* echoSource = R"(import json, sys
for line in sys.stdin:
    request = json.loads(line)
    print('got', json.dumps(request.get('parameters', 'none')), request['time_ms'], file=sys.stderr, flush=True)
    pick = request.get('parameters', {}).get('pick', 0) % len(request['moves'])
    print(json.dumps({'id': request['id'], 'move': request['moves'][pick]}), flush=True)
)";

KeptRun playedRun(const ContestPlan& plan)
{
    KeptRun kept(plan);
    ArenaProcesses processes;
    kept.logs = kept.contest.play(kept.contest.deals(), processes, {.threads = 2}, &kept.printed);
    return kept;
}

Setup approvedSetup(const std::vector<std::string>& seats)
{
    Setup setup = Setup::parse(triadEntry(), {}, seats, 1);
    setup.approvePrograms();
    return setup;
}

std::string sampleText(const char* name)
{
    return readTextFile(sourcePath("tests/samples/") + name);
}

/// Each game's events from random play, with each rule changed in turn.
std::vector<Json> randomEvents(const GameEntry& entry)
{
    std::vector<std::vector<std::string>> ruleSets(1);
    for (const OptionSpec& spec : entry.info().options) {
        if (const auto* on = std::get_if<bool>(&spec.defaultValue))
            ruleSets.push_back({spec.name + "=" + toString(!*on)});
        for (const std::string& choice : spec.choiceNames())
            ruleSets.push_back({spec.name + "=" + choice});
    }
    std::vector<Json> events;
    Rng rng(1);
    for (Seed seed = 0; seed < 3 * ruleSets.size(); ++seed) {
        // Some rules do not suit the default number of seats.
        refusalOf([&] {
            Timeline game = newGame(entry.info().id, ruleSets[seed % ruleSets.size()], {}, seed);
            playRandomly(game, 400, rng);
            for (const NodeId id : game.line()) {
                for (const EventPtr& event : game[id].events())
                    events.push_back(event->toJson());
            }
        });
    }
    return events;
}

} // namespace

/// Agents that are named by a script or saved under a name, and the runs that are kept of them.
class SavedAgentsTest : public QObject {
    Q_OBJECT

    AgentKit m_kit;
    QTemporaryDir m_data;

    SavedAgent mine() const
    {
        return {.name = "Mine",
                .folder = m_kit.path("my work"),
                .script = "echo.py",
                .timeLimitMs = 60'000,
                .parameters = {{"pick", "0", "-3 to 9"},
                               {"c", "1.4", "0.5 to 2"},
                               {"order", "best", "best, worst"},
                               {"prune", "true"}}};
    }

private Q_SLOTS:
    void init()
    {
        qputenv("XDG_DATA_HOME", m_data.path().toUtf8());
        m_kit.write("my work/echo.py", echoSource);
        storeSavedAgents({mine()});
    }

    void aSavedAgentGetsItsParametersAndItsTimeLimit()
    {
        const Run played = run("arena triad --agent mine:pick=2,c=0.5 --agent greedy --games 2");
        QCOMPARE(played.status, 0);
        VERIFY_CONTAINS(
            played.err,
            "got {\"pick\": 2, \"c\": 0.5, \"order\": \"best\", \"prune\": true} 60000");
        VERIFY_CONTAINS(played.err, "[Game 2, Mine:pick=2,c=0.5,order=best,prune=true as Red]");
        VERIFY_CONTAINS(
            run("arena triad --agent mine --agent greedy --games 2 --time-limit 5000").err,
            "} 5000\n");
        VERIFY_CONTAINS(run("probe triad --agent mine:pick=10").err, "from -3 to 9");
        VERIFY_CONTAINS(run("probe triad --agent mien").err, "Did you mean \"mine\"?");
        VERIFY_CONTAINS(run("list triad").out, "pick=0");
        VERIFY_CONTAINS(run("play triad --agent mine --agent greedy --out \""
                            + asQString(m_kit.path("my work/echo.py")) + "\"")
                            .err,
                        "input");
        QCOMPARE(readTextFile(m_kit.path("my work/echo.py")), echoSource);
    }

    void aScriptRunsInItsFolderWithTheEnvironmentBesideIt()
    {
        const QString script = asQString(m_kit.write("own env/it's.py", echoSource));
        const QString command = "arena triad --agent \"" + script + "\" --agent greedy --games 2";
        VERIFY_CONTAINS(run(command).err, "got \"none\" 5000");
        const QString python =
            asQString(m_kit.write("own env/.venv/bin/python",
                                  "#!/bin/sh\necho \"venv in $PWD\" >&2\nexec python3 \"$@\"\n"));
        QVERIFY(QFile::setPermissions(python, QFile::ReadOwner | QFile::ExeOwner));
        VERIFY_CONTAINS(run(command).err, "venv in " + asQString(m_kit.path("own env")));
        VERIFY_CONTAINS(run("probe triad --agent nothing.py").err, "There is no script");
        VERIFY_CONTAINS(run("probe triad --agent " + asQString(m_kit.path("greedy"))).err,
                        "Did you mean the script");
    }

    void theArenaPassesOnOnlySoMuchOutput()
    {
        m_kit.deciding("loud.py", "print('x' * 30000); return request.moves[0]");
        const Run played = run("arena triad --json --games 6 --agent greedy --agent "
                               + asQString(m_kit.path("loud.py")));
        QCOMPARE(played.json()["agents"][1]["forfeits"].get<int>(), 0);
        QVERIFY(played.err.size() > 64U << 10U && played.err.size() < 65U << 10U);
        VERIFY_CONTAINS(played.err, "Only the first 64 KiB");
    }

    void aGameRemembersTheFolderOfAPlainCommand()
    {
        const QString before = QDir::currentPath();
        QDir::setCurrent(asQString(m_kit.path("my work")));
        const Timeline game = triadGame({}, {"exec:python3 echo.py", "human"}, 1);
        QDir::setCurrent(before);
        const std::string text = toGameFile(game);
        QCOMPARE(Json::parse(text)["seats"][0].get<std::string>(), "exec:python3 echo.py");

        Setup setup = fromGameFile(text, "game", catalog()).setup();
        QCOMPARE(toString(setup.seats[0]), "exec:python3 echo.py");
        setup.approvePrograms(60'000);
        Timeline again(setup);
        playAgents(again, {});
        QCOMPARE(again.size(), 2);

        setup.seats[0]->program->folder = m_kit.path("gone");
        Timeline moved(setup);
        VERIFY_CONTAINS(refusalOf([&] { playAgents(moved, {}); }), "folder does not exist");
    }

    void aGameFileNeedsNoSavedAgentAndApprovesNothing()
    {
        Timeline game(approvedSetup({"mine:pick=1", "mine:c=2"}));
        playAgents(game, {.tracing = true});
        const std::string text = toGameFile(game);
        storeSavedAgents({});
        const Timeline read = fromGameFile(text, "game", catalog());
        QCOMPARE(toGameFile(read), text);
        QVERIFY(read.setup().seats == game.setup().seats);
        QVERIFY(read[2].chooser.agent == game[2].chooser.agent);
        Timeline fresh(read.setup());
        VERIFY_CONTAINS(refusalOf([&] { playAgents(fresh, {}); }),
                        "Folder: " + asQString(mine().folder));

        storeSavedAgents({mine()});
        Json borrowed = Json::parse(text);
        borrowed["seats"][0] = "mine";
        VERIFY_CONTAINS(refusalOf([&] { fromGameFile(borrowed.dump(), "game", catalog()); }),
                        "by its command");
        borrowed["seats"][0] = "exec:true";
        const Player other = fromGameFile(borrowed.dump(), "game", catalog()).setup().seats[0];
        QVERIFY(!other->program->isApproved && !isSameProgram(other, game.setup().seats[0]));
    }

    void storedFilesAreReadWhole()
    {
        for (const char* name : {"program-v1.glasstable", "saved-agent-v1.glasstable"})
            QCOMPARE(toGameFile(fromGameFile(sampleText(name), name, catalog())), sampleText(name));
        QCOMPARE(toAgentsFile(fromAgentsFile(sampleText("agents-v1.json"), "agents")),
                 sampleText("agents-v1.json"));
        QCOMPARE(KeptRun::fromFile(sampleText("arena-v1.json"), "run", catalog()).toFile(),
                 sampleText("arena-v1.json"));
    }

    void badDeclarationsAreRefusedWithTheirCause()
    {
        const std::vector<std::pair<DeclaredParameter, const char*>> cases{
            {{"Depth", "3", "1 to 9"}, "lower-case"},  {{"depth", "12", "1..9"}, "from 1 to 9"},
            {{"depth", "3", ""}, "Write a range"},     {{"depth", "3", "9-1"}, "lower number"},
            {{"c", "0.001", "0 to 9"}, "at most 201"}, {{"how", "a", "a, b c"}, "one lower-case"}};
        for (const auto& each : cases)
            VERIFY_CONTAINS(refusalOf([&] { each.first.toOption(); }), each.second);
        QCOMPARE(DeclaredParameter({"c", "1.0", "0 to 2"}).toOption().choices.size(), 21U);
        QCOMPARE(freeAgentName("greedy", {}, catalog()), "my-greedy");
        QCOMPARE(freeAgentName("mine", {mine()}, catalog()), "mine-2");
    }

    void shardsOfASavedAgentMergeWithoutIt()
    {
        const QString arena = "arena triad --agent mine --agent greedy --games 4 --seed 1";
        const std::string whole = run(arena).out;
        const std::string shards =
            run(arena + " --shard 1/2").out + run(arena + " --shard 2/2").out;
        storeSavedAgents({});
        QCOMPARE(run("merge -", shards).out, whole);
    }

    void aVersionFollowsTheSourceAlone()
    {
        const Program program = programOf(mine()).program.value();
        const std::string first = sourceVersion(program);
        for (const char* name : {"log.txt", "__pycache__/a.py", "env/pyvenv.cfg", "env/lib/b.py"})
            m_kit.write(std::string("my work/") + name, "1");
        QCOMPARE(sourceVersion(program), first);
        m_kit.write("my work/parts/helper.py", "1");
        const std::string second = sourceVersion(program);
        QVERIFY(second != first);
        m_kit.write("my work/parts/helper.py", "2");
        QVERIFY(sourceVersion(program) != second);
    }

    void everyKindOfRunIsReadBackAsItWasScored()
    {
        m_kit.deciding("faulty.py", "return 1 / 0");
        const Setup setup = approvedSetup({"mine", "greedy"});
        const AgentSpec faulty = triadEntry().agent(m_kit.path("faulty.py")).approved(60'000);
        const std::vector<ContestPlan> plans{
            {setup, Contest::Kind::Sweep, "pick", "0, 5", {}, 4},
            {setup, Contest::Kind::League, {}, {}, {*setup.seats[0], *setup.seats[1], faulty}, 2},
            {Setup::parse(catalog().find("kartu100"), {}, {"random", "random", "random"}, 1)}};
        for (const ContestPlan& plan : plans) {
            const KeptRun played = playedRun(plan);
            const KeptRun read = KeptRun::fromFile(played.toFile(), "run", catalog());
            QCOMPARE(read.contest.toJson().dump(), played.contest.toJson().dump());
            QCOMPARE(read.toFile(), played.toFile());
            const auto lastGame = [](const KeptRun& kept) {
                return toGameFile(replayArenaGame(kept.contest.bouts().back().plan, 1,
                                                  kept.logs.back().record(1)));
            };
            QCOMPARE(lastGame(read), lastGame(played));
        }
        VERIFY_CONTAINS(playedRun(plans[0]).printed.text(), "{\"pick\": 5,");
    }

    void aComparisonIsPairedByDeal()
    {
        const auto runOf = [](const char* agent) {
            KeptRun kept = playedRun({.setup = approvedSetup({agent, "random"}), .games = 40});
            kept.subject = "Mine";
            return kept;
        };
        const KeptRun older = runOf("mine");
        KeptRun newer = runOf("mine:pick=-1");
        const RunComparison comparison = RunComparison::of(newer, older).value();
        const auto scoreOf = [](const KeptRun& kept) {
            return kept.contest.standings()[0].tally.score();
        };
        QVERIFY(std::abs(comparison.difference.mean() - (scoreOf(newer) - scoreOf(older))) < 1e-9);
        std::set<std::uint64_t> changed;
        for (std::uint64_t game = 0; game < 40; ++game) {
            if (older.logs[0].result(0, game) != newer.logs[0].result(0, game))
                changed.insert(game / 2);
        }
        QVERIFY(!changed.empty());
        QCOMPARE(comparison.changedDeals, changed.size());
        VERIFY_CONTAINS(RunComparison::of(older, older)->verdict, "the same results");
        ++newer.plan.setup.seed;
        QVERIFY(!RunComparison::of(newer, older));
    }

    void theManualListsEveryEventWithItsKeys()
    {
        const QString manual = asQString(readTextFile(sourcePath("docs/formats.md")));
        for (const GameEntry& entry : catalog().games) {
            const QString table =
                manual.section("### Events of " + asQString(entry.info().title), 1)
                    .section("\n#", 0, 0);
            std::set<std::pair<std::string, std::string>> seen;
            for (const Json& event : randomEvents(entry)) {
                for (const auto& member : event.items())
                    seen.emplace(event["type"].get<std::string>(), member.key());
            }
            QVERIFY(!seen.empty());
            for (const auto& [type, key] : seen) {
                const QString row = QRegularExpression("(?m)^\\|[^|]*`" + asQString(type) + "`.*$")
                                        .match(table)
                                        .captured();
                QVERIFY2(!row.isEmpty()
                             && (key == "type" || row.contains("`" + asQString(key) + "`")),
                         qPrintable(QString("%1: %2, %3")
                                        .arg(asQString(entry.info().id), asQString(type),
                                             asQString(key))));
            }
        }
    }
};

QTEST_GUILESS_MAIN(SavedAgentsTest)
#include "saved_agents_test.moc"
