#pragma once

#include "ai/algorithms/search_problem.h"

#include <algorithm>
#include <cmath>

namespace glasstable {

/// Compares two values, allowing for rounding errors.
inline bool isAtMost(double value, double limit)
{
    return value <= limit
           || (std::isfinite(limit) && value - limit <= 1e-9 * std::max(1.0, std::abs(limit)));
}

inline bool isSameValue(double one, double other)
{
    return isAtMost(one, other) && isAtMost(other, one);
}

/// What a recorded search proves about a node's minimax value, given the search's own leaves.
struct ValueRange {
    double low = -infinity;
    double high = infinity;

    static ValueRange exactly(double value) { return {value, value}; }

    /// Returns the range of the better of two values, for a player who maximises.
    ValueRange orBetter(ValueRange other) const
    {
        return {std::max(low, other.low), std::max(high, other.high)};
    }

    /// Combines two searches of one position. If they contradict each other, the later one counts.
    ValueRange refinedBy(ValueRange later) const
    {
        const ValueRange both{std::max(low, later.low), std::min(high, later.high)};
        return both.low <= both.high ? both : later;
    }

    /// Every correct form of alpha-beta keeps one contract, whatever its move order and its test
    /// for a cut-off (Knuth and Moore, 1975). A returned value inside the window is exact, one at
    /// or below α is an upper bound, and one at or above β is a lower bound.
    bool justifies(double value, Window window) const
    {
        const bool isUpperBound = isAtMost(high, value);
        const bool isLowerBound = isAtMost(value, low);
        return (isUpperBound && isLowerBound) || (isUpperBound && isAtMost(value, window.alpha))
               || (isLowerBound && isAtMost(window.beta, value));
    }
};

/// Turns values for MAX into values for the side to move, and back again.
struct MoverView {
    bool isMax = true;

    double operator()(double value) const { return isMax ? value : 0 - value; }
    ValueRange operator()(ValueRange range) const
    {
        return isMax ? range : ValueRange{0 - range.high, 0 - range.low};
    }
    Window operator()(Window window) const
    {
        return isMax ? window : Window{0 - window.beta, 0 - window.alpha};
    }
};

} // namespace glasstable
