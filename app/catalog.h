#pragma once

#include "core/match/catalog.h"

namespace glasstable {

/// The one list of games and their agents, for both programs.
const Catalog& catalog();

} // namespace glasstable
