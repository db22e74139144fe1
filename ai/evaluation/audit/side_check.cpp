#include "ai/evaluation/audit/side_check.h"

#include <cmath>

namespace glasstable {

double estimateByPlayouts(const AnyState& state, Seat seat, int playouts, Rng& rng)
{
    int halves = 0;
    for (int playout = 0; playout < playouts; ++playout)
        halves += static_cast<int>(state.playout(rng).seats[seat].result);
    return halves / (2.0 * playouts);
}

/// Uses Goodman and Kruskal's gamma, which looks only at the order of the scores, so that their
/// scale does not matter.
SideVerdict compareWithEstimates(std::span<const ScoredPosition> positions)
{
    SideVerdict verdict;
    double agreeing = 0;
    double opposed = 0;
    double widestGap = 0;
    for (const ScoredPosition& higher : positions) {
        for (const ScoredPosition& lower : positions) {
            if (higher.score <= lower.score)
                continue;
            const double gap = lower.estimate - higher.estimate;
            agreeing += gap < 0 ? 1 : 0;
            opposed += gap > 0 ? 1 : 0;
            if (gap > widestGap) {
                widestGap = gap;
                verdict.overrated = higher;
                verdict.underrated = lower;
            }
        }
    }
    constexpr double minPairs = 8;
    constexpr double minDeviations = 2;
    constexpr double maxGamma = -0.5;
    const double pairs = agreeing + opposed;
    if (pairs < minPairs)
        return verdict;
    const double gamma = (agreeing - opposed) / pairs;
    const double weight = pairs / static_cast<double>(positions.size());
    verdict.correlation = gamma;
    verdict.isReversed =
        gamma < maxGamma
        && -gamma * std::sqrt(weight) > minDeviations * std::sqrt(1 - gamma * gamma);
    return verdict;
}

} // namespace glasstable
