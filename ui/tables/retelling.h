#pragma once

#include "core/match/timeline.h"

namespace glasstable::ui {

/// Words an event for a player, given the view that follows its move. It returns an empty Text
/// where the event's own description will do.
using Retelling = Text (*)(const AnyEvent& event, const AnyView& view);

} // namespace glasstable::ui
