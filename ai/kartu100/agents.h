#pragma once

#include "core/match/catalog.h"

namespace glasstable::kartu100 {

AgentType expectimaxAgent();
AgentType expertAgent();
Appraisal appraise(const Observation& observation, const MovePair& moves, int effort,
                   const Job& job);

/// What this game adds to Review and to the Why? button.
Coach coach();

/// Kartu 100 with its agents and levels.
GameEntry entry();
PaperReport repeatPaper(const GameEntry& entry, const PaperPlan& plan);

} // namespace glasstable::kartu100
