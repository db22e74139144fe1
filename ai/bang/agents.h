#pragma once

#include "ai/bang/inference.h"
#include "core/match/catalog.h"

namespace glasstable::bang {

std::unique_ptr<Agent> makeBayesAgent();
AgentType expertAgent();
Appraisal appraise(const Observation& observation, const MovePair& moves, int effort,
                   const Job& job);

/// What this game adds to Review and to the Why? button.
Coach coach();

GameEntry entry();

/// How one of `blind`, `bayes` and `genetic` guesses the roles.
Method methodOf(const AgentSpec& agent);

// paper.cpp
PaperReport repeatPaper(const GameEntry& entry, const PaperPlan& plan);

} // namespace glasstable::bang
