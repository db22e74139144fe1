#pragma once

#include "core/match/chance_outcome.h"
#include "core/match/game.h"
#include "core/match/rules.h"
#include "core/tolak/event.h"

namespace glasstable::tolak {

/// Terima Atau Tolak. See the Rules concept for what each function promises.
struct TolakRules {
    using Config = tolak::Config;
    using State = tolak::State;
    using View = tolak::View;
    using Move = tolak::Move;
    using MoveList = tolak::MoveList;
    using Event = tolak::Event;

    // info.cpp
    static const GameInfo& info();
    static Config configure(const Options& options, int seatCount);

    // rules.cpp
    static State start(const Config& config, Chance& chance);
    static int seatCount(const State&) { return 2; }
    static std::optional<Seat> actor(const State& state);
    /// The banker has six offers and, except in a duel, also the amounts from `cappedOffer`.
    static void legal(const View& view, MoveList& moves);
    static void apply(State& state, const Move& move, Chance& chance, EventLog<Event> events);
    static Outcome outcome(const State& state);
    static std::optional<Clock> clock(const State& state);
    static View view(const State& state, Observers observers);
    static Event seen(const Event& event, Observers observers);
    static State sample(const View& view, Rng& rng);
    static Text whyIllegal(const View& view, const Move& move);

    // outcomes.cpp
    /// An outcome is the value in the box that is opened, the house's offer in Pesta, and the held
    /// boxes' values if the game ends. The end also shows the other closed boxes, which affect
    /// nothing, so an outcome puts their values in increasing order.
    static ChanceOutcomes<View> outcomes(const View& view, const Move& move);

    // position.cpp
    static State fromPosition(const Config& config, const JsonField& position, Chance& chance);
    static Json toJson(const View& view);
    static Json toPosition(const State& state);

    // notation.cpp
    static std::string format(const Move& move);
    static Move parse(std::string_view text);
    static Text describe(const Move& move);
    static Text describe(const Event& event);
    static Json toJson(const Event& event);
};

static_assert(Rules<TolakRules>);

const Text& seatName(Seat seat);

/// The same rules with their types erased.
const Game& game();

} // namespace glasstable::tolak
