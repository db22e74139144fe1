#pragma once

#include "core/match/catalog.h"

namespace glasstable::tolak {

/// Terima Atau Tolak with its agents and levels.
GameEntry entry();
PaperReport repeatPaper(const GameEntry& entry, const PaperPlan& plan);

} // namespace glasstable::tolak
