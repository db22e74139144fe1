#pragma once

#include "core/match/catalog.h"

namespace glasstable::capsa {

// The first two are from Andika, Setiabudi and Dewi, sections 3.2.1 and 3.2.2.
AgentType plainAgent();
AgentType alternativeAgent();
AgentType geneticAgent();
AgentType expertAgent();
Appraisal appraise(const Observation& observation, const MovePair& moves, int effort,
                   const Job& job);
/// These value a move by the penalty that its player can expect to pay for the deal.
std::string bestForPoints(const Observation& observation, int effort, const Job& job);
Appraisal appraisePoints(const Observation& observation, const MovePair& moves, int effort,
                         const Job& job);

/// What this game adds to Review and to the Why? button.
Coach coach();

/// Capsa Banting with its agents and levels.
GameEntry entry();
PaperReport repeatPaper(const GameEntry& entry, const PaperPlan& plan);

} // namespace glasstable::capsa
