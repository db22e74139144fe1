#pragma once

#include "ai/evaluation/audit/examination.h"

namespace glasstable {

/// Checks every search tree of a decision, and that the move played is one that they prove best.
void auditTrees(Examination& found);

} // namespace glasstable
