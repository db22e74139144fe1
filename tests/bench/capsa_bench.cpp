#include "ai/trace/population/population_trace.h"
#include "app/catalog.h"
#include "core/capsa/rules.h"
#include "core/match/encoding.h"
#include "core/match/timeline.h"

#include <benchmark/benchmark.h>

namespace {

using namespace glasstable;
using capsa::CapsaRules;

/// Whole four-player games, deal included, through the typed rules.
void randomCapsa(benchmark::State& state)
{
    capsa::MoveList moves;
    Rng rng(1);
    Seed deal = 0;
    double turns = 0;
    while (state.KeepRunning()) {
        Chance chance(deal++);
        capsa::State game = CapsaRules::start({}, chance);
        for (; CapsaRules::actor(game); ++turns) {
            CapsaRules::legal(game, moves);
            CapsaRules::apply(game, moves[rng.below(moves.size())], chance, nullptr);
        }
        benchmark::DoNotOptimize(CapsaRules::outcome(game));
    }
    state.counters["games"] = {static_cast<double>(deal), benchmark::Counter::kIsRate};
    state.counters["turns"] = {turns, benchmark::Counter::kAvgIterations};
}

/// What a learning environment needs at a step: the legal moves' ids, and the observation.
void encodeCapsa(benchmark::State& state)
{
    const GameEntry& entry = catalog().find("capsa");
    const Options rules = entry.info().defaultRules();
    const auto encoding = entry.encoding(rules, capsa::maxSeats);
    std::vector<Observation> turns;
    Chance chance(1);
    while (turns.size() < 10'000) {
        StatePtr game = entry.game->start(rules, capsa::maxSeats, chance);
        while (const std::optional<Seat> seat = game->actor()) {
            turns.push_back({*seat, game->view(Observers::of(*seat)), {}, game->legalMoves()});
            game = game->afterLegalMove(chance.below(turns.back().moves.size()), chance);
        }
    }

    std::vector<float> numbers(sizeOf(encoding->observationLayout()));
    for (std::size_t index = 0; state.KeepRunning(); ++index) {
        const Observation& turn = turns[index % turns.size()];
        std::ranges::fill(numbers, 0);
        encoding->observe(*turn.view, turn.seat, numbers);
        for (const std::string& move : turn.moves)
            benchmark::DoNotOptimize(encoding->actionOf(*turn.view, turn.seat, move));
    }
}

/// The opening of `genetic`, traced, and how its evolution compares with the exact best split.
void evolveOpening(benchmark::State& state)
{
    const GameEntry& entry = catalog().find("capsa");
    const std::unique_ptr<Agent> agent = entry.agent("genetic").create();
    const auto count = [&state](const char* name, double amount) {
        state.counters[name] = {state.counters[name] + amount, benchmark::Counter::kAvgIterations};
    };
    Seed deal = 0;
    while (state.KeepRunning()) {
        const Timeline game(Setup::parse(entry, {}, {}, deal++));
        const Decision decision =
            agent->decide(game.observation(Timeline::root, game.state().actor().value()), {true});
        const auto& trace = dynamic_cast<const PopulationTrace&>(*decision.traces.front());
        count("first_best", trace[trace.fittestIn(0)].fitness);
        count("last_best", trace[trace.winner()].fitness);
        count("exact_best", trace.exactBest.value());
        count("share_exact", trace[trace.winner()].fitness == trace.exactBest ? 1 : 0);
    }
}

BENCHMARK(randomCapsa)->Unit(benchmark::kMicrosecond);
BENCHMARK(encodeCapsa)->Unit(benchmark::kMicrosecond);
BENCHMARK(evolveOpening)->Unit(benchmark::kMillisecond)->Iterations(1000);

} // namespace
