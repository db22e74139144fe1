#include "ai/evaluation/league/ratings.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <numbers>
#include <numeric>

namespace glasstable {
namespace {

using Vector = std::vector<double>;
using Matrix = std::vector<Vector>;

constexpr double eloPerUnit = 400 / std::numbers::ln10;

double expectedScore(double lead)
{
    return 1 / (1 + std::exp(-lead));
}

double dot(const Vector& one, const Vector& other, std::size_t length)
{
    const auto end = one.begin() + static_cast<std::ptrdiff_t>(length);
    return std::inner_product(one.begin(), end, other.begin(), 0.0);
}

Vector centred(Vector values)
{
    const double mean =
        std::accumulate(values.begin(), values.end(), 0.0) / static_cast<double>(values.size());
    for (double& value : values)
        value -= mean;
    return values;
}

/// Solves linear equations whose matrix is symmetric and positive definite.
class Cholesky {
public:
    explicit Cholesky(Matrix matrix) : m_lower(std::move(matrix))
    {
        for (std::size_t row = 0; row < m_lower.size(); ++row) {
            for (std::size_t column = 0; column <= row; ++column) {
                double& cell = m_lower[row][column];
                cell -= dot(m_lower[row], m_lower[column], column);
                cell = column == row ? std::sqrt(cell) : cell / m_lower[column][column];
            }
        }
    }

    Vector solve(Vector values) const
    {
        for (std::size_t row = 0; row < values.size(); ++row)
            values[row] = (values[row] - dot(m_lower[row], values, row)) / m_lower[row][row];
        for (std::size_t row = values.size(); row-- > 0;) {
            values[row] /= m_lower[row][row];
            for (std::size_t column = 0; column < row; ++column)
                values[column] -= m_lower[row][column] * values[row];
        }
        return values;
    }

private:
    Matrix m_lower;
};

/// Adds the points by which each of the two entrants exceeded its expected score.
void addSurplus(const DealScore& score, const Vector& strengths, Vector& surplus)
{
    const double lead = strengths[score.first] - strengths[score.second];
    const double points = score.points - score.games * expectedScore(lead);
    surplus[score.first] += points;
    surplus[score.second] -= points;
}

/// The gradient of the logarithm of the posterior probability.
Vector gradientAt(const Vector& strengths, std::span<const DealScore> scores)
{
    Vector gradient(strengths.size());
    std::ranges::transform(strengths, gradient.begin(),
                           [](double strength) { return 0.5 - expectedScore(strength); });
    for (const DealScore& score : scores)
        addSurplus(score, strengths, gradient);
    return gradient;
}

/// The information matrix, which is the negative of the second derivatives.
Matrix informationAt(const Vector& strengths, std::span<const DealScore> scores)
{
    const auto varianceOfGame = [](double lead) {
        return expectedScore(lead) * expectedScore(-lead);
    };
    Matrix information(strengths.size(), Vector(strengths.size()));
    for (std::size_t entrant = 0; entrant < strengths.size(); ++entrant)
        information[entrant][entrant] = varianceOfGame(strengths[entrant]);
    for (const auto& [first, second, deal, games, points] : scores) {
        const double weight = games * varianceOfGame(strengths[first] - strengths[second]);
        information[first][first] += weight;
        information[second][second] += weight;
        information[first][second] -= weight;
        information[second][first] -= weight;
    }
    return information;
}

/// Newton's method. A long step is shortened, because it could overshoot.
Vector estimateStrengths(int entrants, std::span<const DealScore> scores)
{
    constexpr int maxSteps = 200;
    Vector strengths(entrants);
    for (int count = 0; count < maxSteps; ++count) {
        const Vector step =
            Cholesky(informationAt(strengths, scores)).solve(gradientAt(strengths, scores));
        const auto [lowest, highest] = std::ranges::minmax(step);
        const double length = std::max(-lowest, highest);
        for (int entrant = 0; entrant < entrants; ++entrant)
            strengths[entrant] += step[entrant] / std::max(1.0, length);
        if (length < 1e-7)
            break;
    }
    return strengths;
}

constexpr double normalReach = 1.96;

/// The 97.5th percentile of Student's t distribution. Wallace's approximation is close from two
/// degrees of freedom on.
double studentReach(double degrees)
{
    if (degrees < 2)
        return std::tan(0.475 * std::numbers::pi);
    const double z = normalReach * (8 * degrees + 3) / (8 * degrees + 1);
    return std::sqrt(degrees * std::expm1(z * z / degrees));
}

/// Finds the 95% margin of each strength, relative to the mean, from how much it varies between
/// deals. This is the cluster-robust sandwich estimator (Liang and Zeger, 1986), so it holds even
/// if the model does not, as when A beats B, B beats C, and C beats A.
Vector marginsOf(const Vector& strengths, std::span<const DealScore> scores,
                 const std::map<std::uint64_t, Vector>& surplusByDeal)
{
    const std::size_t entrants = strengths.size();
    const Cholesky information(informationAt(strengths, scores));
    Vector margins(entrants);
    const auto addEffectOf = [&](const Vector& surplus, double reach) {
        const Vector shifts = centred(information.solve(surplus));
        for (std::size_t entrant = 0; entrant < entrants; ++entrant)
            margins[entrant] = std::hypot(margins[entrant], reach * shifts[entrant]);
    };

    const auto deals = static_cast<double>(surplusByDeal.size());
    const double degrees = std::max(1.0, deals - 1);
    for (const auto& [deal, surplus] : surplusByDeal)
        addEffectOf(surplus, studentReach(degrees) * std::sqrt(deals / degrees));
    // All the deals can have the same result by chance, which would give a variance of zero. So
    // each entrant also gets the variance of two games between equals. A single deal shows no
    // variation at all, so that guess is then all there is, and is stretched accordingly.
    const double guessReach = deals < 2 ? studentReach(1) : normalReach;
    for (std::size_t entrant = 0; entrant < entrants; ++entrant) {
        Vector onePoint(entrants);
        onePoint[entrant] = 1;
        addEffectOf(onePoint, guessReach * std::sqrt(0.5));
    }
    return margins;
}

} // namespace

std::vector<Rating> fitRatings(int entrants, std::span<const DealScore> scores)
{
    const Vector strengths = estimateStrengths(entrants, scores);
    std::map<std::uint64_t, Vector> surplusByDeal;
    for (const DealScore& score : scores)
        addSurplus(score, strengths, surplusByDeal.try_emplace(score.deal, entrants).first->second);
    const Vector margins = marginsOf(strengths, scores, surplusByDeal);

    const Vector leads = centred(strengths);
    std::vector<Rating> ratings(entrants);
    for (int entrant = 0; entrant < entrants; ++entrant) {
        const double value = Rating::mean + eloPerUnit * leads[entrant];
        const double margin = eloPerUnit * margins[entrant];
        ratings[entrant] = {value, value - margin, value + margin};
    }
    return ratings;
}

} // namespace glasstable
