#pragma once

#include "ai/trace/population/population_trace.h"
#include "ui/inspectors/population/chromosome_painter.h"
#include "ui/widgets/figure.h"

#include <QPainter>

// Draws chromosomes as the solutions that they stand for. The trace must have a backdrop.
namespace glasstable::ui {

/// Paints one row's picture, as large as fits in the box. Unless `showsFitness` is true, whatever
/// would reveal the fitness is left out.
void paintSolution(QPainter& painter, const QRectF& box, const PopulationTrace& trace,
                   PopulationTrace::Place place, bool showsFitness);

/// Paints a row's picture, with its number and fitness above it and, if there is room, its caption
/// below it.
void paintSolutionCard(QPainter& painter, const QRectF& box, const PopulationTrace& trace,
                       PopulationTrace::Place place, const ChromosomePainter::Marks& marks);

/// Divides a box into `count` cards, in the grid that makes their pictures largest.
std::vector<QRectF> solutionCards(const QRectF& box, const SolutionBackdrop& backdrop, int count);

/// Returns the cards of all the rows of a snapshot. The trace must outlive the figure.
Figure solutionsFigure(const PopulationTrace& trace, int snapshot,
                       const ChromosomePainter::Marks& marks, int count);

} // namespace glasstable::ui
