#pragma once

#include "ai/evaluation/audit/audited_tree.h"

namespace glasstable {

/// Checks that one position gets one evaluation by whatever path it is reached, and that the
/// evaluation favours MAX.
void checkLeaves(const AuditedTree& tree);

} // namespace glasstable
