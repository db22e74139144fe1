#pragma once

#include "ui/tables/library.h"

// Remembers each game's seats and rules from one run to the next. The seed of every set-up here is
// 0.
namespace glasstable::ui {

/// Returns the seats and rules that a newcomer gets.
Setup firstSetup(const Library& library, const GameEntry& entry);
/// Returns what was last remembered for the game, or the first set-up if that cannot be played.
Setup lastSetup(const Library& library, const GameEntry& entry);
/// Returns the last set-up. Until the player has chosen one, the game's rules for learners apply.
Setup quickSetup(const Library& library, const GameEntry& entry);
/// Secret options are not kept, and an ordinary bot takes the place of each external program.
void rememberSetup(const Setup& setup);

} // namespace glasstable::ui
