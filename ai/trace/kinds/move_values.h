#pragma once

#include "core/match/agent.h"

#include <map>
#include <string>

namespace glasstable {

/// The values that a traced decision gave to the moves that it compared, read from the trace that
/// chose the move. Higher is better for the mover, and the unit is the trace's own:
///
/// - a tree gives the values of the root's moves, except those that are only bounds;
/// - a table gives its scores;
/// - playouts give each move's mean reward, from 0 to 1;
/// - a grid gives the chance of winning, if the contestant plays perfectly from then on.
///
/// The result is empty if no trace gives values to moves.
std::map<std::string, double> moveValuesOf(const Decision& decision);

} // namespace glasstable
