#include "ai/bang/role_problem.h"

#include "ai/algorithms/bayes.h"

#include <algorithm>
#include <cassert>

namespace glasstable::bang {
namespace {

/// Returns e^(-tenths / 10). It uses a table, because std::exp differs between standard libraries.
double decay(int tenths)
{
    static constexpr auto table = [] {
        std::array<double, 400> powers{1};
        for (std::size_t step = 1; step < powers.size(); ++step)
            powers[step] = powers[step - 1] * 0.9048374180359595;
        return powers;
    }();
    assert(tenths >= 0);
    return table[std::min<std::size_t>(tenths, table.size() - 1)];
}

} // namespace

RoleProblem::RoleProblem(const Evidence& evidence)
    : m_evidence(evidence), m_hiddenRoles(evidence.hiddenRoles())
{
    for (Seat seat = 0; seat < evidence.seatCount(); ++seat) {
        if (evidence.known[seat] == Role::Unknown)
            m_hiddenSeats.append(seat);
        else
            m_knownGenes |= genesBetween(seat, seat + 1);
    }
    std::ranges::sort(m_hiddenRoles);
    for (const Role role : m_hiddenRoles)
        ++m_hiddenCounts[static_cast<std::size_t>(role)];
}

Genome RoleProblem::withHidden(const RoleList& roles) const
{
    Genome genome;
    std::size_t next = 0;
    for (const Role known : m_evidence.known)
        genome.append(static_cast<Gene>(known == Role::Unknown ? roles[next++] : known));
    return genome;
}

Genome RoleProblem::randomGenome(Rng& rng) const
{
    RoleList roles = m_hiddenRoles;
    shuffle(roles, rng);
    return withHidden(roles);
}

void RoleProblem::mutate(Genome& roles, std::size_t gene, Rng& rng) const
{
    BoundedList<Seat, maxSeats> partners;
    for (const Seat seat : m_hiddenSeats) {
        if (roles[seat] != roles[gene])
            partners.append(seat);
    }
    if (!partners.empty())
        std::swap(roles[gene], roles[partners[rng.below(partners.size())]]);
}

/// Restores the role counts. From the left, each seat keeps its role unless too many earlier seats
/// have it. The other seats get the roles that are missing.
void RoleProblem::repair(Genome& roles) const
{
    std::array<int, roleCount> left = m_hiddenCounts;
    BoundedList<Seat, maxSeats> surplus;
    for (Seat seat = 0; seat < m_evidence.seatCount(); ++seat) {
        if (hasGene(m_knownGenes, seat))
            roles[seat] = static_cast<Gene>(m_evidence.known[seat]);
        else if (left[roles[seat]] > 0)
            --left[roles[seat]];
        else
            surplus.append(seat);
    }
    for (const Seat seat : surplus) {
        auto* const wanted = std::ranges::max_element(left);
        --*wanted;
        roles[seat] = static_cast<Gene>(wanted - left.begin());
    }
}

int RoleProblem::assignmentCount() const
{
    // The multinomial coefficient, one seat at a time.
    int count = 1;
    int seats = 0;
    for (const int alike : m_hiddenCounts) {
        for (int each = 1; each <= alike; ++each)
            count = count * ++seats / each;
    }
    return count;
}

Population RoleProblem::allAssignments() const
{
    Population all;
    all.reserve(assignmentCount());
    RoleList roles = m_hiddenRoles;
    do {
        const Genome genome = withHidden(roles);
        all.push_back({genome, fitness(genome)});
    } while (std::ranges::next_permutation(roles).found);
    return all;
}

PopulationTrace::Allele RoleProblem::allele(Gene gene)
{
    const RoleInfo& role = infoOf(static_cast<Role>(gene));
    return {{role.name, role.name, role.title}, gene};
}

std::array<int, actionTypeCount> RoleProblem::terms(const Genome& roles) const
{
    std::array<int, actionTypeCount> sums{};
    std::ranges::transform(allActionTypes, sums.begin(),
                           [&](ActionType type) { return m_evidence.score(roles, type); });
    return sums;
}

double likelihoodRatio(int weight)
{
    return weight > 0 ? 1 / decay(weight) : decay(-weight);
}

std::vector<double> sharesOf(const Population& population)
{
    assert(!population.empty());
    const int best = std::ranges::max(population, {}, &Individual::fitness).fitness;
    std::vector<double> shares(population.size());
    for (std::size_t row = 0; row < population.size(); ++row) {
        if (!isCopy(std::span(population).first(row), population[row].genes))
            shares[row] = decay(best - population[row].fitness);
    }
    normalise(shares);
    return shares;
}

Beliefs beliefsOf(const Population& population)
{
    return marginalsOf<Beliefs>(sharesOf(population),
                                [&](std::size_t row) { return population[row].genes; });
}

} // namespace glasstable::bang
