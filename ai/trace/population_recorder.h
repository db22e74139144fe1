#pragma once

#include "ai/trace/population_trace.h"

namespace glasstable {

/// The tracer that turns a run into a PopulationTrace.
/// `Problem` also gives `allele(gene)`, `terms(genome)` and `notation(genome)`.
template <GeneticProblem Problem>
class PopulationRecorder {
public:
    PopulationRecorder(const Problem& problem, PopulationTrace& trace)
        : m_problem(problem), m_trace(trace)
    {
    }

    void begin(Stage stage)
    {
        // Within a generation the stages only go forward.
        const Stage last = m_trace.snapshots.empty() ? stage : m_trace.snapshots.back().stage;
        if (!m_trace.snapshots.empty() && (last == Stage::Start || stage < last))
            ++m_generation;
        m_trace.snapshots.push_back({m_generation, stage, {}});
    }

    void add(const Individual& individual, const Origin& origin)
    {
        m_trace.snapshots.back().rows.push_back(
            {indexOf(individual.genes), individual.fitness, origin});
    }

private:
    int indexOf(const Genome& genes)
    {
        const auto [entry, isNew] = m_known.try_emplace(std::vector(genes.begin(), genes.end()),
                                                        static_cast<int>(m_known.size()));
        if (isNew) {
            const auto terms = m_problem.terms(genes);
            m_trace.chromosomes.push_back(
                {genes, {terms.begin(), terms.end()}, m_problem.notation(genes)});
            for (const Gene gene : genes) {
                if (!m_trace.alleles.contains(gene))
                    m_trace.alleles[gene] = m_problem.allele(gene);
            }
        }
        return entry->second;
    }

    const Problem& m_problem;
    PopulationTrace& m_trace;
    std::map<std::vector<Gene>, int> m_known;
    int m_generation = 0;
};

struct Evolved {
    Population population;
    std::uint64_t evaluations = 0;
    /// Null for an untraced job. The agent adds the words.
    std::shared_ptr<PopulationTrace> trace = {};

    /// The first of the fittest.
    const Individual& best() const
    {
        return *std::ranges::max_element(population, {}, &Individual::fitness);
    }
};

template <GeneticProblem Problem>
Evolved evolve(const Problem& problem, const GeneticSettings& settings, Rng& rng, const Job& job,
               Population start = {})
{
    const auto run = [&](auto tracer) {
        GeneticAlgorithm algorithm(problem, settings, rng, job, tracer);
        Population last = algorithm.run(std::move(start));
        return Evolved{std::move(last), algorithm.evaluations()};
    };
    if (!job.tracing)
        return run(NoGeneticTracer());
    const auto trace = std::make_shared<PopulationTrace>();
    trace->settings = settings;
    Evolved evolved = run(PopulationRecorder(problem, *trace));
    evolved.trace = trace;
    return evolved;
}

} // namespace glasstable
