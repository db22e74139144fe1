#pragma once

#include "core/match/catalog.h"

namespace glasstable {

/// Says whether a mistake lies beyond the horizon of a correct depth-limited search. Such a mistake
/// is no sign of a bug.
struct HorizonCheck {
    int depth = 0;
    /// The built-in alpha-beta search of that depth rates the move as high as any other.
    bool isBeyond = false;

    Text inWords() const;
};

/// Checks a move against a search of the agent's own depth. A program's depth is not known, so the
/// default depth and the next one are tried. Returns nothing if the agent is another kind of
/// algorithm, or if the position has hidden cards or no built-in search.
std::optional<HorizonCheck> checkHorizon(const GameEntry& entry, const AgentSpec& agent,
                                         const Observation& observation, const std::string& move,
                                         const Job& job);

} // namespace glasstable
