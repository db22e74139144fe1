#pragma once

#include "core/base/playing_card.h"

#include <string>

namespace glasstable {

/// A move as a trace keeps it, so that an inspector need not know the game.
struct MoveName {
    /// As the rules read it.
    std::string notation;
    /// Short enough to stand over a node.
    std::string label;
    /// To use in a sentence.
    Text phrase;
    /// Drawn in place of the label, with the tag beside them.
    std::vector<PlayingCard> cards = {};
    Text tag = {};
    /// In resources/art. Drawn before the tag, for a game that has cards of its own.
    std::string picture = {};
};

} // namespace glasstable
