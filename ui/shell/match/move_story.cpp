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

Text eventsInWords(const TimelineNode& node, Eyes eyes)
{
    std::vector<Text> parts;
    for (const EventPtr& event : seenEvents(node, eyes))
        parts.push_back(event->describe());
    return Text::sentences(parts);
}

Text moveStory(const TimelineNode& node, Eyes eyes)
{
    return Text::sentences({node.parent ? Text("%1.").arg(node.ply) : Text("The game begins."),
                            eventsInWords(node, eyes),
                            node.note.empty() ? Text() : Text("Note: %1").arg(node.note)});
}

} // namespace glasstable::ui
