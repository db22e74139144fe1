#pragma once

#include "core/match/catalog.h"

namespace glasstable::tolak {

/// What this game adds to Review and to the Why? button.
Coach coach();

/// Answers offers by expectimax. `forOtherMoves` opens the boxes, and plays the banker.
AgentType expectimaxAgent(const AgentType& forOtherMoves);

/// Terima Atau Tolak with its agents and levels.
GameEntry entry();
PaperReport repeatPaper(const GameEntry& entry, const PaperPlan& plan);

} // namespace glasstable::tolak
