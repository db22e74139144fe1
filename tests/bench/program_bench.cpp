#include "ai/evaluation/arena.h"
#include "ai/evaluation/audit/audit.h"
#include "app/catalog.h"
#include "app/grading/starter_folder.h"
#include "app/platform/files.h"
#include "core/match/turn.h"

#include <QElapsedTimer>
#include <QTemporaryDir>

#include <benchmark/benchmark.h>

namespace {

using namespace glasstable;

/// Whole games of a Python agent that takes its first move, on the starter kit, against itself.
void trivialPython(benchmark::State& state, const char* game)
{
    const QTemporaryDir folder;
    const std::string script = folder.filePath("first.py").toStdString();
    writeStarterKit(folder.path().toStdString(), {});
    writeFileSafely(script, "from glasstable import run\nrun(lambda request: request.moves[0])\n");
    const GameEntry& entry = catalog().find(game);
    Setup setup =
        Setup::parse(entry, {}, std::vector(entry.info().minSeats, "exec:python3 " + script), 0);
    setup.approvePrograms();

    ProgramPool programs;
    const auto playOne = [&] {
        ++setup.seed;
        Timeline timeline(setup);
        playAgents(timeline, {}, &programs);
        int decisions = 0;
        for (NodeId id = 0; id < timeline.size(); ++id)
            decisions += timeline[id].chooser.agent ? 1 : 0;
        return decisions;
    };
    playOne(); // Starts the programs.
    double decisions = 0;
    while (state.KeepRunning())
        decisions += playOne();
    state.counters["decisions"] = {decisions, benchmark::Counter::kIsRate};
}

/// A default audit of the kit's depth-3 search, which should take no longer than 100 of its games.
void auditAgainstArena(benchmark::State& state)
{
    const QTemporaryDir folder;
    writeStarterKit(folder.path().toStdString(), {});
    const std::string agent = "exec:python3 " + folder.filePath("alphabeta.py").toStdString();
    Setup setup = Setup::parse(catalog().find("triad"), {}, {agent, "greedy"}, 1);
    setup.approvePrograms();

    QElapsedTimer clock;
    clock.start();
    ArenaPlan games{setup};
    games.games = 100;
    benchmark::DoNotOptimize(runArena(games));
    const auto arenaMs = static_cast<double>(clock.restart());
    while (state.KeepRunning())
        benchmark::DoNotOptimize(runAudit({setup, setup.seats.front().value()}, {}));
    state.counters["arena_games"] = 100 * static_cast<double>(clock.elapsed()) / arenaMs;
}

void byTheClock(benchmark::internal::Benchmark* each)
{
    each->Unit(benchmark::kMillisecond)->UseRealTime()->MinTime(2);
}

BENCHMARK(auditAgainstArena)->Unit(benchmark::kMillisecond)->UseRealTime()->Iterations(1);
BENCHMARK_CAPTURE(trivialPython, triad, "triad")->Apply(byTheClock);
BENCHMARK_CAPTURE(trivialPython, kartu100, "kartu100")->Apply(byTheClock);
BENCHMARK_CAPTURE(trivialPython, capsa, "capsa")->Apply(byTheClock);
BENCHMARK_CAPTURE(trivialPython, tolak, "tolak")->Apply(byTheClock);
BENCHMARK_CAPTURE(trivialPython, bang, "bang")->Apply(byTheClock);

} // namespace
