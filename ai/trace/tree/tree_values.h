#pragma once

#include "ai/trace/tree/tree_trace.h"

// How the numbers of a search tree are written, in panels, exports, audits and exercises alike.
namespace glasstable {

/// Formats a value as "+2", "-0.25" or "+∞". A value that has no short decimal form is rounded.
Number treeValue(double value);
/// The same with no plus sign, for use in a formula.
Number unsignedValue(double value);
/// Formats a probability as "0.25" or, if a fraction is exact and a short decimal is not, as "1/3".
Text probabilityText(double probability);
/// Formats a node's value as "+2", "≤ +2" or "≥ +2".
Text boundedValue(const TreeNode& node);

} // namespace glasstable
