#pragma once

#include "ai/triad/solver_tables.h"
#include "core/match/job.h"

#include <bit>
#include <vector>

namespace glasstable::triad {

/// Finds exact values under perfect play: the mover's final number of cards minus the opponent's.
/// Play stops at a full board, so a Sudden Death rematch counts as a draw.
///
/// It is alpha-beta search to the end of the game, with five speed-ups:
/// 1. Null-window search asks only whether the mover can gain a given number of cards.
/// 2. Bitboards hold the sets of cells and cards.
/// 3. A bound ends the search where too few cards can still flip.
/// 4. A transposition table stores what is known about positions that were searched before.
/// 5. Move ordering tries the most promising moves first.
class Solver {
public:
    /// The job must outlive the solver.
    Solver(const State& root, const Job& job);

    int value();
    /// The root's moves, the most promising first.
    MoveList promisingMoves();
    /// The value to the root's mover of one of its legal moves.
    int valueAfter(const Move& move);
    /// Whether that value is at least `goal`, which must be even. This needs only one null-window
    /// search.
    bool reaches(const Move& move, int goal);
    /// Whether the root's mover gets `goal` or more once `move` has been answered by `reply`.
    bool reaches(const Move& move, const Move& reply, int goal);
    /// Returns `move`, and then perfect play by both sides until the board is full. `value` must be
    /// the move's value.
    std::vector<Move> lineFrom(const Move& move, int value);

    /// Counts only positions with at least four empty cells. Counting the rest would slow them
    /// down.
    std::uint64_t nodes() const { return m_nodes; }

private:
    /// A position from the point of view of the player to move.
    struct Node {
        Cells own = 0;
        Cells enemy = 0;
        Cards hand = 0;
        Cards enemyHand = 0;
        /// Four bits a cell: which card has been played there since the root.
        std::uint64_t played = 0;

        Cells empty() const { return allCells ^ own ^ enemy; }
        int cards() const { return std::popcount(own) + std::popcount(hand); }
        Node after(int card, Cell cell, Cells flips) const
        {
            return {enemy ^ flips, own | flips | only(cell), enemyHand, hand ^ only(card),
                    played | static_cast<std::uint64_t>(card) << (4 * cell)};
        }
    };

    struct Position {
        Node node;
        Marks marks;
    };

    /// A move, its flips and its ordering score in one number, so that the highest is the most
    /// promising.
    struct PackedMove {
        unsigned bits;

        int card() const { return static_cast<int>(bits & 0xfU); }
        Cell cell() const { return static_cast<Cell>(bits >> 4U & 0xfU); }
        Cells flips() const { return bits >> 8U & allCells; }
    };
    using PackedMoves = std::array<PackedMove, std::size_t{handSize} * cellCount>;

    /// An entry of the transposition table: bounds on how many cards the player to move can gain.
    struct Entry {
        std::uint64_t key = 0;
        int lowest = -cardCount;
        int highest = cardCount;
    };

    MoveList promisingMoves(const Position& position);
    Position after(const Position& position, const Move& move);
    int exactValue(const Position& position);
    template <int Empty = cellCount>
    bool isAtLeast(const Position& position, int goal);

    // `HasSameOrPlus`: Same or Plus is on. `Empty` counts the empty cells, so that each level of
    // the search is compiled for what it has to do.
    template <bool HasSameOrPlus, int Empty>
    bool canGain(const Node& node, const Marks& marks, int gain);
    template <bool HasSameOrPlus, int Empty>
    bool anyMoveGains(const Node& node, const Marks& marks, int gain);
    template <bool HasSameOrPlus, int Empty>
    bool anyPromisingMoveGains(const Node& node, const Marks& marks, int gain);
    template <bool HasSameOrPlus, int Empty>
    bool moveGains(const Node& node, const Marks& marks, int card, Cell cell, Cells flips,
                   int gain);
    template <bool HasSameOrPlus>
    int scoreMoves(const Node& node, const Marks& marks, PackedMoves& packed);
    template <bool HasSameOrPlus>
    Cells flipsOf(const Node& node, int card, Cell cell, BySide beats, std::uint32_t facing);
    Cells flipsByTheRules(const Node& node, int card, Cell cell);

    Config m_config;
    const Job& m_job;
    SolverTables m_tables;
    Position m_root;
    /// Holds the cards of the line being searched, so that the real rules can resolve Same and
    /// Plus.
    Board m_board;
    std::vector<Entry> m_transpositions;
    std::uint64_t m_nodes = 0;
};

} // namespace glasstable::triad
