#pragma once

#include "ai/trace/tree_trace.h"
#include "core/base/text_table.h"

// A trace for other programs. A step counts from 0 as in the trace's panel, and none is the last.
// Blank keeps the problem and leaves out the answers. All throw InputError for a step out of range.
namespace glasstable {

/// The step itself, or `last` for none.
int checkedStep(std::optional<int> step, int last);

TextTable tableOf(const Trace& trace, std::optional<int> step, bool blank);
std::string toCsv(const Trace& trace, std::optional<int> step, bool blank);
/// For Graphviz. Only a tree can be written so.
std::string toDot(const Trace& trace, std::optional<int> step, bool blank);

} // namespace glasstable
