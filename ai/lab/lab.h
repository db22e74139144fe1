#pragma once

#include "ai/lab/problem.h"

// The GA lab runs the genetic algorithm that the games use on textbook problems. This file has one
// traced run, and comparison.h has many runs of several settings.
namespace glasstable::lab {

/// The lab's problems: queens, knapsack, traps, royal_road, square and onemax.
const std::vector<ProblemType>& problemTypes();
/// Throws InputError for an unknown name.
const ProblemType& problemType(std::string_view name);

/// Returns a problem's own options, followed by the settings that every problem has. Each of
/// `assignments` is "name=value". Throws InputError.
Options optionsFor(std::string_view problem, const std::vector<std::string>& assignments = {});

/// Runs the genetic algorithm once. The trace also says how hill climbing and simulated annealing
/// do with as many evaluations. Throws InputError or Cancelled.
///
///     lab::run("queens", {"start=24748552 32752411 24415124 32543213", "generations=1"}, 1)
std::shared_ptr<const PopulationTrace> run(std::string_view problem,
                                           const std::vector<std::string>& assignments, Seed seed,
                                           const Job& job = {});

/// One run that is ready to be shown.
struct Example {
    std::string problem;
    std::vector<std::string> assignments;
    Seed seed = 0;
};

/// The four boards of Russell and Norvig's figure. With this seed, the first generation has the
/// figure's parents and crossover points too.
Example textbookExample();

} // namespace glasstable::lab
