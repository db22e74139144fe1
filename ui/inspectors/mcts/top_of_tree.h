#pragma once

#include "ai/trace/mcts_trace.h"

class QPainter;
class QRectF;

namespace glasstable::ui {

/// The top of a search's tree at one step: each node with its visits and its mean, and the path of
/// the playout that is being followed.
void paintTopOfTree(QPainter& painter, const QRectF& box, const MctsTrace& trace, int step);

} // namespace glasstable::ui
