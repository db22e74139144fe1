#pragma once

#include "ai/algorithms/successive_elimination.h"
#include "ai/bang/targets.h"
#include "ai/trace/played_move.h"

namespace glasstable::bang {

/// A table of Bayes bots, for playouts. All evidence is public, so the bots share one weighted list
/// of role assignments, and each bot rules out those that contradict its own role.
class QuickTable {
public:
    /// The evidence is that of `observer`.
    QuickTable(Evidence evidence, Seat observer);

    /// Draws a determinization whose roles follow the observer's beliefs. The deck's order is fixed
    /// too, so that all playouts of one determinization draw the same cards.
    State sample(const View& view, Rng& rng) const;

    /// Plays `first`, lets the bots play one round, and then estimates the observer's chance of
    /// winning. The moves are appended to `line`, if there is one.
    Playout playOut(State state, const Move& first, Seed luck, LineOfPlay* line = nullptr) const;

private:
    /// One weight for each assignment of roles. Seven players have the most, which is 60.
    using Weights = std::array<double, 60>;

    Beliefs beliefsOf(Seat seat, const State& state, Weights weights) const;
    void learnFrom(const State& state, const Move& move, Weights& weights) const;

    Population m_assignments;
    Weights m_weights{};
    Seat m_observer;
};

} // namespace glasstable::bang
