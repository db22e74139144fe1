#pragma once

#include "core/kartu100/state.h"

#include <QPainter>

namespace glasstable::ui {

inline constexpr double medallionRadius = 88;

/// The total, on a dial that fills towards 100. `next` is where a move would take it.
void paintMedallion(QPainter& painter, QPointF centre, int total, std::optional<int> next = {});
/// Arrows round the medallion. Play goes clockwise for a direction of 1.
void paintDirection(QPainter& painter, QPointF centre, int direction);

/// A button over a card, for one way to play it.
struct Pill {
    enum class Look : std::uint8_t { Idle, Legal, Illegal, Pointed };

    kartu100::Move move;
    /// Its card's place in the hand.
    int card = 0;
    QRectF box;
};

/// The pills of one card, in rows that stand on `base`.
std::vector<Pill> layOutPills(const kartu100::MoveList& ways, int card, const QLineF& base);
void paintPill(QPainter& painter, const Pill& pill, const kartu100::Config& config,
               Pill::Look look);

/// The turn, and the options that are on.
void paintKartuRules(QPainter& painter, const kartu100::View& view);

} // namespace glasstable::ui
