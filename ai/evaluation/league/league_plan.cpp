#include "ai/evaluation/league/league_plan.h"

#include "core/base/rng.h"

#include <algorithm>
#include <numeric>

namespace glasstable {
namespace {

constexpr std::uint64_t maxGamesInAll = 10'000'000;

/// Chooses `count` different distances around a circle. The distance 1 connects the whole circle.
/// The others are drawn from equal ranges, so that a short chain of meetings links any two places.
std::vector<int> drawDistances(int places, int count, Rng& rng)
{
    const int longest = (places - 1) / 2;
    std::vector<int> distances(count, 1);
    for (int range = 1; range < count; ++range) {
        const int first = range * longest / count + 1;
        const int end = (range + 1) * longest / count + 1;
        distances[range] = first + static_cast<int>(rng.below(end - first));
    }
    return distances;
}

} // namespace

std::vector<LeaguePairing> drawPairings(int entrants, int opponents, Seed seed)
{
    // The entrants stand in a circle, and each meets those at certain distances on either side.
    Rng rng(seed);
    std::vector<int> circle(entrants);
    std::iota(circle.begin(), circle.end(), 0);
    shuffle(circle, rng);
    const int eachSide = (opponents + 1) / 2;
    std::vector<int> distances(entrants / 2);
    std::iota(distances.begin(), distances.end(), 1);
    if (2 * eachSide < entrants - 1)
        distances = drawDistances(entrants, eachSide, rng);

    std::vector<LeaguePairing> pairings;
    pairings.reserve(distances.size() * circle.size());
    for (const int distance : distances) {
        // Two entrants who stand opposite each other would otherwise meet twice.
        const int places = 2 * distance == entrants ? distance : entrants;
        for (int place = 0; place < places; ++place) {
            const auto [first, second] =
                std::minmax(circle[place], circle[(place + distance) % entrants]);
            pairings.push_back({first, second});
        }
    }
    return pairings;
}

LeagueSchedule::LeagueSchedule(const LeaguePlan& plan)
{
    const auto entrants = static_cast<int>(plan.entrants.size());
    if (entrants < 2 || entrants > LeaguePlan::maxEntrants)
        throw InputError(Text("A league needs 2 to %1 agents.").arg(LeaguePlan::maxEntrants));
    if (plan.games < 1 || plan.games > LeaguePlan::maxGames)
        throw InputError(Text("Each pair must play 1 to %1 games.").arg(LeaguePlan::maxGames));
    m_pairings = drawPairings(entrants, std::max(plan.opponents, 1), plan.setup.seed);
    m_rotations = ArenaPlan{plan.setup}.rotations();
    // With two seats that rotate, it makes no difference which entrant is at home.
    m_seatings = m_rotations == 2 ? 2 : 2 * m_rotations;
    m_deals = (plan.games + m_seatings - 1) / m_seatings;
    if (games() > maxGamesInAll)
        throw InputError(Text("This league would have %1 games, but the limit is %2. Choose fewer "
                              "games or fewer opponents.")
                             .arg(games())
                             .arg(maxGamesInAll));
}

std::uint64_t LeagueSchedule::legCount() const
{
    return (m_deals + dealsPerLeg - 1) / dealsPerLeg * m_pairings.size() * m_seatings;
}

/// Every pair plays its first deals before any pair goes on, so an unfinished league is balanced.
LeagueLeg LeagueSchedule::leg(std::uint64_t number) const
{
    const std::uint64_t seating = number % m_seatings;
    const std::size_t pairing = number / m_seatings % m_pairings.size();
    const std::uint64_t firstDeal = number / m_seatings / m_pairings.size() * dealsPerLeg;
    const auto [first, second] = m_pairings[pairing];
    const bool isReturn = seating >= m_rotations;
    return {pairing,
            isReturn ? second : first,
            isReturn ? first : second,
            static_cast<Seat>(seating % m_rotations),
            {firstDeal, std::min(firstDeal + dealsPerLeg, m_deals)}};
}

std::uint64_t LeagueSchedule::gameNumber(std::uint64_t leg, std::uint64_t deal) const
{
    const std::uint64_t pairing = leg / m_seatings % m_pairings.size();
    return (pairing * m_deals + deal) * m_seatings + leg % m_seatings;
}

std::uint64_t LeagueSchedule::legOfGame(std::uint64_t game) const
{
    const std::uint64_t pairing = game / m_seatings / m_deals;
    const std::uint64_t block = dealOfGame(game) / dealsPerLeg;
    return (block * m_pairings.size() + pairing) * m_seatings + game % m_seatings;
}

ArenaPlan arenaPlanOf(const LeaguePlan& plan, const LeagueLeg& leg)
{
    ArenaPlan arena{plan.setup, static_cast<std::uint64_t>(plan.games)};
    std::ranges::fill(arena.setup.seats, plan.entrants[leg.away].agent);
    arena.setup.seats.front() = plan.entrants[leg.home].agent;
    return arena;
}

} // namespace glasstable
