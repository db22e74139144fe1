#include "ai/evaluation/arena_report.h"

#include "ai/evaluation/verdict.h"
#include "ai/trace/trace_table.h"

#include <fmt/ostream.h>
#include <nlohmann/json.hpp>

namespace glasstable {

namespace {

/// A line of the results.
struct ReportLine {
    std::string agent;
    ScoreTally tally;
    /// The agent's results in each role. This is empty if the agents were seated by role.
    std::vector<ScoreTally> roles = {};
};

std::vector<Text> lineupNames(const Lineup& lineup)
{
    std::vector<Text> names(lineup.seats.size());
    std::ranges::transform(lineup.seats, names.begin(), Text::plain);
    return names;
}

std::vector<ReportLine> standingsOf(const ArenaResult& result, const Lineup& lineup)
{
    std::vector<ReportLine> standings;
    standings.reserve(lineup.seats.size());
    for (const auto& [role, agent] : lineup.roles)
        standings.push_back({agent, result.roles[role]});
    for (std::size_t seat = 0; lineup.roles.empty() && seat < lineup.seats.size(); ++seat)
        standings.push_back({lineup.seats[seat], result.agents[seat], result.agentRoles[seat]});
    return standings;
}

/// Returns the agent that played a role, or an empty string if several agents did.
std::string agentOfRole(const Lineup& lineup, std::size_t role)
{
    for (const auto& [named, agent] : lineup.roles) {
        if (named == role)
            return agent;
    }
    const bool areAlike =
        std::ranges::count(lineup.seats, lineup.seats.front()) == std::ssize(lineup.seats);
    return areAlike ? lineup.seats.front() : std::string();
}

Json withTally(Json object, const ScoreTally& tally)
{
    object.update(tally.figures());
    return object;
}

void printTallies(const char* heading, const std::vector<ReportLine>& standings, std::ostream& out)
{
    std::size_t width = std::string_view(heading).size();
    for (const ReportLine& standing : standings)
        width = std::max(width, standing.agent.size());
    fmt::print(out, "{:<{}} {:>8} {:>8} {:>8} {:>7}  95% interval\n", heading, width, "wins",
               "draws", "losses", "score");
    for (const auto& [name, tally, roles] : standings) {
        fmt::print(out, "{:<{}} {:>8} {:>8} {:>8} {:>6.1f}%  {:.1f}% to {:.1f}%\n", name, width,
                   tally.wins(), tally.draws(), tally.losses(), 100 * tally.score(),
                   100 * tally.interval().low, 100 * tally.interval().high);
    }
}

TextTable scoresByRole(const std::vector<ReportLine>& standings, const std::vector<RoleInfo>& roles)
{
    TextTable table{Text("Each agent's score in each role"), {Text("agent")}};
    for (const RoleInfo& role : roles)
        table.columns.push_back(Text::plain(role.name));
    for (const ReportLine& standing : standings) {
        std::vector<Text>& row = table.rows.emplace_back(1, Text::plain(standing.agent));
        for (const ScoreTally& tally : standing.roles)
            row.push_back(tally.games() > 0 ? Text("%1").arg(Number::percent(tally.score(), 1))
                                            : Text::plain("-"));
    }
    return table;
}

} // namespace

Json resultJson(const ArenaResult& result, const Lineup& lineup, const ArenaPlan& plan)
{
    const std::vector<RoleInfo>& roles = plan.setup.entry->info().roles;
    Json object{{"games", result.games()}, {"capped", result.capped}};
    for (const ReportLine& standing : standingsOf(result, lineup)) {
        Json agent = withTally({{"agent", standing.agent}}, standing.tally);
        for (std::size_t role = 0; role < standing.roles.size(); ++role) {
            if (standing.roles[role].games() > 0)
                agent["roles"].push_back(
                    withTally({{"role", roles[role].name}}, standing.roles[role]));
        }
        object["agents"].push_back(std::move(agent));
    }
    for (std::size_t role = 0; role < roles.size(); ++role) {
        const std::string agent = agentOfRole(lineup, role);
        if (result.roles[role].games() > 0)
            object["roles"].push_back(withTally(
                {{"role", roles[role].name}, {"agent", agent.empty() ? Json() : Json(agent)}},
                result.roles[role]));
    }
    if (const Text verdict = verdictOf(plan, result, lineupNames(lineup)); !verdict.isEmpty())
        object["verdict"] = verdict.english();
    if (!result.givenUp.empty())
        object["given_up"] = result.givenUp;
    object["planned_games"] = plan.deals() * plan.rotations();
    object["mean_moves"] = result.meanMoves();
    object["seed"] = std::to_string(plan.setup.seed);
    return object;
}

void printResult(const ArenaResult& result, const Lineup& lineup, const ArenaPlan& plan,
                 std::ostream& out)
{
    const std::vector<RoleInfo>& roles = plan.setup.entry->info().roles;
    const std::uint64_t planned = plan.deals() * plan.rotations();
    fmt::print(out, "{}{} games, seed {}\n", result.games(),
               result.games() < planned ? fmt::format(" of {}", planned) : "", plan.setup.seed);
    if (lineup.roles.empty())
        printTallies("agent", standingsOf(result, lineup), out);
    std::vector<ReportLine> byRole;
    for (std::size_t role = 0; role < roles.size(); ++role) {
        const std::string agent = agentOfRole(lineup, role);
        if (result.roles[role].games() > 0)
            byRole.push_back(
                {roles[role].name + (agent.empty() ? "" : "=" + agent), result.roles[role]});
    }
    if (!roles.empty())
        printTallies("role", byRole, out);
    if (!roles.empty() && lineup.roles.empty())
        printTextTable(scoresByRole(standingsOf(result, lineup), roles), out);
    if (const Text verdict = verdictOf(plan, result, lineupNames(lineup)); !verdict.isEmpty())
        fmt::print(out, "{}\n", verdict.english());
    for (const ReportLine& standing : standingsOf(result, lineup)) {
        if (standing.tally.forfeits() > 0)
            fmt::print(out, "Games that {} lost by forfeit: {}\n", standing.agent,
                       standing.tally.forfeits());
    }
    for (const std::string& program : result.givenUp)
        fmt::print(out, "Given up after running out of time too often: {}\n", program);
    fmt::print(out, "Moves in a game: {:.1f} on average\n", result.meanMoves());
    if (result.capped > 0)
        fmt::print(out, "Games stopped at a turn limit: {}\n", result.capped);
}

} // namespace glasstable
