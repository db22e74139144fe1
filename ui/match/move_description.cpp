#include "ui/match/move_description.h"

namespace glasstable::ui {

std::vector<EventPtr> seenEvents(const TimelineNode& node, Observers observers)
{
    std::vector<EventPtr> seen;
    seen.reserve(node.events().size());
    for (const EventPtr& event : node.events())
        seen.push_back(event->seenBy(observers));
    return seen;
}

std::vector<Text> sentencesOf(const TimelineNode& node, Observers observers, Retelling retell)
{
    const ViewPtr view = retell ? node.state->view(observers) : nullptr;
    std::vector<Text> sentences;
    for (const EventPtr& event : seenEvents(node, observers)) {
        const Text retold = retell ? retell(*event, *view) : Text();
        if (const Text sentence = retold.isEmpty() ? event->describe() : retold;
            !sentence.isEmpty())
            sentences.push_back(sentence);
    }
    return sentences;
}

Text describeEvents(const TimelineNode& node, Observers observers, Retelling retell)
{
    return Text::sentences(sentencesOf(node, observers, retell));
}

Text describeMove(const TimelineNode& node, Observers observers, Retelling retell)
{
    return Text::sentences({node.parent ? Text("%1.").arg(node.ply) : Text("The game begins."),
                            describeEvents(node, observers, retell),
                            node.note.empty() ? Text() : Text("Note: %1").arg(node.note)});
}

} // namespace glasstable::ui
