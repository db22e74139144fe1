#pragma once

#include "ai/trace/population/population_trace.h"
#include "core/match/options.h"

#include <memory>

namespace glasstable::lab {

/// An optimisation problem whose solutions are strings of whole numbers. The genetic algorithm,
/// hill climbing and simulated annealing can all solve it.
class Problem {
public:
    virtual ~Problem() = default;

    virtual int fitness(const Genome& genome) const = 0;
    /// The parts of the fitness, in the order in which `describe` lists them.
    virtual std::vector<int> terms(const Genome& genome) const { return {fitness(genome)}; }
    virtual void repair(Genome& /*genome*/) const {}
    /// The highest fitness that any genome has.
    virtual int optimum() const = 0;
    /// About how much the fitness changes when one gene does. It is the unit of temperature.
    virtual double typicalChange() const { return 1; }
    /// Names the problem and its size, as a heading.
    virtual Text title() const = 0;
    /// Fills in the trace's encoding, terms, families and backdrop. It may rename the columns.
    virtual void describe(PopulationTrace& trace) const = 0;
    virtual SolutionPicture draw(const Genome& genome) const = 0;

    std::size_t length() const { return m_length; }
    Genome randomGenome(Rng& rng) const;
    /// Gives a gene a different value, at random.
    void mutate(Genome& genome, std::size_t gene, Rng& rng) const;
    /// A neighbour differs in one gene, and is then repaired.
    std::vector<Genome> neighbours(const Genome& genome) const;
    Genome randomNeighbour(const Genome& genome, Rng& rng) const;

    /// If genes are bits, 0 and 1 each have a family. Otherwise all values share one.
    PopulationTrace::Allele allele(Gene gene) const;
    /// Writes a genome as "24748552", or with spaces if a gene may have two digits.
    std::string notation(const Genome& genome) const;
    /// Reads the chromosomes that a person typed. Empty text gives none. Throws InputError.
    Population readPopulation(std::string_view text) const;

protected:
    /// Each of the `length` genes has a value from `lowest` to `highest`.
    Problem(std::size_t length, int lowest, int highest);

private:
    std::vector<std::vector<std::string>> chromosomesOn(std::string_view line) const;
    Genome readGenome(const std::vector<std::string>& genes, std::size_t number) const;

    std::size_t m_length;
    int m_lowest;
    int m_highest;
};

/// A problem that the lab offers.
struct ProblemType {
    std::string name;
    Text title;
    /// The options that say which instance is to be solved.
    std::vector<OptionSpec> options;
    GeneticSettings settings;
    /// The default starting temperature, as a percentage of the problem's typical change.
    int temperature = 0;
    /// Throws InputError.
    std::unique_ptr<Problem> (*make)(const Options& options) = nullptr;
};

/// Declares an option that holds lines of text. The text is checked when the problem is made.
OptionSpec textOption(std::string name, Text title, Text help, std::string defaultText);

ProblemType queensProblem();
ProblemType knapsackProblem();
ProblemType trapsProblem();
ProblemType royalRoadProblem();
ProblemType squareProblem();
ProblemType oneMaxProblem();

} // namespace glasstable::lab
