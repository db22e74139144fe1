#include "ai/study/arena.h"

#include "ai/study/share_out.h"
#include "core/base/seeds.h"
#include "core/match/turn.h"

#include <algorithm>

namespace glasstable {
namespace {

/// From here on, what agents can share between games pays for itself.
constexpr std::uint64_t manyGames = 20;

/// The results of one deal's games.
using Results = std::vector<Result>;

int rotationsOf(const ArenaPlan& plan)
{
    return plan.setup.entry->info().hasFixedRoles || !plan.byRole.empty() ? 1
                                                                          : plan.setup.seatCount();
}

/// By seat; empty for a game that deals none.
std::vector<int> rolesDealt(const Setup& setup)
{
    if (setup.entry->info().roles.empty())
        return {};
    const ViewPtr deal = Timeline(setup).state().view(Eyes::all());
    std::vector<int> roles(setup.seats.size());
    for (Seat seat = 0; seat < setup.seatCount(); ++seat)
        roles[seat] = deal->role(seat).value();
    return roles;
}

void addDeal(const std::vector<Results>& results, std::vector<ScoreTally>& tallies)
{
    for (std::size_t index = 0; index < results.size(); ++index) {
        const auto count = [&](Result kind) { return std::ranges::count(results[index], kind); };
        if (!results[index].empty())
            tallies[index].addDeal(count(Result::Win), count(Result::Draw), count(Result::Loss));
    }
}

void playDeal(const ArenaPlan& plan, std::uint64_t deal, const Job& job, ArenaResult& result)
{
    const int seats = plan.setup.seatCount();
    Setup setup = plan.setup;
    setup.seed = dealSeed(plan.setup.seed, deal);
    const std::vector<int> roles = rolesDealt(setup);
    std::vector<Results> byAgent(seats);
    std::vector<Results> byRole(result.roles.size());
    std::vector byAgentAndRole(seats, byRole);
    for (int rotation = 0; rotation < rotationsOf(plan); ++rotation) {
        for (int agent = 0; agent < seats; ++agent) {
            const Seat seat = (agent + rotation) % seats;
            const bool isCast = !plan.byRole.empty() && plan.byRole[roles[seat]];
            setup.seats[seat] = isCast ? plan.byRole[roles[seat]] : plan.setup.seats[agent];
        }
        Timeline timeline(setup);
        playAgents(timeline, job);

        const Outcome outcome = timeline.state().outcome();
        result.moves += timeline[timeline.current()].ply;
        result.capped += outcome.capped ? 1 : 0;
        for (int agent = 0; agent < seats; ++agent) {
            const Seat seat = (agent + rotation) % seats;
            byAgent[agent].push_back(outcome.seats[seat].result);
            if (roles.empty())
                continue;
            byAgentAndRole[agent][roles[seat]].push_back(outcome.seats[seat].result);
            // The seats of one role win together, so a game counts once for it.
            if (std::ssize(byRole[roles[seat]]) == rotation)
                byRole[roles[seat]].push_back(outcome.seats[seat].result);
        }
    }
    addDeal(byAgent, result.agents);
    addDeal(byRole, result.roles);
    for (int agent = 0; agent < seats; ++agent)
        addDeal(byAgentAndRole[agent], result.agentRoles[agent]);
}

void addAll(std::vector<ScoreTally>& tallies, const std::vector<ScoreTally>& more)
{
    for (std::size_t index = 0; index < tallies.size(); ++index)
        tallies[index].add(more[index]);
}

} // namespace

void ArenaResult::add(const ArenaResult& other)
{
    capped += other.capped;
    moves += other.moves;
    addAll(agents, other.agents);
    addAll(roles, other.roles);
    for (std::size_t agent = 0; agent < agents.size(); ++agent)
        addAll(agentRoles[agent], other.agentRoles[agent]);
}

ArenaResult runArena(const ArenaPlan& plan)
{
    plan.setup.checkSeats();
    if (!plan.setup.humans().empty())
        throw InputError(Text("A human cannot sit here: name an agent."));
    for (int role = 0; role < std::ssize(plan.byRole); ++role) {
        if (plan.byRole[role] && std::ranges::count(rolesDealt(plan.setup), role) == 0)
            throw InputError(Text("With %1 players there is no %2.")
                                 .arg(plan.setup.seatCount())
                                 .arg(plan.setup.entry->info().roles[role].title));
    }
    const std::uint64_t rotations = rotationsOf(plan);
    const std::uint64_t deals = (plan.games + rotations - 1) / rotations;
    const Job job{.isOneOfMany = plan.games >= manyGames};

    const std::vector<ScoreTally> roles(plan.setup.entry->info().roles.size());
    const ArenaResult empty{std::vector<ScoreTally>(plan.setup.seats.size()), roles,
                            std::vector(plan.setup.seats.size(), roles)};
    return shareOut(
        deals, plan.threads, empty,
        [&](std::uint64_t deal, ArenaResult& share) { playDeal(plan, deal, job, share); },
        [&](std::uint64_t over) {
            if (plan.progress)
                plan.progress(over * rotations, deals * rotations);
        });
}

} // namespace glasstable
