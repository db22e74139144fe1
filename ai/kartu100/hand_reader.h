#pragma once

#include "ai/kartu100/quick_game.h"
#include "core/match/game.h"

namespace glasstable::kartu100 {

/// Deals the hidden cards as the game so far suggests. A card that was not in the pile when that
/// was rebuilt is in somebody's hand. And a player keeps the cards that a careful one would keep,
/// so the longer a card could have stayed in a hand, the likelier it is there.
class HandReader {
public:
    /// The view must outlive it.
    HandReader(const View& view, const std::vector<EventPtr>& events, const Habit& careful);

    /// Its draw pile is shuffled.
    State sample(Rng& rng) const;

private:
    using Weights = std::array<double, rankLimit>;

    /// A card that lies face down.
    struct Gap {
        Seat seat = 0;
        bool isLost = false;
        int place = 0;
        Weights weights{};
    };

    void findHeldCards(const std::vector<EventPtr>& events);
    void addGaps(Seat seat, const std::vector<EventPtr>& events, const Habit& careful);

    const View& m_view;
    /// Unseen: those that cannot be in the draw pile, and the rest.
    Pile m_held;
    Pile m_anywhere;
    std::vector<Gap> m_gaps;
};

} // namespace glasstable::kartu100
