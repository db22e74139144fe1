#pragma once

#include "core/base/text_table.h"
#include "core/match/trace.h"

#include <iosfwd>

namespace glasstable::cli {

/// The top of a trace, for people. `--json` gives the whole of it.
void printTextTable(const TextTable& table, std::ostream& out);
void printTrace(const Trace& trace, std::ostream& out);

} // namespace glasstable::cli
