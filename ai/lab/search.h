#pragma once

#include "ai/lab/problem.h"

// Runs any of the lab's three algorithms on a budget of evaluations.
namespace glasstable::lab {

enum class Algorithm : std::uint8_t { Genetic, HillClimbing, Annealing };

/// The name that options and JSON use.
const char* nameOf(Algorithm algorithm);
Text titleOf(Algorithm algorithm);

/// An algorithm with its settings.
struct Search {
    Algorithm algorithm = Algorithm::Genetic;
    GeneticSettings genetic;
    /// The genetic algorithm's first generation. If it is empty, that is made at random.
    Population start;
    /// The starting temperature of simulated annealing, in units of fitness.
    double temperature = 0;

    /// Reads the lab's options. Throws InputError for a faulty starting population.
    Search(const Problem& problem, const Options& options);

    /// The number of evaluations that the genetic algorithm makes with these settings.
    int budget() const { return genetic.population * (genetic.generations + 1); }
};

/// The random numbers of the run with this seed.
Rng rngFor(Seed seed);

/// Runs a search for `budget` evaluations, and returns the best fitness so far after each one.
std::vector<int> bestSoFar(const Problem& problem, const Search& search, int budget, Seed seed);

} // namespace glasstable::lab
