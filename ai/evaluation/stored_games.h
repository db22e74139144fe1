#pragma once

#include "ai/evaluation/arena_game.h"
#include "core/base/json_field.h"

// How the files of arena runs and leagues store agents and games. The functions that read throw
// InputError.
namespace glasstable {

/// The keys `agent` and, for a program, `program`.
Json storedAgent(const AgentSpec& agent);
/// A program is not approved.
AgentSpec readStoredAgent(const JsonField& item, const GameEntry& entry);

/// The keys `results`, `moves` and `forfeits`.
Json storedBout(const ArenaPlan& plan, const GameLog& log);
GameLog readStoredBout(const JsonField& bout, const ArenaPlan& plan);

/// Reads a short text that may be missing, and makes it safe to display.
std::string storedWords(const JsonField& root, const char* key);

} // namespace glasstable
