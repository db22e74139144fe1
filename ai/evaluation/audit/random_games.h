#pragma once

#include "core/match/agent.h"

// Positions from random play, for an audit to ask about.
namespace glasstable {

/// A position in which the side to move has a choice.
struct RandomPosition {
    StatePtr state;
    /// How many moves the random game had left.
    int movesLeft = 0;
};

/// Plays random moves to the end of the game, and returns the choices on the way.
std::vector<RandomPosition> playAtRandom(StatePtr state, Rng& rng);
/// Deals a new game with the rules and the seats of `like`.
StatePtr dealLike(const Observation& like, Rng& rng);
/// Returns what the side to move would be told if the state were a case, which has no events.
/// The game, the rules and the seeds are those of `like`.
Observation observeAsCase(const AnyState& state, const Observation& like);

} // namespace glasstable
