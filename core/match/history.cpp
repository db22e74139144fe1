#include "core/match/history.h"

#include <algorithm>

namespace glasstable {

std::vector<EventPtr> SeenEvents::list() const
{
    std::vector<EventPtr> seen;
    for (const History* move = m_history.get(); move; move = move->earlier.get()) {
        for (std::size_t left = move->events.size(); left > 0; --left)
            seen.push_back(move->events[left - 1]->seenBy(m_eyes));
    }
    std::ranges::reverse(seen);
    return seen;
}

} // namespace glasstable
