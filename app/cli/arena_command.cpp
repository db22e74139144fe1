#include "ai/study/arena.h"
#include "app/catalog.h"
#include "app/cli/commands.h"
#include "app/cli/trace_printer.h"
#include "core/base/seeds.h"
#include "core/base/strings.h"

#include <fmt/ostream.h>
#include <nlohmann/json.hpp>

#include <algorithm>

namespace glasstable::cli {
namespace {

/// A line of the results.
struct Standing {
    std::string agent;
    ScoreTally tally;
    /// By the game's roles; empty where agents were seated by role.
    std::vector<ScoreTally> roles = {};
};

/// Who was named to play, as it was typed.
struct Casting {
    std::vector<std::string> seats;
    /// A role, with its agent.
    std::vector<std::pair<std::size_t, std::string>> roles;
};

Casting readCasting(const Request& request, const GameEntry& entry)
{
    const GameInfo& info = entry.info();
    Casting casting{request.agents, {}};
    for (const std::string& assignment : request.roles) {
        const std::size_t sign = assignment.find('=');
        if (info.roles.empty())
            throw InputError(Text("%1 deals no roles, so --role does not apply.").arg(info.title));
        if (sign == std::string::npos)
            throw InputError(
                Text("Expected ROLE=AGENT, but found \"%1\".").arg(excerpt(assignment)));
        const std::string name = lowerCase(trimmed(assignment.substr(0, sign)));
        const std::size_t role =
            indexOfName(info.roles, &RoleInfo::name, name, Text("There is no role \"%1\"."));
        if (std::ranges::count(casting.roles, role, &std::pair<std::size_t, std::string>::first)
            > 0)
            throw InputError(Text("The role %1 is given twice.").arg(name));
        casting.roles.emplace_back(role, assignment.substr(sign + 1));
    }
    if (casting.seats.empty() && casting.roles.empty())
        throw InputError(Text("Name the agents: --agent once for each seat, or --role."));
    if (casting.seats.empty())
        casting.seats.push_back(entry.quickSeats.back());
    std::size_t players = request.players;
    if (players == 0)
        players = !casting.roles.empty() && casting.seats.size() == 1 ? entry.quickSeats.size()
                                                                      : casting.seats.size();
    if (players < casting.seats.size())
        throw InputError(
            Text("There are %1 agents for %2 players.").arg(casting.seats.size()).arg(players));
    casting.seats.resize(players, std::string(casting.seats.back()));
    return casting;
}

std::vector<Standing> standingsOf(const ArenaResult& result, const Casting& casting)
{
    std::vector<Standing> standings;
    standings.reserve(casting.seats.size());
    for (const auto& [role, agent] : casting.roles)
        standings.push_back({agent, result.roles[role]});
    for (std::size_t seat = 0; casting.roles.empty() && seat < casting.seats.size(); ++seat)
        standings.push_back({casting.seats[seat], result.agents[seat], result.agentRoles[seat]});
    return standings;
}

/// Empty if several agents played it.
std::string agentOfRole(const Casting& casting, std::size_t role)
{
    for (const auto& [named, agent] : casting.roles) {
        if (named == role)
            return agent;
    }
    const bool areAlike =
        std::ranges::count(casting.seats, casting.seats.front()) == std::ssize(casting.seats);
    return areAlike ? casting.seats.front() : std::string();
}

Json withTally(Json object, const ScoreTally& tally)
{
    // A built-in agent always moves, so the games that it forfeits are none.
    object.update({{"wins", tally.wins()},
                   {"draws", tally.draws()},
                   {"losses", tally.losses()},
                   {"forfeits", 0},
                   {"score", tally.score()},
                   {"low", tally.interval().low},
                   {"high", tally.interval().high}});
    return object;
}

Json resultJson(const ArenaResult& result, const Casting& casting, const Setup& setup)
{
    const std::vector<RoleInfo>& roles = setup.entry->info().roles;
    Json object{{"games", result.games()}, {"capped", result.capped}};
    for (const Standing& standing : standingsOf(result, casting)) {
        Json agent = withTally({{"agent", standing.agent}}, standing.tally);
        for (std::size_t role = 0; role < standing.roles.size(); ++role) {
            if (standing.roles[role].games() > 0)
                agent["roles"].push_back(
                    withTally({{"role", roles[role].name}}, standing.roles[role]));
        }
        object["agents"].push_back(std::move(agent));
    }
    for (std::size_t role = 0; role < roles.size(); ++role) {
        const std::string agent = agentOfRole(casting, role);
        if (result.roles[role].games() > 0)
            object["roles"].push_back(withTally(
                {{"role", roles[role].name}, {"agent", agent.empty() ? Json() : Json(agent)}},
                result.roles[role]));
    }
    object["mean_moves"] = result.meanMoves();
    object["seed"] = std::to_string(setup.seed);
    return object;
}

void printTallies(const char* heading, const std::vector<Standing>& standings, std::ostream& out)
{
    std::size_t width = std::string_view(heading).size();
    for (const Standing& standing : standings)
        width = std::max(width, standing.agent.size());
    fmt::print(out, "{:<{}} {:>8} {:>8} {:>8} {:>7}  95% interval\n", heading, width, "wins",
               "draws", "losses", "score");
    for (const auto& [name, tally, roles] : standings) {
        fmt::print(out, "{:<{}} {:>8} {:>8} {:>8} {:>6.1f}%  {:.1f}% to {:.1f}%\n", name, width,
                   tally.wins(), tally.draws(), tally.losses(), 100 * tally.score(),
                   100 * tally.interval().low, 100 * tally.interval().high);
    }
}

TextTable scoresByRole(const std::vector<Standing>& standings, const std::vector<RoleInfo>& roles)
{
    TextTable table{Text("Each agent's score in each role"), {Text("agent")}};
    for (const RoleInfo& role : roles)
        table.columns.push_back(Text::plain(role.name));
    for (const Standing& standing : standings) {
        std::vector<Text>& row = table.rows.emplace_back(1, Text::plain(standing.agent));
        for (const ScoreTally& tally : standing.roles)
            row.push_back(tally.games() > 0 ? Text("%1").arg(Number::percent(tally.score(), 1))
                                            : Text::plain("-"));
    }
    return table;
}

void printResult(const ArenaResult& result, const Casting& casting, const Setup& setup,
                 std::ostream& out)
{
    const std::vector<RoleInfo>& roles = setup.entry->info().roles;
    fmt::print(out, "{} games, seed {}\n", result.games(), setup.seed);
    if (casting.roles.empty())
        printTallies("agent", standingsOf(result, casting), out);
    std::vector<Standing> byRole;
    for (std::size_t role = 0; role < roles.size(); ++role) {
        const std::string agent = agentOfRole(casting, role);
        if (result.roles[role].games() > 0)
            byRole.push_back(
                {roles[role].name + (agent.empty() ? "" : "=" + agent), result.roles[role]});
    }
    if (!roles.empty())
        printTallies("role", byRole, out);
    if (!roles.empty() && casting.roles.empty())
        printTextTable(scoresByRole(standingsOf(result, casting), roles), out);
    fmt::print(out, "Moves in a game: {:.1f} on average\n", result.meanMoves());
    if (result.capped > 0)
        fmt::print(out, "Stopped at a turn limit: {}\n", result.capped);
}

} // namespace

ExitStatus arenaCommand(const Request& request, Console& console)
{
    const GameEntry& entry = catalog().find(request.game);
    const Casting casting = readCasting(request, entry);
    ArenaPlan plan{
        Setup::parse(entry, request.rules, casting.seats, request.seed.value_or(freshSeed())),
        request.games, request.jobs};
    for (const auto& [role, agent] : casting.roles) {
        plan.byRole.resize(entry.info().roles.size());
        plan.byRole[role] = entry.agent(agent);
    }
    if (console.errIsTerminal) {
        plan.progress = [&console](std::uint64_t over, std::uint64_t all) {
            console.err << '\r' << Text("%1 of %2 games").arg(over).arg(all).english();
        };
    }
    const ArenaResult result = runArena(plan);
    if (console.errIsTerminal)
        console.err << "\r\033[K";

    if (request.json)
        printJsonLine(resultJson(result, casting, plan.setup), console);
    else
        printResult(result, casting, plan.setup, console.out);
    return Success;
}

} // namespace glasstable::cli
