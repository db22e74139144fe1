#pragma once

#include "app/cli/command.h"

namespace glasstable::cli {

void addTreesCommand(Commands& commands);

/// Runs the test trees and prints the results. Unless `folder` is empty, it receives a case for
/// each fault.
ExitStatus runTestTrees(const AgentOptions& options, const Path& folder, Console& console);

} // namespace glasstable::cli
