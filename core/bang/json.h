#pragma once

#include "core/bang/state.h"
#include "core/base/json.h"

// What positions and events spell alike.
namespace glasstable::bang {

/// By Task.
inline constexpr std::array<std::string_view, taskCount> taskNames{
    "check",   "draw", "return", "play",  "discard", "dodge",
    "indians", "duel", "store",  "dying", "pay",     "luck"};

/// A card that is not known is a null.
Json cardJson(Card card);
Json handJson(const Hand& hand);

} // namespace glasstable::bang
