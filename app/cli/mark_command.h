#pragma once

#include "app/cli/command.h"

namespace glasstable::cli {

void addMarkCommand(Commands& commands);

} // namespace glasstable::cli
