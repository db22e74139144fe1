#pragma once

#include "core/bang/state.h"

// Which moves there are, and what is wrong with those that the rules refuse.
namespace glasstable::bang {

enum class Fault : std::uint8_t {
    None,
    GameOver,
    /// The prompt asks for something else.
    NotAsked,
    NotHeld,
    NotOffered,
    NeedsTarget,
    TakesNoTarget,
    TargetIsOut,
    TargetIsSelf,
    OnlyAnAnswer,
    ShotsUsed,
    OutOfReach,
    TooFar,
    NoCardInHand,
    NotOnTable,
    AlreadyInPlay,
    JailsSheriff,
    BeerIsUseless,
    CannotPay,
};

/// The moves that a player would think of at this prompt, legal or not. No legal one is left out.
void listWays(const View& view, MoveList& ways);
/// The view is that of the seat that is asked.
Fault faultOf(const View& view, const Move& move);
/// What the seat is asked, as a sentence addressed to it.
Text promptInWords(const View& view);

} // namespace glasstable::bang
