#pragma once

#include "ai/bang/inference.h"
#include "ai/trace/beliefs/beliefs_trace.h"

namespace glasstable::bang {

/// The name, letter and colour of each role.
std::vector<PopulationTrace::Family> roleFamilies();
Text actionInWords(const Action& action);
/// Returns the rows of the seats that are in the game.
BeliefsTrace::Chances bySeat(const Beliefs& beliefs, int seats);

/// Builds the trace of a seat's inference, and adds the titles and explanations to its runs of the
/// genetic algorithm.
std::shared_ptr<BeliefsTrace> reportOn(const std::vector<Moment>& moments, Seat observer,
                                       const Method& method, int bluffRounds);

} // namespace glasstable::bang
