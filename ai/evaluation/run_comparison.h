#pragma once

#include "ai/evaluation/kept_run.h"

namespace glasstable {

/// How a saved agent's results changed between two runs that played the same deals.
struct RunComparison {
    static constexpr std::size_t maxChangesListed = 1000;

    /// A game in which the agent's result is not what it was. Deals and games are counted from 0.
    struct Change {
        std::uint64_t deal = 0;
        int bout = 0;
        std::uint64_t game = 0;
        Result before = Result::Loss;
        Result after = Result::Loss;
    };

    /// Compares the results of `newer.subject` on the deals that both runs have played. Returns
    /// nothing unless the runs have the same deals, and give that agent the same seats.
    static std::optional<RunComparison> of(const KeptRun& newer, const KeptRun& older);

    /// The new score minus the old, paired by deal.
    ScoreDifference difference;
    std::uint64_t deals = 0;
    std::uint64_t changedDeals = 0;
    std::vector<Change> changes = {};
    /// Says whether the new version is better, and by how much.
    Text verdict = {};
};

} // namespace glasstable
