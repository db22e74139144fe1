#include "ai/evaluation/run_comparison.h"

#include "core/match/program_spec.h"

namespace glasstable {
namespace {

/// Each is a bout, and an index into its seats.
using SubjectPlaces = std::vector<std::pair<int, int>>;

SubjectPlaces placesOfSubject(const Contest& contest, const std::string& name)
{
    SubjectPlaces places;
    for (int bout = 0; bout < std::ssize(contest.bouts()); ++bout) {
        const Setup& setup = contest.bouts()[bout].plan.setup;
        // In a sweep, a copy of the agent among the opponents is not what is being measured.
        const int seats =
            contest.kind() == Contest::Kind::Sweep && savedNameOf(setup.seats[0]) == name
                ? 1
                : setup.seatCount();
        for (int agent = 0; agent < seats; ++agent) {
            if (savedNameOf(setup.seats[agent]) == name)
                places.emplace_back(bout, agent);
        }
    }
    return places;
}

bool haveSameDeals(const Setup& first, const Setup& second)
{
    return first.entry == second.entry && first.seed == second.seed && first.rules == second.rules
           && first.seatCount() == second.seatCount();
}

Text comparisonVerdict(const RunComparison& comparison, const KeptRun& newer, const KeptRun& older)
{
    for (const KeptRun* run : {&newer, &older}) {
        for (const Contest::Bout& bout : run->contest.bouts()) {
            if (!bout.result.givenUp.empty())
                return givenUpVerdict(Text::plain(*bout.result.givenUp.begin()));
        }
    }
    if (comparison.changedDeals == 0)
        return Text("%1 has the same results as before in every deal.").arg(newer.subject);

    constexpr int claims = 2;
    const Look look = newer.contest.isFinished() ? Look::Final : Look::Interim;
    const std::array patterns{
        Text("%1 is worse than before: its score changed by %2 points (%3 to %4)."),
        Text("Too close to call: the score of %1 changed by %2 points (%3 to %4)."),
        Text("%1 is better than before: its score changed by %2 points (%3 to %4).")};
    const ScoreDifference& difference = comparison.difference;
    const Interval interval = difference.interval(look, claims);
    const auto points = [](double share) { return Number::withSign(100 * share, 1); };
    return patterns.at(static_cast<std::size_t>(difference.edge(look, claims)))
        .arg(newer.subject)
        .arg(points(difference.mean()))
        .arg(points(interval.low))
        .arg(points(interval.high));
}

} // namespace

std::optional<RunComparison> RunComparison::of(const KeptRun& newer, const KeptRun& older)
{
    const SubjectPlaces places = placesOfSubject(newer.contest, newer.subject);
    if (newer.subject.empty() || places.empty()
        || !haveSameDeals(newer.plan.setup, older.plan.setup)
        || places != placesOfSubject(older.contest, newer.subject))
        return std::nullopt;

    const ArenaPlan& plan = newer.contest.bouts().front().plan;
    const std::uint64_t rotations = plan.rotations();
    const auto gamesPerDeal = static_cast<double>(places.size() * rotations);
    RunComparison comparison{ScoreDifference(1 / gamesPerDeal),
                             std::min(newer.contest.dealsPlayed(), older.contest.dealsPlayed())};
    for (std::uint64_t deal = 0; deal < comparison.deals; ++deal) {
        int halfPoints = 0;
        bool hasChanged = false;
        for (const auto& [bout, agent] : places) {
            for (std::uint64_t game = deal * rotations; game < (deal + 1) * rotations; ++game) {
                const Seat seat = plan.seatOf(agent, game);
                const Change change{deal, bout, game, older.logs[bout].result(seat, game),
                                    newer.logs[bout].result(seat, game)};
                halfPoints += static_cast<int>(change.after) - static_cast<int>(change.before);
                hasChanged = hasChanged || change.after != change.before;
                if (change.after != change.before && comparison.changes.size() < maxChangesListed)
                    comparison.changes.push_back(change);
            }
        }
        comparison.difference.add(halfPoints / (2 * gamesPerDeal));
        comparison.changedDeals += hasChanged ? 1 : 0;
    }
    if (comparison.deals > 0)
        comparison.verdict = comparisonVerdict(comparison, newer, older);
    return comparison;
}

} // namespace glasstable
