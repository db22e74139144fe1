#pragma once

#include "core/base/json_field.h"
#include "core/match/chance.h"
#include "core/match/chance_outcome.h"
#include "core/match/game_info.h"
#include "core/match/move_tile.h"
#include "core/match/seat.h"

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// The type-erased interface to a game. The timeline, the arena, files and the window use only these
// classes, so they work with any game. The objects are immutable, and safe to share between
// threads. A move is passed as a string in the game's notation.
namespace glasstable {

/// Lets a game's own table and agents get back the typed value that they know to be inside.
class Erased {
public:
    template <class Value>
    struct Holder {
        Value value;
    };

    virtual ~Erased() = default;

    template <class Value>
    const Value& as() const
    {
        return dynamic_cast<const Holder<Value>&>(*this).value;
    }
};

class AnyEvent;
class AnyState;
class AnyView;
using EventPtr = std::shared_ptr<const AnyEvent>;
using StatePtr = std::shared_ptr<const AnyState>;
using ViewPtr = std::shared_ptr<const AnyView>;

class AnyEvent : public Erased {
public:
    virtual EventPtr seenBy(Observers observers) const = 0;
    virtual Text describe() const = 0;
    virtual Json toJson() const = 0;
};

class AnyView : public Erased {
public:
    /// Returns an empty Text if the move is legal. Throws InputError if `move` cannot be parsed.
    virtual Text whyIllegal(std::string_view move) const = 0;
    /// Completes a move that a person typed, by filling in whatever follows from this view. Throws
    /// InputError.
    virtual std::string complete(std::string_view typed) const = 0;
    /// The seat's role as an index into GameInfo::roles, if the observers know it.
    virtual std::optional<int> role(Seat seat) const = 0;
    /// Whether the seat has been eliminated. The game may continue without it.
    virtual bool isOut(Seat seat) const = 0;
    /// Returns a determinization: a state that fits this view, with the hidden cards dealt at
    /// random.
    virtual StatePtr sample(Rng& rng) const = 0;
    virtual bool equals(const AnyView& other) const = 0;
    virtual Json toJson() const = 0;
    /// Lists the ways in which a move can turn out, given what the mover knows. `sample` makes a
    /// state from an outcome's view. Throws InputError if this is not the mover's own view, if the
    /// move is illegal, or if the game cannot list its outcomes.
    virtual ChanceOutcomes<ViewPtr> outcomes(std::string_view move) const = 0;
};

using MoveValues = std::map<std::string, int>;

class AnyState {
public:
    struct Transition {
        StatePtr state;
        std::vector<EventPtr> events;
    };

    virtual ~AnyState() = default;

    virtual int seatCount() const = 0;
    /// The seat to move, or nothing once the game is over.
    virtual std::optional<Seat> actor() const = 0;
    virtual std::vector<std::string> legalMoves() const = 0;
    /// Throws InputError, with the reason, unless the move is legal.
    virtual Transition after(std::string_view move, Chance& chance) const = 0;
    /// A quicker `after` for a search, which reports no events. `index` is a position in
    /// `legalMoves`.
    virtual StatePtr afterLegalMove(std::size_t index, Chance& chance) const = 0;
    /// Plays uniformly random moves to the end of the game.
    virtual Outcome playout(Rng& rng) const = 0;
    virtual ViewPtr view(Observers observers) const = 0;
    /// The whole state as a position, with anything that no seat can see.
    virtual Json toPosition() const = 0;
    virtual std::optional<Clock> clock() const = 0;
    /// Call this only when the game is over.
    virtual Outcome outcome() const = 0;
};

/// Starts games and reads moves. Each function throws InputError for invalid input.
class Game {
public:
    virtual ~Game() = default;

    virtual const GameInfo& info() const = 0;
    virtual StatePtr start(const Options& rules, int seatCount, Chance& chance) const = 0;
    virtual StatePtr fromPosition(const Options& rules, int seatCount, const JsonField& position,
                                  Chance& chance) const = 0;
    /// Returns the canonical notation of a move that a person typed.
    virtual std::string normalise(std::string_view move) const = 0;
    /// A move in words, such as "7A17 in the centre".
    virtual Text describe(std::string_view move) const = 0;
    /// A move as a player would say it, which can depend on the rules: "Garuda in the centre".
    virtual Text describe(const Options& rules, int seatCount, std::string_view move) const = 0;
    /// A small picture of a move, if the game has such pictures.
    virtual std::optional<MoveTile> tile(std::string_view /*move*/) const { return std::nullopt; }
};

} // namespace glasstable
