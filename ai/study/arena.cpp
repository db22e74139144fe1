#include "ai/study/arena.h"

#include "ai/study/share_out.h"
#include "core/base/seeds.h"

#include <algorithm>
#include <numeric>
#include <set>

namespace glasstable {
namespace {

/// From here on, what agents can share between games pays for itself.
constexpr std::uint64_t manyGames = 20;
constexpr std::size_t forfeitsKept = 5;

/// The results of one deal's games.
using Results = std::vector<Result>;

using GameListener = std::function<void(std::uint64_t, int, const Outcome&)>;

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

void addDuels(const std::vector<Results>& byAgent, ArenaResult& result)
{
    for (std::size_t row = 0; row < byAgent.size(); ++row) {
        for (std::size_t column = 0; column < byAgent.size(); ++column) {
            const auto count = [&](Result ofRow, Result ofColumn) {
                return std::ranges::count(byAgent[row], ofRow)
                       + std::ranges::count(byAgent[column], ofColumn);
            };
            result.duels[row][column].addDeal(count(Result::Win, Result::Loss),
                                              count(Result::Draw, Result::Draw),
                                              count(Result::Loss, Result::Win));
        }
    }
}

void countForfeits(const ArenaGame& game, int rotation, const std::vector<int>& roles,
                   ArenaResult& result)
{
    const int seats = game.timeline.setup().seatCount();
    std::set<int> losingRoles;
    for (const Forfeit& forfeit : game.forfeits) {
        const int agent = (forfeit.seat + seats - rotation) % seats;
        result.agents[agent].addForfeit();
        if (roles.empty())
            continue;
        result.agentRoles[agent][roles[forfeit.seat]].addForfeit();
        if (losingRoles.insert(roles[forfeit.seat]).second)
            result.roles[roles[forfeit.seat]].addForfeit();
    }
    result.addForfeits(game.forfeits);
}

void playDeal(const ArenaPlan& plan, std::uint64_t deal, const GameListener& onGame,
              ProgramPool& programs, ArenaResult& result)
{
    const int seats = plan.setup.seatCount();
    const std::vector<int> roles = rolesDealt(plan.gameAt(deal, 0));

    std::vector<Results> byAgent(seats);
    std::vector<Results> byRole(result.roles.size());
    std::vector byAgentAndRole(seats, byRole);
    for (int rotation = 0; rotation < plan.rotations(); ++rotation) {
        if (plan.stop.stop_requested())
            throw Cancelled();
        const ArenaGame game = plan.play(deal * plan.rotations() + rotation, programs);
        const Outcome& outcome = game.outcome;
        countForfeits(game, rotation, roles, result);
        if (onGame)
            onGame(deal, rotation, outcome);

        result.moves += game.timeline[game.timeline.current()].ply;
        result.capped += outcome.capped ? 1 : 0;
        for (int agent = 0; agent < seats; ++agent) {
            const Seat seat = (agent + rotation) % seats;
            byAgent[agent].push_back(outcome.seats[seat].result);
            if (roles.empty())
                continue;
            byAgentAndRole[agent][roles[seat]].push_back(outcome.seats[seat].result);
            // The seats of one role win together, unless one forfeits. A game counts once for it.
            Results& ofRole = byRole[roles[seat]];
            ofRole.resize(rotation + 1, Result::Win);
            ofRole.back() = std::min(ofRole.back(), outcome.seats[seat].result);
        }
    }
    addDeal(byAgent, result.agents);
    addDuels(byAgent, result);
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
    addForfeits(other.forfeits);
    addAll(agents, other.agents);
    addAll(roles, other.roles);
    for (std::size_t agent = 0; agent < agents.size(); ++agent) {
        addAll(agentRoles[agent], other.agentRoles[agent]);
        addAll(duels[agent], other.duels[agent]);
    }
}

void ArenaResult::addForfeits(const std::vector<Forfeit>& more)
{
    forfeits.insert(forfeits.end(), more.begin(), more.end());
    std::ranges::stable_sort(forfeits, {}, &Forfeit::game);
    while (forfeits.size() > forfeitsKept)
        forfeits.pop_back();
}

ArenaResult ArenaResult::emptyFor(const ArenaPlan& plan)
{
    const std::size_t seats = plan.setup.seats.size();
    const std::vector<ScoreTally> agents(seats);
    const std::vector<ScoreTally> roles(plan.setup.entry->info().roles.size());
    return {agents, roles, std::vector(seats, roles), std::vector(seats, agents)};
}

int ArenaPlan::rotations() const
{
    return setup.entry->info().hasFixedRoles || !byRole.empty() ? 1 : setup.seatCount();
}

Setup ArenaPlan::gameAt(std::uint64_t deal, int rotation) const
{
    Setup game = setup;
    game.seed = dealSeed(setup.seed, deal);
    std::ranges::rotate(game.seats, game.seats.end() - rotation);
    const std::vector<int> roles = byRole.empty() ? std::vector<int>() : rolesDealt(game);
    for (std::size_t seat = 0; seat < roles.size(); ++seat) {
        if (byRole[roles[seat]])
            game.seats[seat] = byRole[roles[seat]];
    }
    return game;
}

Job ArenaPlan::job() const
{
    return {.stop = stop, .isOneOfMany = games >= manyGames};
}

ArenaGame ArenaPlan::play(std::uint64_t game, ProgramPool& programs) const
{
    ArenaGame played{Timeline(gameAt(game / rotations(), static_cast<int>(game % rotations())))};
    Timeline& timeline = played.timeline;
    while (timeline.state().actor() && (played.forfeits.empty() || setup.seatCount() > 2)) {
        try {
            playAgents(timeline, job(), &programs);
        } catch (const AgentFailure& failure) {
            const Seat seat = timeline.state().actor().value();
            played.forfeits.push_back({game, seat, timeline.setup().seats[seat].value(), failure});
            timeline.setNote(timeline.current(), failure.what());
            if (setup.seatCount() > 2)
                timeline.setPlayer(seat, setup.entry->agent("random"));
        }
    }
    played.outcome = timeline.state().actor() ? Outcome{{{Result::Win}, {Result::Win}}}
                                              : timeline.state().outcome();
    for (const Forfeit& forfeit : played.forfeits)
        played.outcome.seats[forfeit.seat].result = Result::Loss;
    return played;
}

void ArenaPlan::check() const
{
    setup.checkSeats();
    if (!setup.humans().empty())
        throw InputError(Text("A human cannot sit here: name an agent."));
    Chance chance(setup.seed);
    setup.firstState(chance);
    for (int role = 0; role < std::ssize(byRole); ++role) {
        if (byRole[role] && std::ranges::count(rolesDealt(setup), role) == 0)
            throw InputError(Text("With %1 players there is no %2.")
                                 .arg(setup.seatCount())
                                 .arg(setup.entry->info().roles[role].title));
    }
}

ArenaResult runArena(const ArenaPlan& plan)
{
    return runDeals(plan, {0, plan.deals()});
}

ArenaResult runDeals(const ArenaPlan& plan, DealRange deals, const GameListener& onGame,
                     ProgramPool* programs)
{
    plan.check();
    ProgramPool own;
    return shareOut(
        deals.size(), plan.threads, ArenaResult::emptyFor(plan),
        [&](std::uint64_t index, ArenaResult& share) {
            playDeal(plan, deals.first + index * deals.stride, onGame, programs ? *programs : own,
                     share);
        },
        [&](std::uint64_t over) {
            if (plan.progress)
                plan.progress(over * plan.rotations(), deals.size() * plan.rotations());
        });
}

Text verdictOf(const ArenaPlan& plan, const ArenaResult& result, const std::vector<Text>& names)
{
    std::vector<int> order(result.agents.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater(),
                             [&](int agent) { return result.agents[agent].score(); });
    const int leader = order.front();
    const auto rival = std::ranges::find_if(
        order, [&](int agent) { return plan.setup.seats[agent] != plan.setup.seats[leader]; });
    if (plan.rotations() == 1 || rival == order.end() || result.games() == 0)
        return {};

    const ScoreTally& duel = result.duels[leader][*rival];
    const auto points = [](double share) { return Number{200 * share - 100, 1}; };
    return (duel.interval().low > 0.5
                ? Text("%1 is better than %2: it leads by %3 points (%4 to %5).")
                : Text("Too close to call: %1 leads %2 by %3 points (%4 to %5)."))
        .arg(names[leader])
        .arg(names[*rival])
        .arg(points(duel.score()))
        .arg(points(duel.interval().low))
        .arg(points(duel.interval().high));
}

} // namespace glasstable
