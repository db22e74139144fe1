#pragma once

#include "core/match/game.h"

namespace glasstable {

/// The events of one move, after those of all the moves before it. Branches share their past.
struct History {
    std::shared_ptr<const History> earlier;
    std::vector<EventPtr> events;
};

/// A game so far, as one seat saw it. It costs nothing until it is read, so a long game of agents
/// that never look back takes time in step with its length.
class SeenEvents {
public:
    SeenEvents() = default;
    SeenEvents(std::shared_ptr<const History> history, Eyes eyes)
        : m_history(std::move(history)), m_eyes(eyes)
    {
    }

    /// Oldest first.
    std::vector<EventPtr> list() const;

private:
    std::shared_ptr<const History> m_history;
    Eyes m_eyes;
};

} // namespace glasstable
