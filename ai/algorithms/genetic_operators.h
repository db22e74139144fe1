#pragma once

#include "core/base/bounded_list.h"
#include "core/base/rng.h"

#include <algorithm>
#include <cassert>
#include <numeric>
#include <span>
#include <vector>

// The operators of a genetic algorithm (Holland, 1975; Goldberg, 1989), in the order in which
// genetic.h uses them. A genome, also called a chromosome, is one candidate solution.
namespace glasstable {

/// The problem decides what a gene's number means.
using Gene = std::uint16_t;
inline constexpr std::size_t maxGenomeLength = 32;
using Genome = BoundedList<Gene, maxGenomeLength>;
/// A set of genes, with one bit for each position in the genome.
using GeneMask = std::uint32_t;

struct Individual {
    Genome genes;
    int fitness = 0;
};

using Population = std::vector<Individual>;

enum class Selection : std::uint8_t { Roulette, Rank, Tournament };
enum class Crossover : std::uint8_t { OnePoint, TwoPoint, Uniform };

inline constexpr std::size_t tournamentSize = 3;

/// A parent, with the random numbers that picked it.
struct Pick {
    std::size_t index = 0;
    /// Where the wheel stopped, counted from 1, or the individuals in the tournament.
    BoundedList<int, tournamentSize> draws;
};

// 1. Selection: choosing the parents.

/// The indices of a population, fittest first. Individuals with equal fitness keep their order.
inline std::vector<std::size_t> byFitness(const Population& population)
{
    std::vector<std::size_t> order(population.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater(),
                             [&](std::size_t index) { return population[index].fitness; });
    return order;
}

/// Roulette-wheel, or fitness-proportionate, selection: each individual's share of the wheel is its
/// fitness. If any fitness is negative, all are raised until the lowest is 1. If all are 0,
/// everyone gets an equal share.
inline std::vector<int> rouletteWeights(const Population& population)
{
    assert(!population.empty());
    std::vector<int> weights(population.size());
    const int least = std::ranges::min(population, {}, &Individual::fitness).fitness;
    std::ranges::transform(population, weights.begin(), [least](const Individual& individual) {
        return individual.fitness + (least < 0 ? 1 - least : 0);
    });
    if (std::ranges::max(weights) == 0)
        std::ranges::fill(weights, 1);
    return weights;
}

/// Rank selection: the least fit gets a weight of 1, the next 2, and so on. One very fit individual
/// then cannot take over the population.
inline std::vector<int> rankWeights(const Population& population)
{
    std::vector<int> weights(population.size());
    auto weight = static_cast<int>(population.size());
    for (const std::size_t index : byFitness(population))
        weights[index] = weight--;
    return weights;
}

/// The weights of the wheel that a kind of selection spins. Tournament selection has none.
inline std::vector<int> wheelOf(Selection kind, const Population& population)
{
    if (kind == Selection::Tournament)
        return {};
    return kind == Selection::Rank ? rankWeights(population) : rouletteWeights(population);
}

/// The individual at which the wheel stops: the first whose running total reaches `spin`.
inline std::size_t wheelAt(std::span<const int> weights, int spin)
{
    assert(spin >= 1 && spin <= std::accumulate(weights.begin(), weights.end(), 0));
    std::size_t index = 0;
    for (int runningTotal = weights[0]; runningTotal < spin; runningTotal += weights[index])
        ++index;
    return index;
}

/// Picks an individual with a probability proportional to its weight.
inline Pick spinWheel(std::span<const int> weights, Rng& rng)
{
    const int spin =
        1 + static_cast<int>(rng.below(std::accumulate(weights.begin(), weights.end(), 0)));
    Pick pick{wheelAt(weights, spin), {}};
    pick.draws.append(spin);
    return pick;
}

/// Tournament selection: picks the fittest of a few individuals that are drawn at random.
inline Pick holdTournament(const Population& population, Rng& rng)
{
    Pick pick;
    for (std::size_t round = 0; round < tournamentSize; ++round) {
        const std::size_t rival = rng.below(population.size());
        pick.draws.append(static_cast<int>(rival));
        if (round == 0 || population[rival].fitness > population[pick.index].fitness)
            pick.index = rival;
    }
    return pick;
}

// 2. Crossover: combining two parents.

/// The genes from `first` up to, but not including, `last`.
constexpr GeneMask genesBetween(std::size_t first, std::size_t last)
{
    return static_cast<GeneMask>((1ULL << last) - (1ULL << first));
}

constexpr bool hasGene(GeneMask mask, std::size_t gene)
{
    return (mask >> gene & 1U) != 0;
}

/// Draws the genes that two parents exchange. One-point crossover takes those after a random cut,
/// two-point crossover those between two cuts, and uniform crossover each gene on the toss of a
/// coin.
inline GeneMask drawExchange(Crossover kind, std::size_t length, Rng& rng)
{
    if (length < 2)
        return 0;
    if (kind == Crossover::Uniform)
        return rng.next() & genesBetween(0, length);
    const std::size_t cut = 1 + rng.below(length - 1);
    if (kind == Crossover::OnePoint || length == 2)
        return genesBetween(cut, length);
    std::size_t otherCut = 1 + rng.below(length - 2);
    otherCut += otherCut >= cut ? 1 : 0;
    return genesBetween(std::min(cut, otherCut), std::max(cut, otherCut));
}

inline void exchange(Genome& left, Genome& right, GeneMask genes)
{
    assert(left.size() == right.size());
    for (std::size_t gene = 0; gene < left.size(); ++gene) {
        if (hasGene(genes, gene))
            std::swap(left[gene], right[gene]);
    }
}

// 3. Mutation and diversity. How a gene mutates depends on the problem.

/// Draws a position at random among those that are not in `fixed`.
inline std::size_t drawGene(std::size_t length, GeneMask fixed, Rng& rng)
{
    assert((genesBetween(0, length) & ~fixed) != 0);
    std::size_t gene = rng.below(length);
    while (hasGene(fixed, gene))
        gene = rng.below(length);
    return gene;
}

inline bool isCopy(std::span<const Individual> others, const Genome& genes)
{
    return std::ranges::find(others, genes, &Individual::genes) != others.end();
}

inline int countDifferent(std::span<const Individual> population)
{
    int count = 0;
    for (std::size_t row = 0; row < population.size(); ++row)
        count += isCopy(population.first(row), population[row].genes) ? 0 : 1;
    return count;
}

} // namespace glasstable
