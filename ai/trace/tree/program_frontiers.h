#pragma once

#include "core/match/agent.h"

#include <functional>

namespace glasstable {

using AskProgram = std::function<Decision(const Observation&, const Job&)>;

/// Lets the frontier nodes of a program's trees be opened. Opening one calls `ask` for the same
/// decision with its traces in full. It throws InputError if the program then searches differently,
/// or if the whole tree is too large to send.
void letFrontiersOpen(Decision& decision, const Observation& observation, const AskProgram& ask);

} // namespace glasstable
