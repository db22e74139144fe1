#pragma once

#include "core/capsa/state.h"

#include <QPainter>

namespace glasstable::ui {

/// A column a seat, a row a deal, and the totals. Early deals share a row when there are many.
void paintScoreSheet(QPainter& painter, QPointF topLeft, const capsa::View& view);

} // namespace glasstable::ui
