#include "app/catalog.h"
#include "core/match/turn.h"

#include <benchmark/benchmark.h>

namespace {

using namespace glasstable;

/// Whole games through the timeline, as the arena plays them.
void sevenGeneticBots(benchmark::State& state)
{
    Setup setup =
        Setup::parse(catalog().find("bang"), {}, std::vector<std::string>(7, "genetic"), 0);
    for (; state.KeepRunning(); ++setup.seed) {
        Timeline game(setup);
        playAgents(game, {});
    }
    state.counters["games"] = {static_cast<double>(setup.seed), benchmark::Counter::kIsRate};
}

BENCHMARK(sevenGeneticBots)->Unit(benchmark::kMillisecond)->Iterations(1000);

} // namespace
