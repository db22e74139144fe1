#pragma once

#include "ai/bang/inference.h"
#include "ai/trace/beliefs_trace.h"

namespace glasstable::bang {

/// Puts words to the moments of a seat's inference, and to the runs that they hold.
std::shared_ptr<BeliefsTrace> reportOn(const std::vector<Moment>& moments, Seat observer,
                                       const Method& method, int bluffRounds);

} // namespace glasstable::bang
