#pragma once

#include "ai/evaluation/audit/value_range.h"

#include <map>
#include <unordered_map>

namespace glasstable {

/// What the searches of one decision have proved so far about each position. It holds everything
/// that a sound transposition table could hold.
class ProofTable {
public:
    /// The depth of a search that reached the end of the game on every line.
    static constexpr int solved = 1000;

    struct Proof {
        ValueRange range;
        /// How many moves were searched below the position.
        int depth = 0;
    };

    void add(std::size_t key, Proof proof)
    {
        ValueRange& known = m_proofs[key][proof.depth];
        known = known.refinedBy(proof.range);
    }

    /// Returns the greatest depth to which a position was searched, if it was reached at all.
    std::optional<int> deepest(std::size_t key) const
    {
        const auto found = m_proofs.find(key);
        return found == m_proofs.end() ? std::nullopt
                                       : std::optional(found->second.rbegin()->first);
    }

    /// Returns the proofs of at least this depth, with the shallowest first.
    std::vector<Proof> proofs(std::size_t key, int minDepth) const
    {
        std::vector<Proof> list;
        if (const auto found = m_proofs.find(key); found != m_proofs.end()) {
            for (const auto& [depth, range] : found->second) {
                if (depth >= minDepth)
                    list.push_back({range, depth});
            }
        }
        return list;
    }

private:
    std::unordered_map<std::size_t, std::map<int, ValueRange>> m_proofs;
};

} // namespace glasstable
