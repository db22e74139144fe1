#include "app/catalog.h"
#include "app/grading/class_grading.h"
#include "app/grading/class_league.h"
#include "app/platform/files.h"
#include "app/platform/host.h"

#include <benchmark/benchmark.h>

namespace {

using namespace glasstable;

constexpr int gamesInClassBench = 10;

/// Writes a Python agent for each student. Each always takes a different one of the legal moves.
void writeBenchClass(const TemporaryFolder& folder, std::int64_t students)
{
    for (std::int64_t student = 0; student < students; ++student) {
        const std::string number = std::to_string(student);
        writeFileSafely(folder.path() / ("student" + number + ".py"),
                        "from glasstable import run\nrun(lambda request: request.moves[" + number
                            + " % len(request.moves)])\n");
    }
}

Setup benchClassSetup()
{
    return Setup::parse(catalog().find("triad"), {}, {"greedy", "greedy"}, 1);
}

/// The arguments of both benchmarks are the number of students and the number of jobs.
void classGrading(benchmark::State& state)
{
    const TemporaryFolder folder;
    writeBenchClass(folder, state.range(0));
    const ArenaPlan games{benchClassSetup(), gamesInClassBench, static_cast<int>(state.range(1))};
    while (state.KeepRunning())
        gradeClass({folder.path(), {games}}, {});
}

void classLeague(benchmark::State& state)
{
    const TemporaryFolder folder;
    writeBenchClass(folder, state.range(0));
    const LeagueRequest request{.setup = benchClassSetup(),
                                .submissions = folder.path(),
                                .games = gamesInClassBench,
                                .jobs = static_cast<int>(state.range(1))};
    while (state.KeepRunning())
        state.counters["games"] = static_cast<double>(runLeague(request, {}).result.games);
}

void byClassSize(benchmark::internal::Benchmark* each)
{
    each->ArgNames({"students", "jobs"})->Args({12, 1})->Args({12, 2})->Args({120, 2});
    each->Unit(benchmark::kSecond)->UseRealTime()->Iterations(1);
}

BENCHMARK(classGrading)->Apply(byClassSize);
BENCHMARK(classLeague)->Apply(byClassSize);

} // namespace
