#pragma once

#include "ai/algorithms/search_problem.h"

#include <algorithm>
#include <utility>
#include <vector>

namespace glasstable {

/// Sorts moves by `estimate(move)`, which is called once for each. Ties keep their order.
template <class Moves, class Estimate>
void sortMoves(Moves& moves, bool highestFirst, const Estimate& estimate)
{
    std::vector<std::pair<decltype(estimate(moves[0])), std::size_t>> ranking;
    ranking.reserve(moves.size());
    for (std::size_t index = 0; index < moves.size(); ++index) {
        const auto value = estimate(moves[index]);
        ranking.emplace_back(highestFirst ? -value : value, index);
    }
    std::ranges::sort(ranking);

    const Moves unsorted = moves;
    for (std::size_t place = 0; place < moves.size(); ++place)
        moves[place] = unsorted[ranking[place].second];
}

} // namespace glasstable
