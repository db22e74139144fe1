#pragma once

#include "core/match/timeline.h"

namespace glasstable {

/// A decision with the record of who made it, ready for the timeline.
struct Turn {
    Decision decision;
    Chooser chooser;
};

/// Asks an agent for its move, unless the move is forced. The window, the command line and the
/// arena all come through here, so one seed gives one game in all three.
/// A person's seat may be passed only with a forced move.
/// `kept`, if given, holds the agent from one turn of its seat to the next, with any cache it has.
Turn takeTurn(const Player& agent, const Situation& situation, const Job& job,
              std::unique_ptr<Agent>* kept = nullptr);

/// Plays until the game is over or a person has a choice to make.
void playAgents(Timeline& timeline, const Job& job);

} // namespace glasstable
