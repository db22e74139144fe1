#pragma once

#include "core/kartu100/event.h"
#include "core/match/chance_outcome.h"
#include "core/match/game.h"
#include "core/match/rules.h"

namespace glasstable::kartu100 {

/// Kartu 100. See the Rules concept for what each function promises.
struct KartuRules {
    using Config = kartu100::Config;
    using State = kartu100::State;
    using View = kartu100::View;
    using Move = kartu100::Move;
    using MoveList = kartu100::MoveList;
    using Event = kartu100::Event;

    // info.cpp
    static const GameInfo& info();
    static Config configure(const Options& options, int seatCount);

    // rules.cpp
    static State start(const Config& config, Chance& chance);
    static int seatCount(const State& state) { return state.config.seats; }
    static std::optional<Seat> actor(const State& state);
    /// Lists the moves in the order of the cards in the hand.
    static void legal(const View& view, MoveList& moves);
    static void apply(State& state, const Move& move, Chance& chance, EventLog<Event> events);
    static Outcome outcome(const State& state);
    static View view(const State& state, Observers observers);
    static Event seen(const Event& event, Observers observers);
    static State sample(const View& view, Rng& rng);
    static bool isOut(const View& view, Seat seat) { return !view.isIn(seat); }
    static Text whyIllegal(const View& view, const Move& move);
    /// Fills in the amount or target of a card that can be played in only one way.
    static Move complete(const View& view, const Move& move);

    // outcomes.cpp
    /// An outcome is the card that the mover draws, and which of the next players are then stuck.
    /// Every card that the view does not show is equally likely to be in each hidden place.
    static ChanceOutcomes<View> outcomes(const View& view, const Move& move);

    // position.cpp
    static State fromPosition(const Config& config, const JsonField& position, Chance& chance);
    static Json toJson(const View& view);

    // notation.cpp
    static std::string format(const Move& move);
    static Move parse(std::string_view text);
    static Text describe(const Move& move);
    static Text describe(const Event& event);
    static Json toJson(const Event& event);
};

static_assert(Rules<KartuRules>);

const Text& seatName(Seat seat);

/// The same rules with their types erased.
const Game& game();

} // namespace glasstable::kartu100
