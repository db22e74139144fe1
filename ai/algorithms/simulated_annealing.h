#pragma once

#include "ai/algorithms/genetic_operators.h"

#include <cmath>

namespace glasstable {

// clang-format off

/// The parts of simulated annealing that belong to a problem. A state is written as a genome, so
/// that the genetic algorithm can solve the same problem.
///
///   randomGenome(rng)             a random state
///   fitness(genome)               higher is better
///   randomNeighbour(genome, rng)  a random state that is one small change away
template <class Problem>
concept AnnealingProblem = requires(const Problem& problem, const Genome& genome, Rng& rng)
{
    { problem.randomGenome(rng) } -> std::same_as<Genome>;
    { problem.fitness(genome) } -> std::same_as<int>;
    { problem.randomNeighbour(genome, rng) } -> std::same_as<Genome>;
};

// clang-format on

/// The Metropolis criterion: a move that is no worse is always accepted, and a worse one with
/// probability e^(change / temperature).
inline bool acceptsMove(int change, double temperature, Rng& rng)
{
    if (change >= 0)
        return true;
    const double uniform = std::ldexp(rng.next(), -32); // From 0 up to, but not including, 1.
    return temperature > 0 && uniform < std::exp(change / temperature);
}

/// Simulated annealing (Kirkpatrick, Gelatt and Vecchi, 1983; Russell and Norvig, "Artificial
/// Intelligence: A Modern Approach", section 4.1).
///
/// It keeps one state, and tries one random neighbour at a time. While the temperature is high it
/// often moves downhill, and so can leave a local maximum. It makes `budget` evaluations, and
/// returns the best state that it visited.
template <AnnealingProblem Problem>
Individual simulatedAnnealing(const Problem& problem, double startTemperature, Rng& rng, int budget)
{
    assert(budget > 0);
    const auto scored = [&](const Genome& genes) {
        return Individual{genes, problem.fitness(genes)};
    };

    Individual current = scored(problem.randomGenome(rng));
    Individual best = current;
    for (int time = 1; time < budget; ++time) {
        // 1. The schedule: the temperature falls in a straight line to 0.
        const double temperature = startTemperature * (budget - time) / budget;

        // 2. Try a random neighbour, and move to it if it is accepted.
        const Individual next = scored(problem.randomNeighbour(current.genes, rng));
        if (acceptsMove(next.fitness - current.fitness, temperature, rng))
            current = next;

        if (current.fitness > best.fitness)
            best = current;
    }
    return best;
}

} // namespace glasstable
