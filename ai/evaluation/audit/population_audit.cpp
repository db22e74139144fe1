#include "ai/evaluation/audit/population_audit.h"

#include <algorithm>

namespace glasstable {
namespace {

/// Messages number the rows and the genes from 1, as the inspector does.
class PopulationChecker {
public:
    using Row = PopulationTrace::Row;
    using Rows = std::vector<Row>;

    PopulationChecker(const PopulationTrace& trace, int index, Examination& found)
        : m_trace(trace), m_index(index), m_found(found)
    {
    }

    void run()
    {
        for (m_step = 1; m_step < std::ssize(m_trace.snapshots); ++m_step) {
            const PopulationTrace::Snapshot& snapshot = m_trace.snapshots[m_step];
            for (int row = 0; row < std::ssize(snapshot.rows); ++row)
                checkRow(snapshot.stage, row);
            if (m_step == m_trace.endOf(snapshot.generation) && m_trace.settings.elites > 0)
                checkBestSurvives();
        }
        checkFitness();
        checkFinalChoice();
    }

private:
    const Rows& rows() const { return m_trace.snapshots[m_step].rows; }
    const Rows& before() const { return m_trace.snapshots[m_step - 1].rows; }
    const Rows& lastGeneration() const
    {
        return m_trace.snapshots[m_trace.endOf(m_trace.snapshots[m_step].generation - 1)].rows;
    }
    const Genome& genesOf(const Row& row) const
    {
        return m_trace.chromosomes[row.chromosome].genes;
    }
    bool areAlike(const Row& one, const Row& other) const
    {
        return std::ranges::equal(genesOf(one), genesOf(other));
    }

    void report(AuditFault fault, const Text& text, const std::string& question = {})
    {
        AuditFinding finding = findingOf(fault, text);
        finding.trace = m_index;
        finding.step = m_step;
        m_found.suspect(std::move(finding), question);
    }

    void checkRow(Stage stage, int row)
    {
        if (rows()[row].origin.isElite)
            checkElite(row);
        else if (stage == Stage::Wheel)
            checkWeight(row);
        else if (stage == Stage::Selection)
            checkSelection(row);
        else if (stage == Stage::Crossover)
            checkCrossover(row);
        else if (stage == Stage::Mutation)
            checkMutation(row);
    }

    void checkWeight(int row)
    {
        const Row& own = rows()[row];
        const auto other = std::ranges::find_if(rows(), [&](const Row& each) {
            return each.fitness < own.fitness && each.origin.numbers[0] > own.origin.numbers[0];
        });
        if (other != rows().end()) {
            report(AuditFault::WrongParent,
                   Text("Row %1 is fitter than row %2, but has a smaller share of the wheel.")
                       .arg(row + 1)
                       .arg(other - rows().begin() + 1));
        }
    }

    void checkSelection(int row)
    {
        const Row& own = rows()[row];
        const int parent = own.origin.parent;
        const bool isCopy = parent == Origin::nobody ? std::ranges::any_of(
                                before(), [&](const Row& each) { return areAlike(own, each); })
                                                     : areAlike(own, before()[parent]);
        if (!isCopy) {
            report(AuditFault::WrongParent,
                   Text("Row %1 is not a copy of the row that was selected.").arg(row + 1));
        }
        if (parent == Origin::nobody || m_trace.settings.selection != Selection::Tournament
            || std::ranges::count(own.origin.numbers, parent) == 0)
            return;
        for (const int rival : own.origin.numbers) {
            if (rival < std::ssize(before())
                && before()[rival].fitness > before()[parent].fitness) {
                report(AuditFault::WrongParent,
                       Text("Row %1 wins a tournament with a fitness of %2, although its rival, "
                            "row %3, has %4.")
                           .arg(parent + 1)
                           .arg(before()[parent].fitness)
                           .arg(rival + 1)
                           .arg(before()[rival].fitness));
            }
        }
    }

    void checkCrossover(int row)
    {
        const Origin& origin = rows()[row].origin;
        if (origin.parent == Origin::nobody)
            return;
        const Genome& genes = genesOf(rows()[row]);
        const Genome& parent = genesOf(before()[origin.parent]);
        const Genome& mate =
            origin.mate == Origin::nobody ? parent : genesOf(before()[origin.mate]);
        // Order crossover moves genes to other places.
        bool keepsPlaces = true;
        for (std::size_t gene = 0; gene < genes.size(); ++gene)
            keepsPlaces = keepsPlaces && (genes[gene] == parent[gene] || genes[gene] == mate[gene]);
        for (std::size_t gene = 0; gene < genes.size(); ++gene) {
            if (hasGene(origin.repaired, gene))
                continue;
            const Genome& source = hasGene(origin.changed, gene) ? mate : parent;
            if (std::ranges::count(parent, genes[gene]) + std::ranges::count(mate, genes[gene])
                == 0) {
                report(AuditFault::WrongChild,
                       Text("After crossover, gene %1 of row %2 comes from neither of its parents.")
                           .arg(gene + 1)
                           .arg(row + 1));
            } else if (keepsPlaces && origin.changed != 0 && genes[gene] != source[gene]) {
                report(AuditFault::WrongChild,
                       Text("After crossover, gene %1 of row %2 comes from the wrong one of its "
                            "two parents.")
                           .arg(gene + 1)
                           .arg(row + 1));
            }
        }
    }

