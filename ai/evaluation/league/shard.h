#pragma once

#include <cstdint>

namespace glasstable {

/// Part `index` of a run that is split into `count` parts. Shards are counted from 1.
struct Shard {
    static constexpr std::int64_t maxCount = 1'000'000;

    std::int64_t index = 1;
    std::int64_t count = 1;
};

} // namespace glasstable
