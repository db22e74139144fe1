#pragma once

#include "core/base/rng.h"
#include "core/capsa/state.h"

namespace glasstable::capsa {

/// The two ways in which a seat is imagined to play.
enum class Style : std::uint8_t {
    /// Keeps its combos whole, and leads its lowest card.
    Careful,
    /// Leads at random, and answers with the weakest play that wins.
    Eager,
};

/// How good a hand is to hold, once it is split well. Higher is better.
int worthOfHand(Cards hand, const Config& config);

/// Plays one seat in a playout. It is simple, as it moves a million times a second.
class QuickPlayer {
public:
    QuickPlayer() = default;
    QuickPlayer(Style style, Cards hand, const Config& config);

    /// For the mover, from its own cards and those that have been played. Nothing for a pass.
    Cards choose(const State& state, Rng& rng) const;

private:
    Style m_style = Style::Careful;
    /// The five-card combos that it means to keep. The other cards go together by rank.
    std::array<Cards, 2> m_fives{};
};

} // namespace glasstable::capsa
