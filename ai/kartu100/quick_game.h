#pragma once

#include "ai/algorithms/successive_elimination.h"
#include "ai/kartu100/strategies.h"
#include "ai/trace/played_move.h"

#include <algorithm>

namespace glasstable::kartu100 {

// A second form of Kartu 100's rules for playouts, which ignores suits. It is many times faster
// than KartuRules, and is tested against them.

inline constexpr int rankLimit = Joker + 1;

/// A greedy strategy as a table, computed in advance for each rank at each total.
class OpponentModel {
public:
    struct Play {
        /// The card with the highest priority is played. A card below `playable` can only be
        /// covered.
        std::int16_t priority = 0;
        std::int8_t change = 0;
        Power power = Power::Ordinary;
    };
    static constexpr int playable = 256;

    OpponentModel(const Config& config, const Strategy& strategy);

    const Play& play(int total, int rank) const { return m_plays[std::max(total, 0)][rank]; }

private:
    std::array<std::array<Play, rankLimit>, limit + 1> m_plays{};
};

/// By seat.
using OpponentModels = std::array<const OpponentModel*, maxSeats>;

class QuickGame {
public:
    /// Cards are drawn from the back of the state's pile, until that is rebuilt.
    QuickGame(const State& state, Seed luck);

    /// Plays `first` for the mover. Then each seat follows its opponent model until that mover has
    /// won or lost. The moves are appended to `line`, if there is one. They are in words only,
    /// because a card here has no suit.
    Playout playOut(const Move& first, const OpponentModels& models, LineOfPlay* line = nullptr);

private:
    struct Ranks {
        std::array<std::uint8_t, std::size_t{2} * PlayingCard::deckSizeWithJokers> cards{};
        int size = 0;
    };

    enum class Turn : std::uint8_t { Played, Covered, Stuck };

    void note(LineOfPlay& line, Turn turn, int rank) const;
    Seat next(Seat seat) const;
    void play(int place, Power power, int total);
    void lose(Seat seat, int place);
    int below(int count) { return static_cast<int>(std::uint64_t{m_rng.next()} * count >> 32U); }

    Config m_config;
    int m_total;
    Seat m_toMove;
    int m_direction;
    int m_turns;
    int m_playersLeft;
    /// The ranks in each hand. An empty place holds 0.
    std::array<std::array<std::uint8_t, handSize>, maxSeats> m_hands{};
    std::array<int, maxSeats> m_handSizes{};
    Ranks m_pile;
    Ranks m_played;
    Rng m_rng;
};

} // namespace glasstable::kartu100
