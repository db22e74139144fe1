#pragma once

#include "ai/algorithms/mcts.h"
#include "core/base/text.h"

#include <algorithm>
#include <cmath>

namespace glasstable {

inline Text ucb1Formula()
{
    return Text("UCB1 is w / n + c × √(ln N / n), for a move with a total reward of w in n visits, "
                "whose parent has N visits.");
}

/// The numbers that go into `ucb1Formula` for one move.
struct Ucb1Terms {
    double total = 0;
    int visits = 1;
    int parentVisits = 1;
    double constant = 1;

    double mean() const { return total / visits; }
    double exploration() const
    {
        return explorationBonus(constant, std::log(std::max(parentVisits, 1)), visits);
    }
    double score() const { return mean() + exploration(); }

    Text workedSum() const
    {
        return workedSum({total, total == std::round(total) ? 0 : 2}, {constant, 2});
    }
    /// The same, with the total and the constant as the caller writes them.
    Text workedSum(Number writtenTotal, Number writtenConstant) const
    {
        return Text("%1 / %2 + %3 × √(ln %4 / %2) = %5")
            .arg(writtenTotal)
            .arg(visits)
            .arg(writtenConstant)
            .arg(parentVisits)
            .arg(Number{score(), 3});
    }
};

} // namespace glasstable
