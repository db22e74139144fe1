#pragma once

#include "core/match/case_file.h"

namespace glasstable {

/// Returns the game that a case names. Throws InputError.
using GameFinder = std::function<const GameEntry&(const std::string& id)>;

/// Like `readCases` in case_file.h, for cases that may name a game outside the catalog.
std::vector<Case> readCases(std::string_view text, const std::string& fileName,
                            const GameFinder& findGame, std::optional<Seed> seed = {});

} // namespace glasstable
