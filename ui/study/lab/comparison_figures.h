#pragma once

#include "ai/lab/comparison.h"
#include "ui/widgets/line_chart.h"

// The pictures of a comparison, which the page and an exported figure share.
namespace glasstable::ui {

/// Plots each setting's mean best fitness so far, with its interval.
void plotBestFitness(LineChart& chart, const lab::Comparison& comparison);
/// Plots each setting's share of runs that have reached the optimum, with its interval.
void plotSolvedShare(LineChart& chart, const lab::Comparison& comparison);
/// Returns the table of final results, which is also the charts' legend.
std::unique_ptr<RowPainter> resultRows(const lab::Comparison& comparison);

/// Returns both charts and the table, with a heading and a caption.
Figure comparisonFigure(const lab::Comparison& comparison);

} // namespace glasstable::ui
