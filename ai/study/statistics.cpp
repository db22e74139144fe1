#include "ai/study/statistics.h"

#include <algorithm>
#include <cmath>

namespace glasstable {

void ScoreTally::addDeal(std::uint64_t wins, std::uint64_t draws, std::uint64_t losses)
{
    m_wins += wins;
    m_draws += draws;
    m_losses += losses;
    ++m_deals;
    const std::uint64_t halfPoints = 2 * wins + draws;
    m_squaredHalfPoints += halfPoints * halfPoints;
}

void ScoreTally::add(const ScoreTally& other)
{
    m_wins += other.m_wins;
    m_draws += other.m_draws;
    m_losses += other.m_losses;
    m_deals += other.m_deals;
    m_squaredHalfPoints += other.m_squaredHalfPoints;
}

double ScoreTally::score() const
{
    if (m_deals == 0)
        return 0;
    return static_cast<double>(2 * m_wins + m_draws) / static_cast<double>(2 * games());
}

Interval ScoreTally::interval() const
{
    if (m_deals == 0)
        return {};
    constexpr double z = 1.959964;
    const auto deals = static_cast<double>(m_deals);
    const double fullMarks = 2 * static_cast<double>(games()) / deals;
    const double squares = static_cast<double>(m_squaredHalfPoints) / (fullMarks * fullMarks);

    // As Agresti and Coull (1998) do for a proportion, add z^2 imaginary deals, half won and half
    // lost. Otherwise a few deals that all ended alike would give an interval of no width.
    const double extraWins = z * z / 2;
    const double count = deals + 2 * extraWins;
    const double mean = (score() * deals + extraWins) / count;
    const double variance = (squares + extraWins) / count - mean * mean;
    const double margin = z * std::sqrt(variance / count);
    return {std::clamp(mean - margin, 0.0, score()), std::clamp(mean + margin, score(), 1.0)};
}

} // namespace glasstable
