#pragma once

#include "core/base/bounded_list.h"
#include "core/base/playing_card.h"
#include "core/match/seat.h"

#include <optional>

namespace glasstable::kartu100 {

inline constexpr int limit = 100;
inline constexpr int handSize = 4;
inline constexpr int maxSeats = 8;
/// With many players a game may never finish, so it is a draw after this many turns.
inline constexpr int turnLimit = 2000;

/// What a card does.
enum class Power : std::uint8_t {
    /// Adds its number.
    Ordinary,
    MakeHundred,
    /// The player chooses what to add or subtract.
    Choice,
    Reverse,
    AddNothing,
    NameNext,
    Steal,
};

struct Config {
    int seats = 3;
    int decks = 1;
    int start = 0;
    /// The rank that names the next player.
    int pointer = 7;
    bool fullSet = true;
    bool jokers = false;
    bool swapJackTen = false;
    /// A stuck player puts one card face down instead of leaving the game.
    bool cover = false;
    bool negative = false;

    int cardsPerDeck() const
    {
        return jokers ? PlayingCard::deckSizeWithJokers : PlayingCard::deckSize;
    }
    Power powerOf(PlayingCard card) const;
    /// What an ordinary card adds, or the amounts that a choice card offers, highest first.
    BoundedList<int, 3> amountsOf(PlayingCard card) const;

    bool operator==(const Config&) const = default;
};

struct Move {
    PlayingCard card;
    /// Only for a card that offers a choice.
    int amount = 0;
    /// Only for the card that names the next player.
    std::optional<Seat> target = {};
    bool isCover = false;

    auto operator<=>(const Move&) const = default;
};

using MoveList = BoundedList<Move, std::size_t{handSize} * maxSeats>;
using Hand = BoundedList<PlayingCard, handSize>;
using Pile = BoundedList<PlayingCard, std::size_t{2} * PlayingCard::deckSizeWithJokers>;
using SeatList = BoundedList<Seat, maxSeats>;

/// Everything except the draw pile. The cards that the observers cannot see are face down.
struct View {
    Config config;
    int total = 0;
    Seat toMove = 0;
    /// +1 while play goes to the next higher seat, else -1.
    int direction = 1;
    int turns = 0;
    std::array<Hand, maxSeats> hands{};
    /// The cards that are out of the game: covered, taken by a joker, or held when their owner
    /// left.
    std::array<Hand, maxSeats> lost{};
    /// The cards played since the draw pile was last rebuilt, oldest first.
    Pile played{};
    /// The seats that are out, in the order in which they left.
    SeatList out{};
    /// The seats that have covered a card or lost one to a joker, most recent last.
    SeatList hurt{};

    bool isIn(Seat seat) const { return !out.contains(seat); }
    int playersLeft() const { return config.seats - static_cast<int>(out.size()); }
    /// The next seat that is still in the game, going from `seat` in direction `step` (+1 or -1).
    Seat neighbour(Seat seat, int step) const;
    int drawPileSize() const;
    int totalAfter(const Move& move) const;
    /// Whether the move keeps the total within its limits.
    bool fits(const Move& move) const;
    /// Appends each way to play a card, including those that would break the total's limits.
    void addWaysToPlay(PlayingCard card, MoveList& moves) const;
    /// The same for every card in the mover's hand. Identical cards are listed once.
    MoveList waysToPlay() const;
    /// Whether the mover's cards are all known and none of them can be played.
    bool isStuck() const;
    /// Whether the seat is out or, in a hand-written position, is stuck and about to leave.
    bool hasLost(Seat seat) const;
    bool isOver() const;

    bool operator==(const View&) const = default;
};

/// Every card is known here.
struct State : View {
    /// The pile has no order. Each draw picks a card at random, so a state does not reveal future
    /// draws.
    Pile drawPile{};
};

} // namespace glasstable::kartu100
