#pragma once

#include "ui/tables/bang/chronicle.h"

// The brief explanations that are always on the table. Tooltips and the rules give the full text.
namespace glasstable::ui {

/// The words that are printed on a card.
Text briefHelp(bang::Kind kind);
/// The words in a character's seat.
Text briefHelp(bang::Character character);

struct TipAudience {
    bool isNewcomer = false;
    /// Attacks are no evidence of a role when a bot makes them at random.
    bool facesRandomBot = false;
};

/// Returns a tip for a player who must now choose a move, if one fits this moment.
Text tipFor(TipAudience audience, const bang::View& view, const Chronicle& chronicle);

} // namespace glasstable::ui