    bool listsMutations() const
    {
        return std::ranges::any_of(m_trace.snapshots, [](const auto& snapshot) {
            return snapshot.stage == Stage::Mutation
                   && std::ranges::any_of(snapshot.rows,
                                          [](const Row& row) { return row.origin.changed != 0; });
        });
    }

    void checkMutation(int row)
    {
        const Origin& origin = rows()[row].origin;
        // Without the crossover step, the genes that it changed would look like mutations.
        if (origin.parent == Origin::nobody || origin.mate != Origin::nobody
            || m_trace.snapshots[m_step - 1].stage != Stage::Crossover)
            return;
        const Genome& genes = genesOf(rows()[row]);
        const Genome& parent = genesOf(before()[origin.parent]);
        for (std::size_t gene = 0; gene < genes.size(); ++gene) {
            if (genes[gene] != parent[gene] && !hasGene(origin.changed | origin.repaired, gene)
                && listsMutations()) {
                report(AuditFault::WrongChild,
                       Text("Gene %1 of row %2 has changed, although it was not mutated.")
                           .arg(gene + 1)
                           .arg(row + 1));
            }
        }
    }

    void checkElite(int row)
    {
        m_found.traits.insert(AgentTrait::Elitism);
        const int old = rows()[row].origin.parent;
        if (!areAlike(rows()[row], lastGeneration()[old])) {
            report(AuditFault::LostElite,
                   Text("Row %1 should be the elite, row %2 of the previous generation, but its "
                        "genes have changed.")
                       .arg(row + 1)
                       .arg(old + 1));
        }
    }

    void checkBestSurvives()
    {
        const int best = std::ranges::max(lastGeneration(), {}, &Row::fitness).fitness;
        const auto survives = [&](const Row& old) {
            return old.fitness == best && std::ranges::any_of(rows(), [&](const Row& row) {
                       return row.fitness >= best || areAlike(row, old);
                   });
        };
        if (std::ranges::none_of(lastGeneration(), survives)) {
            report(
                AuditFault::LostElite,
                Text("The best fitness falls from %1 to %2, although the algorithm keeps elites.")
                    .arg(best)
                    .arg(std::ranges::max(rows(), {}, &Row::fitness).fitness));
        }
    }

    /// A fitness may be noisy, so the same genes may have several. But a noisy fitness also takes
    /// new values, whereas a stale one only ever has those of the first generation.
    void checkFitness()
    {
        const std::string question = "never computes a new fitness";
        std::set<int> firstValues;
        std::map<std::vector<Gene>, int> known;
        std::optional<std::pair<int, Text>> conflict;
        for (int step = 0; step < std::ssize(m_trace.snapshots); ++step) {
            const PopulationTrace::Snapshot& snapshot = m_trace.snapshots[step];
            for (int row = 0; snapshot.knowsFitness() && row < std::ssize(snapshot.rows); ++row) {
                const Row& own = snapshot.rows[row];
                if (step == 0)
                    firstValues.insert(own.fitness);
                const std::vector genes(genesOf(own).begin(), genesOf(own).end());
                const int earlier = known.try_emplace(genes, own.fitness).first->second;
                if (!firstValues.contains(own.fitness) || (step == 0 && earlier != own.fitness)) {
                    m_found.evidence.add(question, 1);
                    return;
                }
                if (earlier != own.fitness && !conflict) {
                    conflict = {step, Text("Row %1 has a fitness of %2, but the same genes had %3 "
                                           "before, and no child ever gets a new fitness.")
                                          .arg(row + 1)
                                          .arg(own.fitness)
                                          .arg(earlier)};
                }
            }
        }
        if (!conflict)
            return;
        m_step = conflict->first;
        m_found.evidence.add(question, -1);
        report(AuditFault::StaleFitness, conflict->second, question);
    }

    /// The fittest row of the last generation and the fittest of all are both accepted.
    void checkFinalChoice()
    {
        if (m_found.decision.traces.size() != 1 || m_trace.chosen.notation.empty()
            || !m_trace.howChosen.isEmpty())
            return;
        m_step = static_cast<int>(m_trace.snapshots.size()) - 1;
        const Row& best = m_trace[m_trace.winner()];
        for (const PopulationTrace::Snapshot& snapshot : m_trace.snapshots) {
            for (const Row& row : snapshot.rows) {
                if (snapshot.knowsFitness() && row.fitness >= best.fitness
                    && m_trace.chromosomes[row.chromosome].move == m_found.decision.move)
                    return;
            }
        }
        report(AuditFault::WrongMove,
               Text("The agent plays %1, but its fittest row plays %2.")
                   .arg(m_found.nameOfMove(m_found.decision.move))
                   .arg(m_found.nameOfMove(m_trace.chromosomes[best.chromosome].move)));
    }

    const PopulationTrace& m_trace;
    int m_index;
    Examination& m_found;
    int m_step = 0;
};

} // namespace

void auditPopulation(const PopulationTrace& trace, int index, Examination& found)
{
    found.isTraced = true;
    found.size += static_cast<int>(trace.alleles.size());
    found.traits.insert(AgentTrait::Genetic);
    PopulationChecker(trace, index, found).run();
}

} // namespace glasstable
