#include "ai/lab/search.h"

#include "ai/algorithms/hill_climbing.h"
#include "ai/algorithms/simulated_annealing.h"
#include "ai/any_game/genetic_parameters.h"
#include "core/base/seeds.h"

#include <algorithm>
#include <array>

namespace glasstable::lab {
namespace {

/// Stands in for a problem, and notes the best fitness so far at each evaluation. Every algorithm
/// is measured in this one way.
class Metered {
public:
    Metered(const Problem& problem, std::vector<int>& best) : m_problem(problem), m_best(best) {}

    int fitness(const Genome& genome) const
    {
        const int value = m_problem.fitness(genome);
        m_best.push_back(m_best.empty() ? value : std::max(value, m_best.back()));
        return value;
    }

    Genome randomGenome(Rng& rng) const { return m_problem.randomGenome(rng); }
    void mutate(Genome& genome, std::size_t gene, Rng& rng) const
    {
        m_problem.mutate(genome, gene, rng);
    }
    void repair(Genome& genome) const { m_problem.repair(genome); }
    std::vector<Genome> neighbours(const Genome& genome) const
    {
        return m_problem.neighbours(genome);
    }
    Genome randomNeighbour(const Genome& genome, Rng& rng) const
    {
        return m_problem.randomNeighbour(genome, rng);
    }

private:
    const Problem& m_problem;
    std::vector<int>& m_best;
};

} // namespace

const char* nameOf(Algorithm algorithm)
{
    return std::array{"genetic", "hill_climbing", "annealing"}.at(
        static_cast<std::size_t>(algorithm));
}

Text titleOf(Algorithm algorithm)
{
    return std::array{Text("Genetic algorithm"), Text("Hill climbing"), Text("Simulated annealing")}
        .at(static_cast<std::size_t>(algorithm));
}

Search::Search(const Problem& problem, const Options& options)
    : genetic(geneticSettings(options)), start(problem.readPopulation(options.choice("start"))),
      temperature(problem.typicalChange() * options.number("temperature") / 100)
{
    if (!start.empty())
        genetic.population = static_cast<int>(start.size());
}

Rng rngFor(Seed seed)
{
    // The hash makes the runs of consecutive seeds independent.
    return Rng(dealSeed(seed, 0));
}

std::vector<int> bestSoFar(const Problem& problem, const Search& search, int budget, Seed seed)
{
    std::vector<int> best;
    const Metered metered(problem, best);
    Rng rng = rngFor(seed);
    if (search.algorithm == Algorithm::HillClimbing) {
        randomRestartHillClimbing(metered, rng, budget);
    } else if (search.algorithm == Algorithm::Annealing) {
        simulatedAnnealing(metered, search.temperature, rng, budget);
    } else {
        // It breeds enough generations to use the budget. Evaluations beyond that do not count.
        GeneticSettings settings = search.genetic;
        settings.generations = (budget - 1) / settings.population;
        const Job job;
        NoGeneticTracer tracer;
        GeneticAlgorithm(metered, settings, rng, job, tracer).run(search.start);
    }
    assert(std::ssize(best) >= budget);
    best.resize(budget);
    return best;
}

} // namespace glasstable::lab
