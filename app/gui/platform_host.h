#pragma once

#include "ui/widgets/host.h"
#include "ui/widgets/saved_agents.h"

namespace glasstable {

/// Gives the window the file handling of app/platform.
const ui::Host& platformHost();
/// Gives the window the saved agents that the command line uses.
const ui::AgentStore& platformAgentStore();

} // namespace glasstable
