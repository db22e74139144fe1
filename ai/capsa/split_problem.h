#pragma once

#include "ai/trace/population_trace.h"
#include "core/capsa/state.h"

namespace glasstable::capsa {

/// How to split the mover's whole hand into combos, as a genetic problem.
///
/// There is a gene for each card, weakest first, and its value is the combo that the card is in.
/// A genome is valid when all the cards of each combo agree.
class SplitProblem {
public:
    static constexpr int pointsPerTurn = 10;
    /// For a combo that is all but sure to take its trick.
    static constexpr int fullControl = 9;

    /// A move, and how it follows from a split.
    struct Plan {
        enum class Why : std::uint8_t {
            Opens,
            Answers,
            Passes,
            Waits,
            ShedsWeakest,
            RunsOut,
            Blocks
        };

        /// Of no kind for a pass.
        Combo combo;
        Why why = Why::Passes;
    };

    explicit SplitProblem(const View& view);

    Genome randomGenome(Rng& rng) const;
    int fitness(const Genome& genome) const;
    /// Puts the card in another combo, whose other cards follow it.
    void mutate(Genome& genome, std::size_t gene, Rng& rng) const;
    /// What is left of a broken combo becomes singles.
    void repair(Genome& genome) const;

    /// The combos of a valid genome, by their lowest cards.
    std::vector<Combo> split(const Genome& genome) const;
    Plan plan(const Genome& genome) const;
    /// The fittest genome of all, by dynamic programming over the subsets of the hand.
    Genome exactBest() const;
    /// What a split earns for holding a play that wins now; 0 when leading.
    int answerBonus() const { return m_answerBonus; }

    // For traces.
    PopulationTrace::Allele allele(Gene gene) const;
    /// Turns saved, control, and the answer's bonus.
    BoundedList<int, 3> terms(const Genome& genome) const;
    std::string notation(const Genome& genome) const;

private:
    /// What is worked out once for each combo.
    struct Facts {
        GeneMask genes = 0;
        int control = 0;
        bool isAnswer = false;
    };

    Genome combosIn(const Genome& genome) const;
    int worth(Gene combo) const;
    void assign(Genome& genome, Gene combo) const;
    Plan answer(const Genome& combos) const;
    Plan lead(const Genome& combos) const;
    int shortestOtherHand() const;

    const View& m_view;
    /// The singles come first, so a card's own index is also its single's.
    std::vector<Combo> m_combos;
    std::vector<Facts> m_facts;
    /// For each card, the combos that hold it, grouped by kind.
    std::vector<std::vector<std::vector<Gene>>> m_choices;
    int m_answerBonus = 0;
};

} // namespace glasstable::capsa
