#pragma once

#include "ai/trace/grid_trace.h"
#include "core/match/job.h"
#include "core/tolak/state.h"

namespace glasstable::tolak {

/// The TPK of a view as it stands, with the offer that is on the table marked.
/// It is cheap: it has neither the exact answer nor the history.
GridTrace gridOf(const View& view);
/// Marks an offer's column, and adds a column if the formula has no such offer.
void markOffer(GridTrace& grid, const View& view, Money amount);
/// Adds the exact answer and the earlier rounds, as far as a story allows.
void addAnalysis(GridTrace& grid, const View& view, bool solves, const Job& job);

/// w_B at each offer so far: read as rejected, but for one that was accepted.
std::vector<double> bankersShares(const View& view);

} // namespace glasstable::tolak
