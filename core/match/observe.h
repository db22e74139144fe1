#pragma once

#include "core/match/setup.h"

namespace glasstable {

/// A position in a game, with the events that led to it.
struct Moment {
    StatePtr state;
    std::shared_ptr<const History> history = std::make_shared<History>();
    /// The number of moves so far.
    int ply = 0;
};

/// What `seat` knows at a moment of the game that `seed` dealt. `publicRules` are the set-up's
/// rules without their secrets.
Observation observe(const Setup& setup, std::shared_ptr<const Options> publicRules, Seed seed,
                    const Moment& moment, Seat seat);

} // namespace glasstable
