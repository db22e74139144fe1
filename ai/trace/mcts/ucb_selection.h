#pragma once

#include "ai/trace/move_name.h"
#include "core/match/seat.h"

#include <vector>

namespace glasstable {

/// One choice by UCB1 among the children of a node, with the numbers that the search compared.
struct UcbSelection {
    struct Child {
        MoveName move;
        /// The sum of the mover's rewards. A draw counts as half a win.
        double wins = 0;
        int visits = 0;
        /// The availability count, which includes the playout that is selecting.
        int availability = 0;
        double mean = 0;
        /// The exploration term: c * sqrt(ln(availability) / visits).
        double exploration = 0;
        /// The mean plus the exploration term.
        double ucb1 = 0;
    };

    /// The moves that lead from the root to the node.
    std::vector<MoveName> path;
    Seat mover = 0;
    int parentVisits = 0;
    /// The constant c.
    double constant = 0;
    /// The children that are legal in this determinization, in the order of the legal moves.
    std::vector<Child> children = {};
    int chosen = 0;

    /// Returns the indexes of the children, with the highest UCB1 first. Ties keep their order.
    std::vector<int> ranking() const;
    /// Returns a child's wins, visits, availability count, mean, exploration term and UCB1.
    std::vector<Number> termsOf(int child) const;
    /// The titles of those terms.
    static std::vector<Text> termTitles();
    /// Writes out a child's UCB1 with its numbers, as a student would on paper.
    Text workedSum(int child) const;
    /// Says which node this is, and whose move it is.
    Text place(const Text& moverName) const;

private:
    int decimals() const;
};

} // namespace glasstable
