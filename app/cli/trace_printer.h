#pragma once

#include "core/match/trace.h"

#include <iosfwd>

namespace glasstable::cli {

/// The top of a trace, for people. `--json` gives the whole of it.
void printTrace(const Trace& trace, std::ostream& out);

} // namespace glasstable::cli
