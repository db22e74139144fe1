#pragma once

#include <concepts>
#include <cstdint>
#include <limits>
#include <optional>
#include <utility>
#include <vector>

namespace glasstable {

inline constexpr double infinity = std::numeric_limits<double>::infinity();

/// Infinity for real values. For whole numbers, it is larger than any position's value, and still
/// safe to negate.
template <class Value>
inline constexpr Value unlimited = std::numeric_limits<Value>::has_infinity
                                       ? std::numeric_limits<Value>::infinity()
                                       : std::numeric_limits<Value>::max();

/// The alpha-beta window: what each side can already guarantee when a node is searched. Only values
/// strictly between alpha and beta can change the result.
template <class Value>
struct BasicWindow {
    /// MAX can get at least this, by a choice found earlier.
    Value alpha = -unlimited<Value>;
    /// MIN can keep the value at or below this, by a choice found earlier.
    Value beta = unlimited<Value>;

    bool isClosed(bool whenEqual = true) const { return whenEqual ? beta <= alpha : beta < alpha; }
    bool operator==(const BasicWindow&) const = default;

    /// The same window for another type of value.
    template <class Other>
    BasicWindow<Other> as() const
    {
        const auto convert = [](Value limit) {
            if (limit == unlimited<Value> || limit == -unlimited<Value>)
                return limit > 0 ? unlimited<Other> : -unlimited<Other>;
            return static_cast<Other>(limit);
        };
        return {convert(alpha), convert(beta)};
    }
};

/// A search uses its problem's own type of value, and a trace uses real numbers.
using Window = BasicWindow<double>;

/// What a search has proved about a node's true value.
enum class ValueBound : std::uint8_t { Exact, AtMost, AtLeast };

/// Who acts at a node.
enum class Mover : std::uint8_t { Max, Min, Chance };

enum class MoveOrder : std::uint8_t {
    /// In the order in which the problem lists them.
    Natural,
    /// By the evaluation of the position after each move, for the player who moves.
    BestFirst,
    WorstFirst,
    /// By each move's exact value at the search's depth. A real search cannot know those values, so
    /// these orders are for teaching, and the work of finding them is not counted.
    Optimal,
    Pessimal,
};

struct SearchSettings {
    /// How many moves to look ahead.
    int depth = 3;
    /// Without pruning, the search is plain minimax.
    bool pruning = true;
    MoveOrder order = MoveOrder::Natural;
    /// Textbooks differ on whether to cut when beta equals alpha. The root's value is the same.
    bool cutsOnEqual = true;
    /// The search is expectimax, which uses only `depth`.
    bool isExpectimax = false;
    /// See transposition_table.h and iterative_deepening.h.
    bool usesTable = false;
    bool deepens = false;
    /// The root's moves are shuffled by `seed`, so each of the best is equally likely to be found
    /// first.
    bool breaksTiesAtRandom = false;
    std::uint64_t seed = 0;

    /// The settings for the part of this search that lies `moves` moves below the root.
    SearchSettings below(int moves) const
    {
        SearchSettings settings = *this;
        settings.depth -= moves;
        settings.breaksTiesAtRandom = breaksTiesAtRandom && moves == 0;
        return settings;
    }
};

template <class Move, class Value = int>
struct SearchResult {
    Value value = 0;
    /// The first move that achieves `value`. It is empty if the root is a leaf or a chance node.
    std::optional<Move> move;
    std::uint64_t nodes = 0;
    /// How many nodes were visited at each depth. The root is at depth 0.
    std::vector<std::uint64_t> nodesByDepth;
};

/// The type of a problem's values: `int` or `double`.
template <class Problem>
using ValueOf = decltype(std::declval<const Problem&>().evaluate(
    std::declval<const typename Problem::Position&>()));

// clang-format off

/// A two-player zero-sum game with perfect information and no chance: MAX wants a high value, and
/// MIN a low one. The sides need not alternate. A position that is not over must have at least one
/// move.
template <class Problem>
concept SearchProblem = requires(const Problem& problem, const typename Problem::Position& position,
                                 const typename Problem::Move& move)
{
    { problem.isOver(position) } -> std::same_as<bool>;
    { problem.isMaxToMove(position) } -> std::same_as<bool>;
    { problem.moves(position)[0] } -> std::convertible_to<typename Problem::Move>;
    { problem.after(position, move) } -> std::same_as<typename Problem::Position>;
    { problem.evaluate(position) } -> std::convertible_to<double>;
};

// clang-format on

} // namespace glasstable
