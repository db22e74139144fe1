#include "ai/evaluation/audit/shrinking.h"

#include "ai/evaluation/audit/audit_run.h"
#include "ai/evaluation/audit/random_games.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <ranges>

namespace glasstable {
namespace {

/// Returns different positions that are nearer to the end than `start`, with the nearest first.
std::vector<Observation> smallerPositions(const Observation& start, bool mayDeal, int perLength)
{
    constexpr int maxLengths = 6;
    Rng rng(start.seed);
    std::map<int, std::vector<Observation>> byMovesLeft;
    std::set<std::string> seen;
    int ownLength = 0;
    for (int game = 0; game < perLength; ++game) {
        const bool isDealt = mayDeal && game % 4 != 0;
        const auto choices =
            playAtRandom(isDealt ? dealLike(start, rng) : start.view->sample(rng), rng);
        if (!isDealt && !choices.empty())
            ownLength = std::max(ownLength, choices.front().movesLeft);
        for (const auto& [state, movesLeft] : choices) {
            if (movesLeft >= ownLength || movesLeft > 2 * maxLengths
                || (start.game->info().hasFixedRoles && state->actor() != start.seat))
                continue;
            Observation observation = observeAsCase(*state, start);
            if (seen.insert(observation.view->toJson().dump()).second)
                byMovesLeft[movesLeft].push_back(std::move(observation));
        }
    }
    std::vector<Observation> positions;
    int lengths = 0;
    for (const auto& [movesLeft, list] : byMovesLeft) {
        if (++lengths <= maxLengths)
            positions.insert(positions.end(), list.begin(), list.end());
    }
    return positions;
}

/// Audits one position as `check` would.
std::optional<AuditExample> reproduce(const AuditFinding& wanted, const Observation& position,
                                      const AgentSpec& agent, const Job& job)
{
    AuditRun run(agent, job);
    run.checkPosition(position);
    run.finish();
    for (AuditExample& example : run.tally().faults()) {
        if (example.suspicion.finding.fault == wanted.fault) {
            example.suspicion.finding.count = wanted.count;
            return example;
        }
    }
    return std::nullopt;
}

/// Returns the first of the positions that shows the fault. `scout`, if given, is one process that
/// rules positions out, which is much quicker than auditing each with new processes.
std::optional<AuditExample> firstToShow(const AuditExample& example,
                                        const std::vector<Observation>& positions,
                                        AuditedAgent* scout, const AgentSpec& agent, const Job& job)
{
    constexpr int maxReproductions = 24;
    const AuditFinding& wanted = example.suspicion.finding;
    const auto isWanted = [&](const Suspicion& each) { return each.finding.fault == wanted.fault; };
    int reproductions = 0;
    for (const Observation& position : positions) {
        if (scout && std::ranges::none_of(scout->ask(position).suspicions, isWanted))
            continue;
        if (auto smaller = reproduce(wanted, position, agent, job))
            return smaller;
        if (++reproductions == maxReproductions)
            break;
    }
    return std::nullopt;
}

} // namespace

std::optional<AuditExample> shrink(const AuditExample& example, const AgentSpec& agent,
                                   bool mayDeal, const Job& job)
{
    constexpr int manyPositions = 40;
    constexpr int fewPositions = 4;
    const AuditFinding& wanted = example.suspicion.finding;
    if (wanted.fault == "timeout")
        return example;

    std::optional<AuditExample> found;
    if (faultOf(wanted) != AuditFault::StateKept) {
        const bool isTreeSearch = std::ranges::any_of(
            wanted.decision.traces, [](const TracePtr& trace) { return trace->kind() == "tree"; });
        const std::vector<Observation> positions =
            smallerPositions(example.start, mayDeal, isTreeSearch ? manyPositions : fewPositions);
        AuditedAgent scout(agent, job);
        found = firstToShow(example, positions, &scout, agent, job);
    }
    // A fault in what the agent remembers shows only over several decisions.
    const bool mayNeedHistory =
        faultOf(wanted) == AuditFault::StateKept || faultOf(wanted) == AuditFault::StaleTable;
    if (!found && mayNeedHistory) {
        found = firstToShow(example, smallerPositions(example.start, mayDeal, fewPositions),
                            nullptr, agent, job);
    }
    if (!found)
        found = firstToShow(example, {wanted.observation, example.start}, nullptr, agent, job);
    // A table may go wrong only in a search that is larger than the example's.
    if (!found && mayNeedHistory && mayDeal) {
        Rng rng(example.start.seed);
        std::vector<Observation> positions;
        for (int game = 0; game < fewPositions; ++game) {
            const auto choices = playAtRandom(dealLike(example.start, rng), rng);
            for (const RandomPosition& choice : choices | std::views::reverse) {
                if (choice.state->actor() == example.start.seat)
                    positions.push_back(observeAsCase(*choice.state, example.start));
            }
        }
        found = firstToShow(example, positions, nullptr, agent, job);
    }
    return found;
}

} // namespace glasstable
