#pragma once

#include "core/base/rng.h"

namespace glasstable {

/// An index below `count`, as likely as `weightOf` it says. Some weight is above 0.
template <class WeightOf>
std::size_t drawByWeight(std::size_t count, WeightOf weightOf, Rng& rng)
{
    double sum = 0;
    for (std::size_t index = 0; index < count; ++index)
        sum += weightOf(index);
    double left = sum * (rng.next() + 0.5) / 0x1p32;
    std::size_t drawn = 0;
    for (; drawn + 1 < count; ++drawn) {
        left -= weightOf(drawn);
        if (left < 0)
            break;
    }
    return drawn;
}

} // namespace glasstable
