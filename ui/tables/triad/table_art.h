#pragma once

#include "core/triad/state.h"

#include <QPainter>

// Where things lie on the Triple Triad table, in scene units, and how its fixed parts look.
namespace glasstable::ui {

inline constexpr QRectF triadTableBox{-380, -304, 760, 608};
inline constexpr double handCardScale = 0.585;

QPointF cellCentre(triad::Cell cell);
QRectF cellBox(triad::Cell cell);
QPointF handCentre(Seat seat, int index);

/// The frame, the nine cells, their numbers and their elements.
void paintBoard(QPainter& painter, const triad::Board& board);
/// A seat's name, its player and its count of cards.
void paintSeatPlate(QPainter& painter, Seat seat, const QString& player, int cards, bool isToMove);
/// The rules in force, in a line under the board.
void paintRulesLine(QPainter& painter, const triad::View& view);

} // namespace glasstable::ui
