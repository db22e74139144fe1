#pragma once

#include "core/match/setup.h"

namespace glasstable {

/// Starts a program, asks it for one move of a game under these rules, and ends it. Returns a
/// description of its answer and of what it printed, or throws AgentFailure.
Text testConnection(const GameEntry& entry, const Options& rules, const AgentSpec& agent,
                    const Job& job, Seed seed = 1);

} // namespace glasstable
