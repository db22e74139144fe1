#pragma once

#include "ai/algorithms/genetic_operators.h"
#include "core/match/job.h"

#include <algorithm>
#include <cassert>
#include <span>
#include <vector>

namespace glasstable {

// clang-format off

/// The parts of a genetic algorithm that belong to a problem.
///
///   randomGenome(rng)          a random solution; all genomes have the same length
///   fitness(genome)            higher is better
///   mutate(genome, gene, rng)  gives one gene a new value
///   repair(genome)             makes a genome valid again after crossover or mutation
template <class Problem>
concept GeneticProblem = requires(const Problem& problem, Genome& genome, std::size_t gene, Rng& rng)
{
    { problem.randomGenome(rng) } -> std::same_as<Genome>;
    { problem.fitness(genome) } -> std::same_as<int>;
    problem.mutate(genome, gene, rng);
    problem.repair(genome);
};

// clang-format on

struct GeneticSettings {
    int population = 12;
    int generations = 10;
    /// The probability that a pair of parents exchanges genes.
    int crossoverPercent = 80;
    /// The probability that each gene mutates.
    int mutationPercent = 10;
    /// How many of the fittest individuals pass unchanged into the next generation.
    int elites = 1;
    Selection selection = Selection::Roulette;
    Crossover crossover = Crossover::OnePoint;
    /// Copies are mutated until this many genomes are different. With 0, copies are left alone.
    int variety = 0;
    /// The genes whose values are known, and which therefore never mutate.
    GeneMask fixedGenes = 0;
};

/// The steps of a run. It opens with Start, or with Rescore if it continues an older population.
/// The other stages make up each generation, and tournament selection skips Wheel.
enum class Stage : std::uint8_t {
    Start,
    Wheel,
    Selection,
    Crossover,
    Mutation,
    Fitness,
    Elitism,
    Variety,
    Rescore
};

/// The hooks through which evolution can be watched. These do nothing, and compile to nothing.
/// A row is an index into the population.
struct NoGeneticTracer {
    void madeWheel(const Population& /*population*/, std::span<const int> /*weights*/) {}
    void picked(std::size_t /*row*/, const Pick& /*pick*/) {}
    void crossed(std::size_t /*row*/, std::size_t /*mate*/, GeneMask /*exchanged*/) {}
    void mutated(std::size_t /*row*/, std::size_t /*gene*/) {}
    void keptElite(std::size_t /*row*/, std::size_t /*oldRow*/) {}
    void finished(Stage /*stage*/, const Population& /*population*/) {}
};

/// A generational genetic algorithm with elitism (Holland, 1975; Goldberg, 1989).
///
/// It searches by breeding a population of candidate solutions. Selection makes the fitter ones
/// more common, and crossover and mutation make new ones. It need not find the best solution.
template <GeneticProblem Problem, class Tracer>
class GeneticAlgorithm {
public:
    GeneticAlgorithm(const Problem& problem, GeneticSettings settings, Rng& rng, const Job& job,
                     Tracer& tracer)
        : m_problem(problem), m_settings(settings), m_rng(rng), m_job(job), m_tracer(tracer)
    {
        assert(settings.population > 0);
    }

    /// Returns the last generation. It starts from `population`, or at random if that is empty.
    Population run(Population population = {})
    {
        if (population.empty())
            population = randomPopulation();
        else
            rescore(population);
        assert(std::ssize(population) == m_settings.population);

        for (int generation = 1; generation <= m_settings.generations; ++generation) {
            Population children = select(population); // 1. Selection
            cross(children);                          // 2. Crossover
            mutate(children);                         // 3. Mutation
            evaluate(children);                       // 4. Evaluation
            keepElites(population, children);         // 5. Elitism
            if (m_settings.variety > 0)
                replaceCopies(children); // 6. Duplicate removal
            population = std::move(children);
        }
        return population;
    }

    /// How many times the fitness function has been called.
    std::uint64_t evaluations() const { return m_evaluations; }

private:
    Population randomPopulation()
    {
        Population population(m_settings.population);
        for (Individual& individual : population)
            individual = scored(m_problem.randomGenome(m_rng));
        m_tracer.finished(Stage::Start, population);
        return population;
    }

    /// The problem may have changed since an older population was bred.
    void rescore(Population& population)
    {
        for (Individual& individual : population) {
            m_problem.repair(individual.genes);
            individual = scored(individual.genes);
        }
        m_tracer.finished(Stage::Rescore, population);
    }

