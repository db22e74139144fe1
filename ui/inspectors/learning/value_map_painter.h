#pragma once

#include "ai/trace/learning/learning_trace.h"

#include <QPainter>

namespace glasstable::ui {

/// Paints a ValueMap as large as fits. Each value is written as a number, and shaded blue if it is
/// positive and orange if it is negative. With an `update`, its cells and slots are outlined.
void paintValueMap(QPainter& painter, const QRectF& box, const ValueMap& map,
                   const LearningTrace::Values& values, const LearningTrace::Update* update);

/// Whether the map is much wider than it is tall.
bool isWide(const ValueMap& map);

/// A small picture of a grid world, for a tile.
void paintLearningSketch(QPainter& painter, const QRectF& box);

} // namespace glasstable::ui
