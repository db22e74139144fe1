#pragma once

#include "core/base/bounded_list.h"
#include "core/base/rng.h"

#include <numeric>
#include <span>
#include <vector>

// The operators of a genetic algorithm (Holland, 1975; Goldberg, 1989). They know no game.
namespace glasstable {

/// What a gene's number stands for is up to the problem.
using Gene = std::uint16_t;
using Genome = BoundedList<Gene, 16>;
/// A bit for each gene of a genome.
using GeneMask = std::uint16_t;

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
    /// Where the wheel stopped, from 1; or who met in the tournament.
    BoundedList<int, tournamentSize> draws;
};

/// The indices of a population, fittest first. Equals keep their order.
inline std::vector<std::size_t> byFitness(const Population& population)
{
    std::vector<std::size_t> order(population.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater(),
                             [&](std::size_t index) { return population[index].fitness; });
    return order;
}

/// Each individual's share of the wheel is its fitness. No share can be negative, so if any
/// fitness is, all are raised until the least is 1. If none has any, all share alike.
inline std::vector<int> rouletteWeights(const Population& population)
{
    std::vector<int> weights(population.size());
    const int least = std::ranges::min(population, {}, &Individual::fitness).fitness;
    std::ranges::transform(population, weights.begin(), [least](const Individual& individual) {
        return individual.fitness + (least < 0 ? 1 - least : 0);
    });
    if (std::ranges::max(weights) == 0)
        std::ranges::fill(weights, 1);
    return weights;
}

/// The least fit gets 1, the next 2, and so on. A small lead then counts as much as a large one.
inline std::vector<int> rankWeights(const Population& population)
{
    std::vector<int> weights(population.size());
    auto weight = static_cast<int>(population.size());
    for (const std::size_t index : byFitness(population))
        weights[index] = weight--;
    return weights;
}

/// The first individual whose running total reaches `spin`.
inline std::size_t wheelAt(std::span<const int> weights, int spin)
{
    std::size_t index = 0;
    for (int runningTotal = weights[0]; runningTotal < spin; runningTotal += weights[index])
        ++index;
    return index;
}

/// Draws a number from 1 up to the sum of the weights.
inline Pick spinWheel(std::span<const int> weights, Rng& rng)
{
    const int spin =
        1 + static_cast<int>(rng.below(std::accumulate(weights.begin(), weights.end(), 0)));
    Pick pick{wheelAt(weights, spin), {}};
    pick.draws.append(spin);
    return pick;
}

/// The fittest of a few individuals drawn at random.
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

/// The genes from `first` up to, but not including, `last`.
constexpr GeneMask genesBetween(std::size_t first, std::size_t last)
{
    return static_cast<GeneMask>((1U << last) - (1U << first));
}

constexpr bool hasGene(GeneMask mask, std::size_t gene)
{
    return (mask >> gene & 1U) != 0;
}

/// Any gene but the fixed ones, of which there are fewer than `length`.
inline std::size_t drawGene(std::size_t length, GeneMask fixed, Rng& rng)
{
    std::size_t gene = rng.below(length);
    while (hasGene(fixed, gene))
        gene = rng.below(length);
    return gene;
}

/// Which genes two parents exchange. A cut always falls between two genes.
inline GeneMask drawExchange(Crossover kind, std::size_t length, Rng& rng)
{
    if (length < 2)
        return 0;
    if (kind == Crossover::Uniform)
        return static_cast<GeneMask>(rng.below(std::size_t{1} << length));
    const std::size_t cut = 1 + rng.below(length - 1);
    if (kind == Crossover::OnePoint || length == 2)
        return genesBetween(cut, length);
    std::size_t otherCut = 1 + rng.below(length - 2);
    otherCut += otherCut >= cut ? 1 : 0;
    return genesBetween(std::min(cut, otherCut), std::max(cut, otherCut));
}

inline void exchange(Genome& left, Genome& right, GeneMask genes)
{
    for (std::size_t gene = 0; gene < left.size(); ++gene) {
        if (hasGene(genes, gene))
            std::swap(left[gene], right[gene]);
    }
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

inline GeneMask differences(const Genome& left, const Genome& right)
{
    GeneMask genes = 0;
    for (std::size_t gene = 0; gene < left.size(); ++gene)
        genes |= left[gene] == right[gene] ? 0 : genesBetween(gene, gene + 1);
    return genes;
}

} // namespace glasstable
