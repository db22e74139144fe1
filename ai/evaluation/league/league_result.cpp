#include "ai/evaluation/league/league_result.h"

#include <algorithm>

namespace glasstable {

double LeagueStanding::score() const
{
    return games() == 0 ? 0
                        : static_cast<double>(2 * wins + draws) / static_cast<double>(2 * games());
}

int LeagueResult::rankOf(int row) const
{
    const auto first = std::ranges::find(ranking, ranking[row].rating, &LeagueStanding::rating);
    return static_cast<int>(first - ranking.begin()) + 1;
}

const LeaguePair* LeagueResult::pairOf(int row, int column) const
{
    const auto placesOf = [](const LeaguePair& pair) { return std::pair(pair.first, pair.second); };
    const std::pair wanted(std::min(row, column), std::max(row, column));
    const auto found = std::ranges::lower_bound(pairs, wanted, {}, placesOf);
    return found != pairs.end() && placesOf(*found) == wanted ? &*found : nullptr;
}

std::optional<double> LeagueResult::scoreOf(int row, int column) const
{
    const LeaguePair* pair = pairOf(row, column);
    if (!pair)
        return std::nullopt;
    return row < column ? pair->tally.score() : 1 - pair->tally.score();
}

} // namespace glasstable
