#pragma once

#include "core/match/timeline.h"
#include "ui/tables/retelling.h"

namespace glasstable::ui {

/// What a move did, as these observers saw it. The move itself may be a secret, so only its events
/// are used.
std::vector<EventPtr> seenEvents(const TimelineNode& node, Observers observers);
/// Returns a sentence for each of those events that has one.
std::vector<Text> sentencesOf(const TimelineNode& node, Observers observers, Retelling retell);
Text describeEvents(const TimelineNode& node, Observers observers, Retelling retell = nullptr);

/// The move's number, its events in words, and its note.
Text describeMove(const TimelineNode& node, Observers observers, Retelling retell = nullptr);

} // namespace glasstable::ui
