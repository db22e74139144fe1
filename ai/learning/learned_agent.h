#pragma once

#include "core/match/agent_type.h"

namespace glasstable {

/// "learned:file=FILE", which plays the move with the highest Q-value in a policy file.
///
/// A file that is named without a digest is read at once. One that is named with a digest comes
/// from a stored game, which must open whatever has become of the file, so it is read only when the
/// agent first has to decide.
const AgentType& learnedAgentType();

} // namespace glasstable
