#pragma once

#include "ai/trace/tree_trace.h"

#include <QPainter>

namespace glasstable::ui {

/// Nodes visited at each depth, beside plain minimax's.
void paintNodeCounts(QPainter& painter, const QRectF& box, const TreeTrace& tree);

} // namespace glasstable::ui
