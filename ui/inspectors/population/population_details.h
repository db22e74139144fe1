#pragma once

#include "ai/trace/population/population_trace.h"
#include "ui/widgets/line_chart.h"

#include <QPainter>

// The pictures around the chromosome table.
namespace glasstable::ui {

/// The height of all the shelves. A shelf that only repeats the one above it is left out.
int shelvesHeight(const PopulationTrace& trace);
/// Paints the shelves one under another, and outlines the chosen move on the first shelf that has
/// it.
void paintShelves(QPainter& painter, const QRectF& box, const PopulationTrace& trace);
/// Paints the legend: the letter, colour and name of each family of genes that has occurred up to a
/// snapshot.
void paintFamilies(QPainter& painter, const QRectF& box, const PopulationTrace& trace,
                   int snapshot);
/// Returns the best fitness, mean fitness and diversity of each generation that has ended by a
/// snapshot, and the baselines up to that generation.
std::vector<LineChart::Line> chartLines(const PopulationTrace& trace, int snapshot);

} // namespace glasstable::ui
