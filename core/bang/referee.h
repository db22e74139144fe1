#pragma once

#include "core/bang/event.h"
#include "core/match/rules.h"

#include <utility>

namespace glasstable::bang {

/// Carries out one move, and runs on to the next choice. All that it must remember between moves
/// is in the state's stack of frames, so any prompt can be copied, saved and rewound.
class Referee {
public:
    Referee(State& state, Chance& chance, EventLog<Event> events)
        : m_state(state), m_chance(chance), m_events(events)
    {
    }

    /// The move is legal.
    void apply(const Move& move);

private:
    using Why = Moved::Why;

    // referee_turn.cpp: the steps of a turn, and the draw! checks.
    void openTurn();
    void draw(const Move& choice);
    void drawAsBlackJack();
    void drawAsKit();
    void keepOffer();
    void endPlay();
    void discardOrPassTurn();
    void passTurn();
    void endGame();
    void check();
    void resolveCheck(Card card);

    // referee_cards.cpp: what the cards do, and the answers to them.
    void play(const Move& move);
    void playBlue(const Move& move);
    void playBrown(const Move& move);
    void takeCard(const Move& move, Place to, Why why);
    void answer();
    void decline();
    void aimAt(Seat seat, Kind cause);
    void dodge();
    void nextTarget();
    void pick(Card card);
    void pay(Card card);

    // referee_damage.cpp: life, dying and what follows a death.
    void hurt(Seat seat, int amount);
    void heal(Seat seat);
    void askForRescue(Seat after);
    void goOnDying();
    void settleDamage();
    void eliminate(Seat seat);
    void useWounds(Seat seat, Seat source);
    void refillSuzy();

    // referee_piles.cpp: moving cards about.
    /// Not known, if both piles are empty.
    Card takeFromDeck();
    /// As many as there are. Returns them.
    CardSet deal(int count, Place to, Seat seat, Why why, bool isSecret = true);
    void transfer(const Moved& moved);
    void stealFromHand(Seat thief, Seat victim, Why why);
    void clearSeat(Seat seat, Place to, Why why);
    Card randomCardOf(Seat seat);
    void lift(CardSet cards, Place from, bool isSecret = false);
    void lay(CardSet cards, Place to, bool isSecret = false);

    Frame& top() { return m_state.stack[m_state.stack.size() - 1]; }
    void push(const Frame& frame) { m_state.stack.append(frame); }
    void pop() { m_state.stack.removeAt(m_state.stack.size() - 1); }
    SeatState& at(Seat seat) { return m_state.seats[seat]; }
    /// Whoever is still in and has this character.
    Seat seatOf(Character character) const;

    void tell(const Event& event)
    {
        if (m_events)
            m_events->push_back(event);
    }

    State& m_state;
    Chance& m_chance;
    EventLog<Event> m_events;
};

} // namespace glasstable::bang
