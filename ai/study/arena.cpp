#include "ai/study/arena.h"

#include "core/base/seeds.h"
#include "core/match/turn.h"

#include <algorithm>
#include <atomic>
#include <future>

namespace glasstable {
namespace {

/// From here on, what agents can share between games pays for itself.
constexpr std::uint64_t manyGames = 20;

int rotationsOf(const Setup& setup)
{
    return setup.entry->info().hasFixedRoles ? 1 : setup.seatCount();
}

void playDeal(const Setup& base, std::uint64_t deal, const Job& job, ArenaResult& result)
{
    const int seats = base.seatCount();
    std::vector<std::vector<Result>> results(seats);
    Setup setup = base;
    setup.seed = dealSeed(base.seed, deal);
    for (int rotation = 0; rotation < rotationsOf(base); ++rotation) {
        for (int agent = 0; agent < seats; ++agent)
            setup.seats[(agent + rotation) % seats] = base.seats[agent];
        Timeline timeline(setup);
        playAgents(timeline, job);

        const Outcome outcome = timeline.state().outcome();
        result.moves += timeline[timeline.current()].ply;
        result.capped += outcome.capped ? 1 : 0;
        for (int agent = 0; agent < seats; ++agent)
            results[agent].push_back(outcome.seats[(agent + rotation) % seats].result);
    }
    for (int agent = 0; agent < seats; ++agent) {
        const auto count = [&](Result kind) { return std::ranges::count(results[agent], kind); };
        result.agents[agent].addDeal(count(Result::Win), count(Result::Draw), count(Result::Loss));
    }
}

} // namespace

ArenaResult runArena(const ArenaPlan& plan)
{
    plan.setup.checkSeats();
    if (!plan.setup.humans().empty())
        throw InputError(Text("A human cannot sit here: name an agent."));
    const std::size_t seats = plan.setup.seats.size();
    const std::uint64_t rotations = rotationsOf(plan.setup);
    const std::uint64_t deals = (plan.games + rotations - 1) / rotations;
    const Job job{.isOneOfMany = plan.games >= manyGames};

    std::atomic<std::uint64_t> nextDeal = 0;
    std::atomic<std::uint64_t> dealsOver = 0;
    const auto playShare = [&] {
        ArenaResult share{std::vector<ScoreTally>(seats)};
        for (std::uint64_t deal = nextDeal++; deal < deals; deal = nextDeal++) {
            playDeal(plan.setup, deal, job, share);
            ++dealsOver;
        }
        return share;
    };
    std::vector<std::future<ArenaResult>> shares;
    while (std::ssize(shares) < plan.threads)
        shares.push_back(std::async(std::launch::async, playShare));

    ArenaResult total{std::vector<ScoreTally>(seats)};
    for (std::future<ArenaResult>& running : shares) {
        while (running.wait_for(std::chrono::milliseconds(200)) != std::future_status::ready) {
            if (plan.progress)
                plan.progress(dealsOver * rotations, deals * rotations);
        }
        const ArenaResult share = running.get();
        total.capped += share.capped;
        total.moves += share.moves;
        for (std::size_t agent = 0; agent < seats; ++agent)
            total.agents[agent].add(share.agents[agent]);
    }
    return total;
}

} // namespace glasstable