    /// 1. Draws the parents. A fit individual may be drawn several times, and an unfit one never.
    Population select(const Population& population)
    {
        const std::vector<int> wheel = wheelOf(m_settings.selection, population);
        if (!wheel.empty())
            m_tracer.madeWheel(population, wheel);
        Population parents(population.size());
        for (std::size_t row = 0; row < parents.size(); ++row) {
            const Pick pick =
                wheel.empty() ? holdTournament(population, m_rng) : spinWheel(wheel, m_rng);
            parents[row] = population[pick.index];
            m_tracer.picked(row, pick);
        }
        m_tracer.finished(Stage::Selection, parents);
        return parents;
    }

    /// 2. Pairs the parents off in order, and lets some of the pairs exchange genes.
    void cross(Population& children)
    {
        for (std::size_t row = 0; row + 1 < children.size(); row += 2) {
            if (!happens(m_settings.crossoverPercent))
                continue;
            Genome& left = children[row].genes;
            Genome& right = children[row + 1].genes;
            const GeneMask genes = drawExchange(m_settings.crossover, left.size(), m_rng);
            exchange(left, right, genes);
            m_problem.repair(left);
            m_problem.repair(right);
            m_tracer.crossed(row, row + 1, genes);
        }
        m_tracer.finished(Stage::Crossover, children);
    }

    /// 3. Gives each gene a small chance to change, which brings in values that no parent had.
    void mutate(Population& children)
    {
        for (std::size_t row = 0; row < children.size(); ++row) {
            for (std::size_t gene = 0; gene < children[row].genes.size(); ++gene) {
                if (hasGene(m_settings.fixedGenes, gene) || !happens(m_settings.mutationPercent))
                    continue;
                mutateGene(children[row].genes, gene);
                m_tracer.mutated(row, gene);
            }
        }
        m_tracer.finished(Stage::Mutation, children);
    }

    /// 4. Computes the fitness of each child.
    void evaluate(Population& children)
    {
        for (Individual& child : children)
            child = scored(child.genes);
        m_tracer.finished(Stage::Fitness, children);
    }

    /// 5. Replaces the least fit children with the fittest of the old generation, so that the best
    /// solution so far is never lost.
    void keepElites(const Population& old, Population& children)
    {
        const std::vector<std::size_t> elites = byFitness(old);
        const std::vector<std::size_t> ranked = byFitness(children);
        for (int place = 0; place < std::min(m_settings.elites, m_settings.population); ++place) {
            const std::size_t row = ranked[ranked.size() - 1 - place];
            children[row] = old[elites[place]];
            m_tracer.keptElite(row, elites[place]);
        }
        m_tracer.finished(Stage::Elitism, children);
    }

    /// 6. Mutates copies until enough individuals differ, because a copy explores nothing new.
    void replaceCopies(Population& children)
    {
        int different = countDifferent(children);
        for (std::size_t row = 0; row < children.size() && different < m_settings.variety; ++row) {
            if (!isCopy(std::span(children).first(row), children[row].genes))
                continue;
            const Genome mutant = mutateUntilNew(children[row].genes, children);
            different += isCopy(children, mutant) ? 0 : 1;
            children[row] = scored(mutant);
        }
        m_tracer.finished(Stage::Variety, children);
    }

    Genome mutateUntilNew(Genome genes, const Population& population)
    {
        constexpr int maxTries = 12;
        for (int tries = 0; tries < maxTries && isCopy(population, genes); ++tries)
            mutateGene(genes, drawGene(genes.size(), m_settings.fixedGenes, m_rng));
        return genes;
    }

    void mutateGene(Genome& genes, std::size_t gene)
    {
        m_problem.mutate(genes, gene, m_rng);
        m_problem.repair(genes);
    }

    bool happens(int percent) { return static_cast<int>(m_rng.below(100)) < percent; }

    Individual scored(const Genome& genes)
    {
        m_job.checkpoint(++m_evaluations);
        return {genes, m_problem.fitness(genes)};
    }

    const Problem& m_problem;
    GeneticSettings m_settings;
    Rng& m_rng;
    const Job& m_job;
    Tracer& m_tracer;
    std::uint64_t m_evaluations = 0;
};

} // namespace glasstable
