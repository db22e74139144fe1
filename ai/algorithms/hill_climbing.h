#pragma once

#include "ai/algorithms/genetic_operators.h"

#include <vector>

namespace glasstable {

// clang-format off

/// The parts of hill climbing that belong to a problem. A state is written as a genome, so that the
/// genetic algorithm can solve the same problem.
///
///   randomGenome(rng)   a random state
///   fitness(genome)     higher is better
///   neighbours(genome)  every state that is one small change away
template <class Problem>
concept ClimbingProblem = requires(const Problem& problem, const Genome& genome, Rng& rng)
{
    { problem.randomGenome(rng) } -> std::same_as<Genome>;
    { problem.fitness(genome) } -> std::same_as<int>;
    { problem.neighbours(genome) } -> std::same_as<std::vector<Genome>>;
};

// clang-format on

/// Steepest-ascent hill climbing (Russell and Norvig, "Artificial Intelligence: A Modern Approach",
/// section 4.1).
///
/// It keeps one state, and moves to the best neighbour until none is better. It therefore stops at
/// the first local maximum or plateau. Each call of the fitness function takes 1 from `budget`.
template <ClimbingProblem Problem>
Individual hillClimbing(const Problem& problem, Rng& rng, int& budget)
{
    assert(budget > 0);
    const auto scored = [&](const Genome& genes) {
        --budget;
        return Individual{genes, problem.fitness(genes)};
    };

    Individual current = scored(problem.randomGenome(rng));
    while (true) {
        // 1. Find the best neighbour. The shuffle breaks ties at random.
        std::vector<Genome> neighbours = problem.neighbours(current.genes);
        shuffle(neighbours, rng);
        Individual best = current;
        for (std::size_t index = 0; index < neighbours.size() && budget > 0; ++index) {
            if (const Individual next = scored(neighbours[index]); next.fitness > best.fitness)
                best = next;
        }

        // 2. Stop if no neighbour is better. Otherwise move to it.
        if (best.fitness == current.fitness)
            return current;
        current = best;
    }
}

/// Random-restart hill climbing: climbs from new random states until it has made `budget`
/// evaluations, and returns the highest state that it reached.
template <ClimbingProblem Problem>
Individual randomRestartHillClimbing(const Problem& problem, Rng& rng, int budget)
{
    Individual best = hillClimbing(problem, rng, budget);
    while (budget > 0) {
        if (const Individual top = hillClimbing(problem, rng, budget); top.fitness > best.fitness)
            best = top;
    }
    return best;
}

} // namespace glasstable
