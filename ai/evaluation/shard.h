#pragma once

#include <cstdint>
#include <set>
#include <string_view>

namespace glasstable {

/// Part `index` of a run that is split into `count` parts. Shards are counted from 1.
struct Shard {
    static constexpr std::int64_t maxCount = 1'000'000;

    std::int64_t index = 1;
    std::int64_t count = 1;

    /// Reads "I/N", or an empty string for the whole run. Throws InputError, also if the run is
    /// split but has no seed.
    static Shard parse(std::string_view text, bool hasSeed);

    /// Whether an item of the run, counted from 0, belongs to this shard.
    bool has(std::uint64_t item) const
    {
        return static_cast<std::int64_t>(item) % count == index - 1;
    }
};

/// Throws InputError unless each of the `count` shards is among those seen.
void requireAllShards(const std::set<std::int64_t>& seen, std::int64_t count);

} // namespace glasstable
