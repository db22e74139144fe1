#include "ai/bang/agents.h"
#include "app/catalog.h"
#include "core/base/seeds.h"
#include "core/match/turn.h"

#include <benchmark/benchmark.h>
#include <fmt/format.h>

#include <cmath>

namespace {

using namespace glasstable;
using namespace glasstable::bang;

Timeline playedOut(int seats, const char* agent, Seed seed)
{
    Timeline game(
        Setup::parse(catalog().find("bang"), {}, std::vector<std::string>(seats, agent), seed));
    playAgents(game, {});
    return game;
}

/// Whole games through the timeline, as the arena plays them.
void sevenGeneticBots(benchmark::State& state)
{
    Seed deal = 0;
    while (state.KeepRunning())
        benchmark::DoNotOptimize(playedOut(mostSeats, "genetic", deal++));
    state.counters["games"] = {static_cast<double>(deal), benchmark::Counter::kIsRate};
}

using Weights = std::array<double, std::size_t{actCount} * roleCount * roleCount>;

std::size_t cellOf(const Deed& deed, const Genome& roles)
{
    return (static_cast<std::size_t>(deed.act) * roleCount + roles[deed.doer]) * roleCount
           + roles[deed.target];
}

/// What a Sheriff had seen as a round ended, with the truth.
struct Lesson {
    Evidence evidence;
    Population assignments;
    Genome truth;
};

std::vector<Lesson> gatherLessons(int games)
{
    constexpr int lastRound = 3;
    std::vector<Lesson> lessons;
    for (int deal = 0; deal < games; ++deal) {
        const Timeline game = playedOut(5 + deal % 3, "bayes", dealSeed(7, deal));
        const View end = game.state().view(Eyes::all())->as<View>();
        Genome truth;
        for (const SeatState& seat : end.seats)
            truth.append(static_cast<Gene>(seat.role));
        for (const Moment& moment :
             Inference({Method::Kind::Bayes})
                 .replay(game.situation(game.current(), end.sheriff()), {})) {
            if (moment.opensRound() && moment.turn.round > 1 && moment.turn.round <= lastRound + 1)
                lessons.push_back({moment.evidence, moment.population, truth});
        }
    }
    return lessons;
}

/// Adds the slope of the logarithm of the chance that `weights` give the truth.
void addSlope(const Lesson& lesson, const Weights& weights, Weights& slope)
{
    std::vector<double> odds;
    double sum = 0;
    for (const Individual& assignment : lesson.assignments) {
        double score = 0;
        for (const auto& [deed, count] : lesson.evidence.tallies)
            score += count * weights[cellOf(deed, assignment.genes)];
        sum += odds.emplace_back(std::exp(score));
    }
    for (const auto& [deed, count] : lesson.evidence.tallies) {
        slope[cellOf(deed, lesson.truth)] += count;
        for (std::size_t row = 0; row < odds.size(); ++row)
            slope[cellOf(deed, lesson.assignments[row].genes)] -= count * odds[row] / sum;
    }
}

/// Prints the weights of ai/bang/evidence.cpp that best explain the bots' own games. A pull towards
/// 0 keeps finite the weights of what a bot never does, as a person may do it.
void fitEvidenceWeights(benchmark::State& state)
{
    constexpr double pull = 0.004;
    Weights weights{};
    while (state.KeepRunning()) {
        const std::vector<Lesson> lessons = gatherLessons(3000);
        for (int step = 0; step < 600; ++step) {
            Weights slope{};
            for (const Lesson& lesson : lessons)
                addSlope(lesson, weights, slope);
            for (std::size_t cell = 0; cell < weights.size(); ++cell)
                weights[cell] +=
                    1.5
                    * (slope[cell] / static_cast<double>(lessons.size()) - pull * weights[cell]);
        }
    }
    for (std::size_t cell = 0; cell < weights.size(); ++cell)
        fmt::print("{:4}{}", std::lround(10 * weights[cell]),
                   cell % 16 == 15 ? "\n"
                   : cell % 4 == 3 ? " |"
                                   : "");
}

BENCHMARK(sevenGeneticBots)->Unit(benchmark::kMillisecond)->Iterations(1000);
BENCHMARK(fitEvidenceWeights)->Unit(benchmark::kSecond)->Iterations(1);

} // namespace
