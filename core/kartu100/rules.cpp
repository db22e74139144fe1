#include "core/kartu100/rules.h"

#include "core/kartu100/dealer.h"
#include "core/kartu100/turn.h"
#include "core/match/game_adapter.h"

#include <cassert>

namespace glasstable::kartu100 {
namespace {

using How = HandChanged::How;

void report(EventLog<Event> events, const Event& event)
{
    if (events)
        events->push_back(event);
}

Seat nextSeat(const View& view)
{
    return view.neighbour(view.toMove, view.direction);
}

void leave(View& view, Seat seat, EventLog<Event> events)
{
    assert(view.isIn(seat));
    report(events, WentOut{seat, !view.hands[seat].empty()});
    for (const PlayingCard card : view.hands[seat])
        view.lost[seat].append(card);
    view.hands[seat].clear();
    view.out.append(seat);
}

void loseCard(View& view, Seat seat, PlayingCard card, How how, EventLog<Event> events)
{
    assert(view.hands[seat].contains(card));
    report(events, HandChanged{seat, how, card});
    view.hands[seat].remove(card);
    view.lost[seat].append(card);
    view.hurt.remove(seat);
    view.hurt.append(seat);
    if (view.hands[seat].empty())
        leave(view, seat, events);
}

void draw(State& state, Chance& chance, EventLog<Event> events)
{
    if (state.drawPile.empty()) {
        std::swap(state.drawPile, state.played);
        report(events, PileRebuilt{static_cast<int>(state.drawPile.size())});
    }
    const PlayingCard card = drawFrom(state.drawPile, chance);
    state.hands[state.toMove].append(card);
    report(events, HandChanged{state.toMove, How::Drew, card});
}

/// Moves a card from the mover's hand to the played cards, and changes the total or the direction.
void putDown(View& view, const Move& move, EventLog<Event> events)
{
    const Power power = view.config.powerOf(move.card);
    report(events, Played{view.toMove, move, power, view.total, view.totalAfter(move)});
    view.total = view.totalAfter(move);
    view.hands[view.toMove].remove(move.card);
    view.played.append(move.card);
    if (power == Power::Reverse)
        view.direction = -view.direction;
}

void rob(View& view, std::size_t place, EventLog<Event> events)
{
    loseCard(view, nextSeat(view), view.hands[nextSeat(view)][place], How::Robbed, events);
}

void play(State& state, const Move& move, Chance& chance, EventLog<Event> events)
{
    putDown(state, move, events);
    if (state.config.powerOf(move.card) == Power::Steal)
        rob(state, chance.below(state.hands[nextSeat(state)].size()), events);
    draw(state, chance, events);
}

void dropStuckSeats(View& view, EventLog<Event> events)
{
    while (view.hasLost(view.toMove)) {
        leave(view, view.toMove, events);
        view.toMove = nextSeat(view);
    }
}

void endTurn(View& view, const Move& move, EventLog<Event> events)
{
    ++view.turns;
    view.toMove = move.target.value_or(nextSeat(view));
    dropStuckSeats(view, events);
}

/// Lists the valid ways to play a card, for a player who tried another way.
Text howToPlay(const View& view, PlayingCard card)
{
    MoveList ways;
    view.addWaysToPlay(card, ways);
    std::vector<Text> notations;
    for (const Move& way : ways)
        notations.push_back(Text::plain(KartuRules::format(way)));
    const Text advice =
        view.config.powerOf(card) == Power::NameNext
            ? Text("With %1 you must choose another player who is still in the game: %2.")
            : Text("Under these rules, you can play %1 in these ways: %2.");
    return advice.arg(card.name()).arg(Text::list(notations));
}

} // namespace

State KartuRules::start(const Config& config, Chance& chance)
{
    assert(config.seats >= 2 && config.seats <= maxSeats);
    assert(config.decks == 1 || config.decks == 2);
    View view{config, config.start, static_cast<Seat>(chance.below(config.seats))};
    for (int card = 0; card < handSize * config.seats; ++card)
        view.hands[card / handSize].append({});
    State state = dealUnseen(view, chance);
    dropStuckSeats(state, nullptr);
    return state;
}

std::optional<Seat> KartuRules::actor(const State& state)
{
    return state.isOver() ? std::nullopt : std::optional(state.toMove);
}

void KartuRules::legal(const View& view, MoveList& moves)
{
    moves.clear();
    if (view.isOver())
        return;
    const bool isStuck = view.isStuck();
    for (const Move& way : view.waysToPlay()) {
        const Move move = isStuck ? Move{.card = way.card, .isCover = true} : way;
        if (view.fits(move) && !moves.contains(move))
            moves.append(move);
    }
}

void KartuRules::apply(State& state, const Move& move, Chance& chance, EventLog<Event> events)
{
    assert(whyIllegal(state, move).isEmpty());
    if (move.isCover)
        loseCard(state, state.toMove, move.card, How::Covered, events);
    else
        play(state, move, chance, events);
    endTurn(state, move, events);
    if (state.playersLeft() == 1)
        report(events, Ended{state.toMove});
    else if (state.turns == turnLimit)
        report(events, Ended{});
}

View afterMove(View view, const Move& move, const Luck& luck)
{
    if (move.isCover) {
        loseCard(view, view.toMove, move.card, How::Covered, nullptr);
    } else {
        putDown(view, move, nullptr);
        if (view.config.powerOf(move.card) == Power::Steal)
            rob(view, luck.robbed, nullptr);
        if (view.drawPileSize() == 0)
            view.played.clear();
        view.hands[view.toMove].append(luck.drawn);
    }
    endTurn(view, move, nullptr);
    return view;
}

View afterGettingStuck(View view)
{
    if (view.config.cover)
        return afterMove(view, {.card = {}, .isCover = true}, {});
    leave(view, view.toMove, nullptr);
    view.toMove = nextSeat(view);
    dropStuckSeats(view, nullptr);
    return view;
}

Outcome KartuRules::outcome(const State& state)
{
    SeatList out = state.out;
    if (state.hasLost(state.toMove))
        out.append(state.toMove);
    const bool hasWinner = std::ssize(out) == state.config.seats - 1;

    Outcome ending{.seats = {}, .capped = !hasWinner && state.turns >= turnLimit};
    ending.seats.assign(state.config.seats,
                        {hasWinner ? Result::Win : Result::Draw, std::ssize(out)});
    for (int outlasted = 0; outlasted < std::ssize(out); ++outlasted)
        ending.seats[out[outlasted]] = {Result::Loss, outlasted};
    return ending;
}

View KartuRules::view(const State& state, Observers observers)
{
    View seen = static_cast<const View&>(state);
    for (Seat seat = 0; seat < state.config.seats; ++seat) {
        if (!observers.include(seat)) {
            std::ranges::fill(seen.hands[seat], PlayingCard());
            std::ranges::fill(seen.lost[seat], PlayingCard());
        }
    }
    return seen;
}

Event KartuRules::seen(const Event& event, Observers observers)
{
    const auto* change = std::get_if<HandChanged>(&event);
    return change && !observers.include(change->seat) ? HandChanged{change->seat, change->how, {}}
                                                      : event;
}

State KartuRules::sample(const View& view, Rng& rng)
{
    return completeView(view, rng);
}

Text KartuRules::whyIllegal(const View& view, const Move& move)
{
    if (view.isOver())
        return Text("The game is over.");
    if (!view.hands[view.toMove].contains(move.card))
        return Text("%1 does not hold %2.").arg(seatName(view.toMove)).arg(move.card.name());
    if (move.isCover) {
        if (!view.config.cover)
            return Text("These rules do not allow covering a card.");
        return view.isStuck() ? Text() : Text("You may cover a card only when you can't play any.");
    }
    if (!view.waysToPlay().contains(move))
        return howToPlay(view, move.card);
    if (view.fits(move))
        return {};
    const int after = view.totalAfter(move);
    return (after > limit ? Text("The total would be %1, which is over 100.")
                          : Text("The total would be %1, which is below 0."))
        .arg(after);
}

Move KartuRules::complete(const View& view, const Move& move)
{
    Move typed = move;
    if (move.card.rank() == Joker && !view.hands[view.toMove].contains(move.card))
        typed.card = {Joker, Suit::Clubs};
    if (view.config.powerOf(typed.card) == Power::Ordinary
        && typed.amount == view.config.amountsOf(typed.card)[0])
        typed.amount = 0;
    if (typed != Move{typed.card})
        return typed;

    MoveList moves;
    legal(view, moves);
    const auto isPlayOfIt = [&](const Move& way) { return way.card == typed.card && !way.isCover; };
    return std::ranges::count_if(moves, isPlayOfIt) == 1 ? *std::ranges::find_if(moves, isPlayOfIt)
                                                         : typed;
}

const Game& game()
{
    static const GameAdapter<KartuRules> adapter;
    return adapter;
}

} // namespace glasstable::kartu100
