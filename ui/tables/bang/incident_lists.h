#pragma once

#include "ui/tables/bang/chronicle.h"

#include <QPainter>

// Paints a chronicle's incidents as lists with icons. What was done to the `near` seat is in bold.
namespace glasstable::ui {

/// Returns the heading for `chronicle.sinceTurnOf(near)`.
Text recapTitle(const Chronicle& chronicle, Seat near);

/// Paints as many of the latest incidents as fit, with a heading after the near seat's last turn.
void paintSideLog(QPainter& painter, const QRectF& box, const Chronicle& chronicle, Seat near,
                  int round);
/// Paints the major incidents since the near seat's last turn: as sentences if they all fit, and
/// otherwise as strips.
void paintRecap(QPainter& painter, const QRectF& box, const Chronicle& chronicle, Seat near);
/// Paints as many of the latest major incidents as fit.
void paintLatestAttacks(QPainter& painter, const QRectF& box, const Chronicle& chronicle,
                        Seat near);

} // namespace glasstable::ui
