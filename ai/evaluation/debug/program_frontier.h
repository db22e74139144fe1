#pragma once

#include "core/match/agent_type.h"

namespace glasstable {

/// Returns a program's decision with search trees whose frontier nodes can be opened. Opening the
/// first one asks the program again, for its whole search. That answer is used only if it contains
/// the original trace exactly; otherwise opening throws an InputError that says so.
Decision withOpenableFrontiers(Decision decision, const AgentSpec& program,
                               const Observation& observation);

} // namespace glasstable
