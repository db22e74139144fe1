#pragma once

#include "core/match/timeline.h"

namespace glasstable::ui {

/// What a move did, as these eyes saw it. A move itself is private, so only events are used.
std::vector<EventPtr> seenEvents(const TimelineNode& node, Eyes eyes);
Text eventsInWords(const TimelineNode& node, Eyes eyes);

/// The same in words, with the move's number and its note.
Text moveStory(const TimelineNode& node, Eyes eyes);

} // namespace glasstable::ui
