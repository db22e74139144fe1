#include "ai/evaluation/verdict.h"

#include <algorithm>
#include <numeric>

namespace glasstable {
namespace {

struct Leaders {
    int leader = 0;
    /// The best entrant that the leader has not beaten, or else the runner-up.
    int rival = 0;
    bool isClear = false;
};

/// Finds the leader: the entrant with the highest score among those that nobody beats. There is no
/// leader if the entrants beat one another in a cycle.
std::optional<Leaders> leadersOf(const std::vector<double>& scores,
                                 const std::function<Edge(int, int)>& edgeOf)
{
    std::vector<int> order(scores.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater(), [&](int entrant) { return scores[entrant]; });
    for (const int leader : order) {
        std::vector<int> rivals = order;
        std::erase(rivals, leader);
        std::vector<Edge> edges(rivals.size());
        std::ranges::transform(rivals, edges.begin(),
                               [&](int rival) { return edgeOf(leader, rival); });
        if (std::ranges::count(edges, Edge::Behind) > 0)
            continue;
        const auto close = std::ranges::find(edges, Edge::TooClose);
        const bool isClear = close == edges.end();
        return Leaders{leader, rivals[isClear ? 0 : close - edges.begin()], isClear};
    }
    return std::nullopt;
}

/// Weights that average the scores of all copies of an agent.
std::vector<double> weightsOfCopies(const std::vector<Player>& seats, int agent)
{
    const auto copies = static_cast<double>(std::ranges::count(seats, seats[agent]));
    std::vector<double> weights(seats.size());
    std::ranges::transform(seats, weights.begin(), [&](const Player& player) {
        return player == seats[agent] ? 1 / copies : 0;
    });
    return weights;
}

double pooledScore(const ArenaPlan& plan, const ArenaResult& result, int agent)
{
    ScoreTally pooled;
    for (std::size_t copy = 0; copy < result.agents.size(); ++copy) {
        if (plan.setup.seats[copy] == plan.setup.seats[agent])
            pooled.add(result.agents[copy]);
    }
    return pooled.score();
}

/// Returns the sum, over the deals, of the squared difference between two agents' scores. If a
/// duel's score in a deal is s, that difference is 2s - 1.
double squaredDifferences(const ScoreTally& duel)
{
    const auto deals = static_cast<double>(duel.deals());
    return 4 * duel.squaredScores() - 4 * duel.score() * deals + deals;
}

} // namespace

ScoreDifference differenceOf(const ArenaPlan& plan, const ArenaResult& result, int first,
                             int second)
{
    std::vector<double> weights = weightsOfCopies(plan.setup.seats, first);
    std::ranges::transform(weights, weightsOfCopies(plan.setup.seats, second), weights.begin(),
                           std::minus());
    // For weights w that add up to 0, the square of the sum of w[i] x[i] is minus the sum, over the
    // pairs i < j, of w[i] w[j] (x[i] - x[j])^2. So the duels hold all that is needed.
    double squares = 0;
    for (std::size_t row = 0; row < weights.size(); ++row) {
        for (std::size_t column = 0; column < row; ++column)
            squares -=
                weights[row] * weights[column] * squaredDifferences(result.duels[row][column]);
    }
    const auto deals = static_cast<double>(result.agents.front().deals());
    const double mean = pooledScore(plan, result, first) - pooledScore(plan, result, second);
    return ScoreDifference((weights[first] - weights[second]) / plan.rotations(), deals,
                           mean * deals, std::max(squares, 0.0));
}

Text verdictOf(const ArenaPlan& plan, const ArenaResult& result, const std::vector<Text>& names)
{
    // Copies of an agent count as one entrant, which is identified by its first seat.
    const std::vector<Player>& seats = plan.setup.seats;
    std::vector<int> entrants;
    std::vector<double> scores;
    for (int agent = 0; agent < std::ssize(seats); ++agent) {
        if (result.givenUp.contains(toString(seats[agent])))
            return givenUpVerdict(names[agent]);
        if (std::ranges::find(seats, seats[agent]) == seats.begin() + agent) {
            entrants.push_back(agent);
            scores.push_back(pooledScore(plan, result, agent));
        }
    }
    if (plan.rotations() == 1 || entrants.size() < 2 || result.games() == 0)
        return {};

    const Look look = result.agents.front().deals() < plan.deals() ? Look::Interim : Look::Final;
    const auto claims = static_cast<int>(entrants.size());
    const auto differenceAt = [&](int first, int second) {
        return differenceOf(plan, result, entrants[first], entrants[second]);
    };
    const auto [leader, rival, isClear] = leadersOf(scores, [&](int first, int second) {
                                              return differenceAt(first, second).edge(look, claims);
                                          }).value();

    const ScoreDifference lead = differenceAt(leader, rival);
    const Interval interval = lead.interval(look, claims);
    const auto points = [](double share) { return Number{100 * share, 1}; };
    return (isClear ? Text("%1 is better than %2: it leads by %3 points (%4 to %5).")
                    : Text("Too close to call: %1 leads %2 by %3 points (%4 to %5). Play more "
                           "games to rule out luck."))
        .arg(names[entrants[leader]])
        .arg(names[entrants[rival]])
        .arg(points(lead.mean()))
        .arg(points(interval.low))
        .arg(points(interval.high));
}

Text verdictAmong(const std::vector<Text>& names, const std::vector<double>& scores,
                  const std::function<Edge(int, int)>& edgeOf)
{
    const std::optional<Leaders> leaders = leadersOf(scores, edgeOf);
    if (!leaders)
        return Text("There is no winner: every agent is behind some other agent.");
    const auto [leader, rival, isClear] = *leaders;
    Text pattern = Text("Too close to call between %1 and %2.");
    if (isClear) {
        pattern = scores[leader] < scores[rival]
                      ? Text("%1 beats every other agent, although %2 has the highest score.")
                      : Text("%1 is the best, ahead of %2.");
    }
    return pattern.arg(names[leader]).arg(names[rival]);
}

Text givenUpVerdict(const Text& program)
{
    return Text("No verdict: %1 ran out of time too often, so it forfeited its remaining games.")
        .arg(program);
}

} // namespace glasstable
