#pragma once

#include "core/bang/state.h"
#include "ui/cards/card_item.h"

// The cards, portraits and pieces of Bang!
namespace glasstable::ui {

inline constexpr QColor woundRed{0xd9, 0x30, 0x25};
inline constexpr QColor healGreen{0x12, 0x8a, 0x52};

/// A picture from resources/art/bang, such as "life". It is drawn once for each size.
void paintBangArt(QPainter& painter, const std::string& name, const QRectF& box, double radius = 0);
void paintPictogram(QPainter& painter, bang::Kind kind, const QRectF& box);
void paintPortrait(QPainter& painter, bang::Character character, const QRectF& box);
void paintRoleBadge(QPainter& painter, bang::Role role, const QRectF& box);

/// Of the size of a playing card. The back, for a card that is not known.
CardFace bangCardFace(bang::Card card);
/// A card too small for its name: its pictogram, or a little back.
void paintBangChip(QPainter& painter, bang::Card card, const QRectF& box);
/// An arrow along a curve, of which `share` is drawn.
void paintTrail(QPainter& painter, const QPainterPath& path, const QColor& colour, double width,
                double share = 1);

} // namespace glasstable::ui
