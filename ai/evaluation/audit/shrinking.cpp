#include "ai/evaluation/audit/shrinking.h"

#include "ai/evaluation/audit/audit_run.h"
#include "ai/evaluation/audit/random_games.h"

#include <nlohmann/json.hpp>

#include <algorithm>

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

} // namespace

std::optional<AuditExample> shrink(const AuditExample& example, const AgentSpec& agent,
                                   bool mayDeal, const Job& job)
{
    const AuditFinding& wanted = example.suspicion.finding;
    if (wanted.fault == "timeout")
        return example;
    // A fault in what the agent remembers needs new processes for each try, and so does a crash.
    const bool needsHistory = faultOf(wanted) == AuditFault::StateKept
                              || (faultOf(wanted) == AuditFault::StaleTable
                                  && example.start.view != wanted.observation.view);
    const bool isTreeSearch = std::ranges::any_of(
        wanted.decision.traces, [](const TracePtr& trace) { return trace->kind() == "tree"; });
    const int perLength = isTreeSearch && !needsHistory ? 40 : 4;

    constexpr int maxReproductions = 24;
    int reproductions = 0;
    AuditedAgent scout(agent, job);
    for (const Observation& position : smallerPositions(example.start, mayDeal, perLength)) {
        if (!needsHistory) {
            const Examination found = scout.ask(position);
            const auto isWanted = [&](const Suspicion& each) {
                return each.finding.fault == wanted.fault;
            };
            if (found.size > example.size || std::ranges::none_of(found.suspicions, isWanted))
                continue;
        }
        if (auto smaller = reproduce(wanted, position, agent, job))
            return smaller;
        if (++reproductions == maxReproductions)
            break;
    }
    if (auto same = reproduce(wanted, wanted.observation, agent, job))
        return same;
    return needsHistory ? reproduce(wanted, example.start, agent, job) : std::nullopt;
}

} // namespace glasstable
