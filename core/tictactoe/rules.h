#pragma once

#include "core/base/bounded_list.h"
#include "core/match/game.h"
#include "core/match/rules.h"

#include <array>

// Tic-tac-toe is the smallest complete game, and the one to copy. See docs/adding-a-game.md.
namespace glasstable::tictactoe {

inline constexpr int side = 3;
/// Cells are counted from 0, row by row. Moves and messages count them from 1.
inline constexpr int cellCount = side * side;
inline constexpr std::array<std::array<int, side>, 8> lines{
    {{0, 1, 2}, {3, 4, 5}, {6, 7, 8}, {0, 3, 6}, {1, 4, 7}, {2, 5, 8}, {0, 4, 8}, {2, 4, 6}}};

struct Board {
    /// The seat whose mark is in each cell. Seat 0 plays X and moves first.
    std::array<std::optional<Seat>, cellCount> marks = {};

    int markCount() const;
    /// The three cells of a completed line, if there is one.
    std::optional<std::array<int, side>> winningLine() const;

    bool operator==(const Board&) const = default;
};

struct Move {
    int cell = 0;

    auto operator<=>(const Move&) const = default;
};

/// What a move did. The log describes events, and a table may animate them.
struct Event {
    Seat seat = 0;
    Move move;
};

/// The Rules concept, in core/match/rules.h, says what each function must do.
struct TicTacToeRules {
    /// The game has no rule options.
    struct Config {};
    using State = Board;
    /// Nothing is hidden, so every seat's view is the whole state.
    using View = Board;
    using Move = tictactoe::Move;
    using MoveList = BoundedList<Move, cellCount>;
    using Event = tictactoe::Event;

    static const GameInfo& info();
    static Config configure(const Options& /*options*/, int /*seatCount*/) { return {}; }

    // Playing, in rules.cpp.
    static State start(const Config& /*config*/, Chance& /*chance*/) { return {}; }
    static int seatCount(const State& /*state*/) { return 2; }
    static std::optional<Seat> actor(const State& state);
    static void legal(const State& state, MoveList& moves);
    static void apply(State& state, const Move& move, Chance& chance, EventLog<Event> events);
    static Outcome outcome(const State& state);
    static Text whyIllegal(const View& view, const Move& move);

    // Hidden information. A card game removes secrets here, and `sample` deals them again.
    static View view(const State& state, Observers /*observers*/) { return state; }
    static Event seen(const Event& event, Observers /*observers*/) { return event; }
    static State sample(const View& view, Rng& /*rng*/) { return view; }

    // Reading and writing, in notation.cpp.
    static State fromPosition(const Config& config, const JsonField& position, Chance& chance);
    static Json toJson(const View& view);
    static Json toJson(const Event& event);
    static std::string format(const Move& move);
    static Move parse(std::string_view text);
    static Text describe(const Move& move);
    static Text describe(const Event& event);
};

static_assert(Rules<TicTacToeRules>);

/// The same rules with their types erased, for the code that works with any game.
const Game& game();

} // namespace glasstable::tictactoe
