#pragma once

#include "core/match/agent.h"

#include <array>

namespace glasstable {

class TreeTrace;

/// The first place at which one trace parts from another, which is taken as the reference.
struct Difference {
    enum class Fault : std::uint8_t {
        /// They differ in a way that has no name.
        Other,
        MissedCut,
        WrongCut,
        Depth,
        Swapped,
        BoundsNotPassed,
        Evaluation,
        MoveOrder,
        WrongValue,
    };

    /// In one of the two decisions.
    struct Place {
        /// Into its traces.
        int trace = 0;
        // At most one of these.
        std::optional<int> node = {};
        std::optional<int> step = {};
        std::string move = {};
    };

    Fault fault = Fault::Other;
    Text explanation = {};
    std::array<Place, 2> places = {};
    /// In a tree: the moves that lead there.
    std::vector<std::string> path = {};

    /// For scripts, such as "missed-cut".
    std::string name() const;
    Text title() const;
};

/// Nothing if they are the same search. Fail-hard and fail-soft values count as the same.
std::optional<Difference> firstDifference(const TreeTrace& tree, const TreeTrace& reference);

struct Comparison {
    /// Of the moves, and of the traces as a whole.
    Text summary;
    std::optional<Difference> difference;
};

/// Pairs the traces of one kind, in their order.
Comparison compare(const Decision& decision, const Decision& reference, const Game& game);

} // namespace glasstable
