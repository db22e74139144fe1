#pragma once

#include "ai/trace/grid/grid_narrator.h"

// Explains a table of winning chances to a player, without the paper's symbols.
namespace glasstable::ui {

/// Says what the letters in the cells mean.
Text gridLegend(GridTrace::Reading reading);
/// Gives the chance of winning with each answer. The trace must have an offer.
Text plainGridChances(const GridTrace& trace);
Text plainGridStep(const GridTrace& trace, GridNarrator::Step step);

} // namespace glasstable::ui
