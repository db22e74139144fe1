#include "ui/shell/match/move_story.h"

namespace glasstable::ui {

std::vector<EventPtr> seenEvents(const TimelineNode& node, Eyes eyes)
{
    std::vector<EventPtr> seen;
    seen.reserve(node.events().size());
    for (const EventPtr& event : node.events())
        seen.push_back(event->seenBy(eyes));
    return seen;
}

Text moveStory(const TimelineNode& node, Eyes eyes)
{
    std::vector<Text> parts{node.parent ? Text("%1.").arg(node.ply) : Text("The game begins.")};
    for (const EventPtr& event : seenEvents(node, eyes))
        parts.push_back(event->describe());
    if (!node.note.empty())
        parts.push_back(Text("Note: %1").arg(node.note));
    return Text::sentences(parts);
}

} // namespace glasstable::ui
