#pragma once

#include "core/base/json_field.h"
#include "core/match/chance.h"
#include "core/match/game_info.h"
#include "core/match/seat.h"

#include <concepts>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>

namespace glasstable {

/// The forced move that starts the next deal of a match.
inline constexpr std::string_view dealMove = "deal";

/// The move that a clock makes when it runs out.
inline constexpr std::string_view timeoutMove = "timeout";

/// Where `apply` reports what happened. Search passes a null pointer, and pays nothing.
template <class Event>
using EventLog = std::vector<Event>*;

// clang-format off

/// The types and static functions that a game must provide. Nothing here assumes alternating turns,
/// two players or a single winner. docs/adding-a-game.md walks through an example.
///
/// A `State` is a whole match. Between two deals it has one forced move, `deal`.
/// A `View` holds what some seats know of a state, and nothing more.
/// `configure`, `fromPosition` and `parse` throw InputError for invalid input.
///
/// These functions are optional:
/// - `complete(view, move)` fills in what a person left out of a typed move.
/// - `describe(config, move)` words a move with names that depend on the rule options.
/// - `tile(move)` gives a MoveTile, for inspectors to draw.
/// - `clock(state)` gives the time limit, if some moves are made against the clock.
/// - `role(view, seat)` gives a seat's role, if the game deals roles.
/// - `isOut(view, seat)` says whether a seat has been eliminated before the end.
/// - `toPosition(state)` writes the whole state, if some of it is hidden even from all seats together.
/// - `outcomes(view, move)` gives the ChanceOutcomes of a legal move, from the mover's view.
template <class R>
concept Rules = std::is_trivially_copyable_v<typename R::State>
    && std::equality_comparable<typename R::Move>
    && std::equality_comparable<typename R::View>
    && requires(const typename R::Config& config, typename R::State& changing,
                const typename R::State& state, const typename R::View& view,
                const typename R::Move& move, const typename R::Event& event,
                typename R::MoveList& moves, EventLog<typename R::Event> events,
                const Options& options, const JsonField& position, std::string_view text,
                int seatCount, Observers observers, Chance& chance, Rng& rng)
{
    { R::info() } -> std::same_as<const GameInfo&>;
    { R::configure(options, seatCount) } -> std::same_as<typename R::Config>;

    // Playing. `actor` is empty once the game is over; `apply` takes only a move from `legal`.
    { R::start(config, chance) } -> std::same_as<typename R::State>;
    { R::seatCount(state) } -> std::same_as<int>;
    { R::actor(state) } -> std::same_as<std::optional<Seat>>;
    R::legal(state, moves);
    R::apply(changing, move, chance, events);
    { R::outcome(state) } -> std::same_as<Outcome>;

    // Hidden information. `sample` deals the hidden cards at random, and `whyIllegal` is
    // empty for a legal move.
    { R::view(state, observers) } -> std::same_as<typename R::View>;
    { R::seen(event, observers) } -> std::same_as<typename R::Event>;
    { R::sample(view, rng) } -> std::same_as<typename R::State>;
    { R::whyIllegal(view, move) } -> std::same_as<Text>;

    // Reading and writing. A view's JSON is a position.
    { R::fromPosition(config, position, chance) } -> std::same_as<typename R::State>;
    { R::format(move) } -> std::same_as<std::string>;
    { R::parse(text) } -> std::same_as<typename R::Move>;
    static_cast<Json (*)(const typename R::View&)>(R::toJson);
    static_cast<Json (*)(const typename R::Event&)>(R::toJson);
    { R::describe(move) } -> std::same_as<Text>;
    { R::describe(event) } -> std::same_as<Text>;
};

// clang-format on

} // namespace glasstable
