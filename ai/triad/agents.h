#pragma once

#include "ai/trace/played_move.h"
#include "core/match/catalog.h"
#include "core/triad/rules.h"

namespace glasstable::triad {

AgentType greedyAgent();
AgentType casualAgent();
AgentType minimaxAgent();
AgentType alphaBetaAgent();
AgentType solverAgent();
AgentType expertAgent();
Appraisal appraise(const Observation& observation, const MovePair& moves, int effort,
                   const Job& job);

/// Describes a final lead in words, such as "a win, 6 to 4".
Text endingOf(int value);

/// Names the moves of a line that starts from `state`.
LineOfPlay namedLine(const State& state, const std::vector<Move>& moves);

/// The parameter of the agents that search several determinizations when cards are hidden.
OptionSpec samplesParameter();

/// What this game adds to Review and to the Why? button.
Coach coach();

/// Triple Triad with its agents and levels.
GameEntry entry();
PaperReport repeatPaper(const GameEntry& entry, const PaperPlan& plan);

} // namespace glasstable::triad
