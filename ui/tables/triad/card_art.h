#pragma once

#include "core/triad/event.h"
#include "ui/cards/card_item.h"

#include <optional>

namespace glasstable::ui {

inline constexpr QSizeF triadCardSize{140, 168};

/// No card at all gives the back. `bonus` is what its cell's element adds to each rank.
CardFace triadFace(const std::optional<triad::Card>& card, Seat owner, int bonus = 0,
                   const triad::CardSet* imported = nullptr);

/// The emblem's name in resources/art.
QString emblemOf(const triad::Card& card);
void paintElement(QPainter& painter, triad::Element element, const QRectF& box);
/// "Garuda, level 10, Wind: top A, right 9, ...".
QString describeCard(const triad::Card& card, const triad::CardSet* imported = nullptr);

/// Names the rule that flipped the card centred on the origin, with an arrow from its taker.
void paintFlipBadge(QPainter& painter, const triad::Flipped& flipped);

} // namespace glasstable::ui
