#pragma once

#include "ai/trace/tree_trace.h"

#include <QPainter>

// The two small pictures beside a tree's narration.
namespace glasstable::ui {

/// With the line that is running marked.
void paintPseudocode(QPainter& painter, const QRectF& box, const std::vector<Text>& lines,
                     int current);

/// Nodes visited at each depth, beside plain minimax's.
void paintNodeCounts(QPainter& painter, const QRectF& box, const TreeTrace& tree);

} // namespace glasstable::ui
