#pragma once

#include "ai/trace/move_name.h"
#include "ui/cards/card_item.h"

// The deck: pips laid out as on real cards, wayang courts, and a kawung back.
namespace glasstable::ui {

inline constexpr QSizeF playingCardSize{120, 168};

/// The back, for a card that is not known.
CardFace playingCardFace(PlayingCard card);
/// For a picture rather than a scene. The card is centred on the origin.
void paintPlayingCard(QPainter& painter, PlayingCard card);

/// A card too small for pips: its rank over its suit, or beside it if the box is wide.
void paintCardChip(QPainter& painter, const QRectF& box, PlayingCard card);

/// How wide `paintMove` would like to be, at a height.
double moveWidth(const MoveName& move, double height);
/// A move as its cards and tag, or else its label, from the left of the box and squeezed to fit.
void paintMove(QPainter& painter, const QRectF& box, const MoveName& move, const QColor& ink);

} // namespace glasstable::ui
