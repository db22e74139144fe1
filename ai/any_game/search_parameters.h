#pragma once

#include "ai/algorithms/search_problem.h"
#include "core/match/options.h"

// The parameters that minimax and alpha-beta have in every game, and on a typed tree.
namespace glasstable {

/// `order`, with the choices natural, optimal and pessimal.
OptionSpec orderParameter();
/// `table`, `deepening`, `ties` and `cut_on_equal`.
std::vector<OptionSpec> searchSwitches();

/// Reads `order` and the switches. An order that is the game's own counts as natural.
SearchSettings searchSettingsFrom(const Options& options, bool pruning);

} // namespace glasstable
