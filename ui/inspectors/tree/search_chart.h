#pragma once

#include "ai/trace/tree/tree_trace.h"

#include <QPainter>

namespace glasstable::ui {

/// Paints the nodes that each search option visits at each depth, on a logarithmic axis, beside b^d
/// and b^(d/2). The legend gives each option's total.
void paintSearchChart(QPainter& painter, const QRectF& box, const SearchComparison& comparison);
/// Says in words what the chart shows.
Text searchChartCaption(const SearchComparison& comparison);
/// The legend in words, for a screen reader.
Text searchChartTotals(const SearchComparison& comparison);

} // namespace glasstable::ui
