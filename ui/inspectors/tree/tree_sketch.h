#pragma once

#include <QPainter>

namespace glasstable::ui {

/// An emblem of a search tree with a cut. It shows no values, as it is of no real search.
void paintTreeSketch(QPainter& painter, const QRectF& box);

} // namespace glasstable::ui
