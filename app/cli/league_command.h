#pragma once

#include "app/cli/command.h"
#include "core/base/json_document.h"

namespace glasstable::cli {

/// Declares `league` and `league-games`.
void addLeagueCommands(Commands& commands);

/// What `merge` does with the shards of a league. `csv` may be null.
void mergeLeague(const std::vector<JsonDocument>& shards, OutputFile* csv, Console& console);

} // namespace glasstable::cli
