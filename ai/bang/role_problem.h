#pragma once

#include "ai/bang/evidence.h"
#include "ai/trace/population/population_trace.h"

namespace glasstable::bang {

/// Guessing the roles, as a problem for the genetic algorithm. A gene is the Role of one seat.
/// Every genome has the right number of each role, and agrees with what the observer knows.
class RoleProblem {
public:
    /// The evidence must outlive this object.
    explicit RoleProblem(const Evidence& evidence);

    Genome randomGenome(Rng& rng) const;
    int fitness(const Genome& roles) const { return m_evidence.score(roles); }
    /// Swaps the role with that of another hidden seat, which keeps the counts.
    void mutate(Genome& roles, std::size_t gene, Rng& rng) const;
    void repair(Genome& roles) const;

    GeneMask knownGenes() const { return m_knownGenes; }
    /// The number of valid genomes. It is at most 60, so `bayes` can simply score them all.
    int assignmentCount() const;
    /// Every valid genome, scored.
    Population allAssignments() const;

    // For the trace.
    static PopulationTrace::Allele allele(Gene gene);
    std::array<int, actionTypeCount> terms(const Genome& roles) const;
    static std::string notation(const Genome& /*roles*/) { return {}; }

private:
    Genome withHidden(const RoleList& roles) const;

    const Evidence& m_evidence;
    BoundedList<Seat, maxSeats> m_hiddenSeats;
    /// Sorted.
    RoleList m_hiddenRoles;
    std::array<int, roleCount> m_hiddenCounts{};
    GeneMask m_knownGenes = 0;
};

/// By seat, then by Role.
using Beliefs = std::array<std::array<double, roleCount>, maxSeats>;

/// Turns a weight of evidence into a likelihood ratio: e^(weight / 10).
double likelihoodRatio(int weight);
/// The posterior probability of each row: e^(fitness / 10), normalised. A copy of an earlier row
/// gets 0.
std::vector<double> sharesOf(const Population& population);
/// The probability that each seat has each role, summed over the rows.
Beliefs beliefsOf(const Population& population);

} // namespace glasstable::bang
