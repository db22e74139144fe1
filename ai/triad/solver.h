#pragma once

#include "core/match/job.h"
#include "core/triad/state.h"

#include <vector>

namespace glasstable::triad {

/// Exact values under perfect play: the mover's final count of cards less the opponent's. Play
/// stops at a full board, so a Sudden Death rematch counts as a draw.
///
/// It is alpha-beta to the end of the game, made fast in three ways: it asks only yes-or-no
/// questions ("is the value at least this?"), it remembers positions that it has met by another
/// order of moves, and it tries the most promising moves first.
class Solver {
public:
    /// The job must outlive the solver.
    Solver(const State& root, const Job& job);

    int value();
    /// The value to the root's mover of one of its legal moves.
    int valueAfter(const Move& move);
    /// Whether that value is `goal` or more, which is quicker to tell.
    bool reaches(const Move& move, int goal) { return !isAtLeast(after(move), 2 - goal); }
    std::uint64_t nodes() const { return m_nodes; }

private:
    /// A set of the root's hand cards, one bit each: five bits for seat 0, then five for seat 1.
    using Cards = unsigned;

    /// What changes during the search. The cards themselves stay on `m_board`.
    struct Node {
        std::array<Cells, 2> owned{};
        Cards inHand = 0;
        Seat toMove = 0;
        /// Four bits a cell: which of the root's hand cards was played there, plus one.
        std::uint64_t played = 0;
    };

    struct Child {
        Node node;
        int card = 0;
        Cell cell = 0;
        int promise = 0;
    };

    /// What is known of a position's value.
    struct Entry {
        std::uint64_t key = ~std::uint64_t{0};
        std::int16_t lowest = 0;
        std::int16_t highest = 0;
    };

    int exactValue(const Node& node);
    bool isAtLeast(const Node& node, int goal);
    bool anyMoveReaches(const Node& node, int goal);
    bool anyPromisingMoveReaches(const Node& node, int goal);
    template <class Visit>
    bool anyMove(const Node& node, Visit visit);
    Node after(const Node& node, int card, Cell cell);
    Node after(const Move& move);
    int exposure(const Node& node, int card, Cell cell) const;
    Entry& entryFor(std::uint64_t key);

    Config m_config;
    const Job& m_job;
    Node m_start;
    Board m_board;
    std::array<Card, std::size_t{2} * handSize> m_cards{};
    /// For each card, its twins that come before it in the hand.
    std::array<Cards, std::size_t{2} * handSize> m_earlierTwins{};
    std::vector<Entry> m_table;
    std::uint64_t m_nodes = 0;
};

} // namespace glasstable::triad
