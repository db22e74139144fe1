#pragma once

#include "core/bang/state.h"

#include <variant>

namespace glasstable::bang {

struct TurnBegan {
    Seat seat = 0;
    int round = 1;
};

/// A card leaves a hand face up: a blue one for a table, a brown one for the discard pile.
struct Played {
    Seat seat = 0;
    Move move;
    /// What it answers; Play for a card of the turn.
    Task task = Task::Play;
};

/// Where cards can be.
struct Place {
    enum class Zone : std::uint8_t { Deck, Discard, Offer, Hand, Table };

    Zone zone = Zone::Deck;
    /// For a hand or a table.
    Seat seat = nobody;

    static Place deck() { return {Zone::Deck}; }
    static Place discard() { return {Zone::Discard}; }
    static Place offer() { return {Zone::Offer}; }
    static Place hand(Seat seat) { return {Zone::Hand, seat}; }
    static Place table(Seat seat) { return {Zone::Table, seat}; }
};

/// Cards go from one place to another, other than by being played or turned up.
struct Moved {
    enum class Why : std::uint8_t {
        Drew,
        /// Black Jack's second card.
        Showed,
        Reward,
        /// Bart Cassidy's and Suzy Lafayette's draws.
        Ability,
        /// Pedro Ramirez.
        Salvaged,
        Picked,
        /// By Panic!.
        Robbed,
        /// Jesse Jones.
        Lifted,
        /// El Gringo.
        Avenged,
        /// Vulture Sam.
        Scavenged,
        /// By Cat Balou.
        Destroyed,
        Discarded,
        Paid,
        /// The old weapon.
        Replaced,
        /// For a Sheriff who eliminates a Deputy.
        Penalty,
        /// By a player who is eliminated.
        Left,
        /// For a General Store.
        Stocked,
        /// Lucky Duke.
        TurnedUp,
        /// Kit Carlson's three steps.
        Peeked,
        Returned,
        Kept,
        /// Dynamite that did not explode.
        Passed,
    };

    Why why = Why::Drew;
    /// Whose deed it is.
    Seat seat = 0;
    Place from;
    Place to;
    Hand cards;
    /// Only `seat` and the owners of the two places see the cards.
    bool isSecret = false;
};

/// A draw! check. Its cards are discarded, and so is a Jail, or Dynamite that explodes.
struct Checked {
    Seat seat = 0;
    /// Barrel, Jail or Dynamite.
    Kind cause = Kind::Barrel;
    /// Not known if both piles were empty.
    Card card;
};

/// A player gives no answer, or no further one.
struct Declined {
    Seat seat = 0;
    Task task = Task::Dodge;
};

struct LifeChanged {
    Seat seat = 0;
    /// 0 for healing that was wasted.
    int change = 0;
    int life = 0;
};

struct Eliminated {
    Seat seat = 0;
    Role role = Role::Outlaw;
};

/// A player will play no more cards this turn.
struct PlayEnded {
    Seat seat = 0;
    /// They played no BANG!, though the Sheriff is in their reach.
    bool heldFire = false;
};

struct Reshuffled {
    int cards = 0;
};

struct Ended {
    /// Nobody, at the turn limit.
    std::optional<Side> winner;
};

using Event = std::variant<TurnBegan, Played, Moved, Checked, Declined, LifeChanged, Eliminated,
                           PlayEnded, Reshuffled, Ended>;

} // namespace glasstable::bang
