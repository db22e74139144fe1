#include "ai/study/arena.h"
#include "app/catalog.h"
#include "app/cli/commands.h"
#include "core/base/seeds.h"

#include <fmt/ostream.h>
#include <nlohmann/json.hpp>

#include <algorithm>

namespace glasstable::cli {
namespace {

Json resultJson(const ArenaResult& result, const Request& request, Seed seed)
{
    Json object{{"games", result.games()}, {"capped", result.capped}};
    for (std::size_t index = 0; index < result.agents.size(); ++index) {
        const ScoreTally& tally = result.agents[index];
        // A built-in agent always moves, so the games that it forfeits are none.
        object["agents"].push_back({{"agent", request.agents[index]},
                                    {"wins", tally.wins()},
                                    {"draws", tally.draws()},
                                    {"losses", tally.losses()},
                                    {"forfeits", 0},
                                    {"score", tally.score()},
                                    {"low", tally.interval().low},
                                    {"high", tally.interval().high}});
    }
    object["mean_moves"] = result.meanMoves();
    object["seed"] = std::to_string(seed);
    return object;
}

void printResult(const ArenaResult& result, const Request& request, Seed seed, std::ostream& out)
{
    const std::size_t width =
        std::max<std::size_t>(std::ranges::max(request.agents, {}, &std::string::size).size(), 5);
    fmt::print(out, "{} games, seed {}\n{:<{}} {:>8} {:>8} {:>8} {:>7}  95% interval\n",
               result.games(), seed, "agent", width, "wins", "draws", "losses", "score");
    for (std::size_t index = 0; index < result.agents.size(); ++index) {
        const ScoreTally& tally = result.agents[index];
        fmt::print(out, "{:<{}} {:>8} {:>8} {:>8} {:>6.1f}%  {:.1f}% to {:.1f}%\n",
                   request.agents[index], width, tally.wins(), tally.draws(), tally.losses(),
                   100 * tally.score(), 100 * tally.interval().low, 100 * tally.interval().high);
    }
    fmt::print(out, "Moves in a game: {:.1f} on average\n", result.meanMoves());
    if (result.capped > 0)
        fmt::print(out, "Stopped at a turn limit: {}\n", result.capped);
}

} // namespace

ExitStatus arenaCommand(const Request& request, Console& console)
{
    const Seed seed = request.seed.value_or(freshSeed());
    ArenaPlan plan{Setup::parse(catalog().find(request.game), request.rules, request.agents, seed),
                   request.games, request.jobs};
    if (console.errIsTerminal) {
        plan.progress = [&console](std::uint64_t over, std::uint64_t all) {
            console.err << '\r' << Text("%1 of %2 games").arg(over).arg(all).english();
        };
    }
    const ArenaResult result = runArena(plan);
    if (console.errIsTerminal)
        console.err << "\r\033[K";

    if (request.json)
        printJsonLine(resultJson(result, request, seed), console);
    else
        printResult(result, request, seed, console.out);
    return Success;
}

} // namespace glasstable::cli
