#pragma once

#include "ai/algorithms/race.h"
#include "ai/bang/targets.h"

namespace glasstable::bang {

/// A table of Bayes bots, for playouts. All evidence is public, so they share one list of the ways
/// in which the roles could lie, and each sets aside those that do not fit its own role.
class QuickTable {
public:
    /// The evidence is that of `observer`.
    QuickTable(Evidence evidence, Seat observer);

    /// The roles follow the observer's beliefs. The deck's order is settled, so that playouts of
    /// one sample draw the same cards.
    State sample(const View& view, Rng& rng) const;

    /// The mover makes `first`, and the bots play on for a round. Then the mover's side is judged.
    Playout playOut(State state, const Move& first, Seed luck) const;

private:
    using Weights = std::array<double, 60>;

    Beliefs beliefsOf(Seat seat, const State& state, const Weights& weights) const;
    void learnFrom(const State& state, const Move& move, Weights& weights) const;

    Population m_assignments;
    Weights m_weights{};
    Seat m_observer;
};

} // namespace glasstable::bang
