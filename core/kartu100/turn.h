#pragma once

#include "core/kartu100/state.h"

// A turn as one seat sees it, with its luck stated instead of drawn. These functions take the same
// steps as KartuRules::apply, and are defined beside it.
namespace glasstable::kartu100 {

struct Luck {
    /// The card that the mover draws, which may be face down.
    PlayingCard drawn = {};
    /// The place in the next player's hand of the card that a joker takes.
    std::size_t robbed = 0;
};

/// The view after a move. A player whose cards are face down is assumed not to be stuck.
View afterMove(View view, const Move& move, const Luck& luck);

/// The view after a mover whose cards are face down turns out to be stuck, and so leaves the game
/// or covers a card.
View afterGettingStuck(View view);

/// The cards that the mover may draw after playing `card`. They are equally likely, as far as the
/// mover knows.
Pile drawableAfter(const View& view, PlayingCard card);

/// The probability that `hand` cards, dealt at random from `pool` cards, include none of `wanted`
/// particular ones. This is the hypergeometric distribution at 0.
double chanceOfNone(int wanted, int hand, int pool);

} // namespace glasstable::kartu100
