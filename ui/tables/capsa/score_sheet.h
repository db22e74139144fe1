#pragma once

#include "core/capsa/state.h"

#include <QPainter>

namespace glasstable::ui {

/// The sheet keeps one size for the whole match.
QSizeF scoreSheetSize(const capsa::Config& config);
/// Paints a row for each seat, a column for each deal, and the totals. In a long match, the early
/// deals share one column.
void paintScoreSheet(QPainter& painter, QPointF topLeft, const capsa::View& view);
/// Explains the points of the latest deal on the sheet, which must not be empty.
Text scoringInWords(const capsa::View& view);

} // namespace glasstable::ui
