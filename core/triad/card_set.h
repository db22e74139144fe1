#pragma once

#include "core/triad/card.h"

#include <span>

namespace glasstable::triad {

inline constexpr int topLevel = 10;

struct NamedCard {
    std::string name;
    int level = 1;
    Card card;
};

/// Our 110 cards, eleven a level. Stored games refer to them by their place in this order.
std::span<const NamedCard> cardSet();

/// Null for a card that is not in the set, as a position may hold any ranks.
const NamedCard* findInSet(const Card& card);

} // namespace glasstable::triad
