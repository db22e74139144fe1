#pragma once

#include "core/match/catalog.h"

namespace glasstable {

/// `random`, for any game: every legal move is as likely as any other.
AgentType randomAgent();

} // namespace glasstable
