#pragma once

#include "ui/inspectors/tree/tree_browser.h"

#include <QPainter>

namespace glasstable::ui {

/// Paints the number of nodes visited so far at each depth, beside the number for plain minimax.
void paintNodeCounts(QPainter& painter, const QRectF& box, const TreeBrowser& browser);
/// Paints a leaf's evaluation as a table: each feature's weight, its amount and their product.
void paintEvaluationTerms(QPainter& painter, const QRectF& box,
                          const std::vector<EvaluationTerm>& terms);

} // namespace glasstable::ui
