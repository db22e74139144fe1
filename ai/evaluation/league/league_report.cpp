#include "ai/evaluation/league/league_report.h"

#include "core/base/csv.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>

namespace glasstable {
namespace {

/// A larger cross-table would be too wide for a terminal.
constexpr int maxColumns = 20;

std::string rankingText(const LeagueResult& result)
{
    constexpr const char* row = "{:>5}  {:>6}  {:>16}  {:>6}  {:>7}  {:>8}  {}\n";
    std::string text = fmt::format(fmt::runtime(row), "Place", "Rating", "95% interval", "Score",
                                   "Games", "Forfeits", "Agent");
    int index = 0;
    for (const LeagueStanding& standing : result.ranking) {
        text += fmt::format(fmt::runtime(row), result.rankOf(index++),
                            fmt::format("{:.0f}", standing.rating),
                            fmt::format("{:.0f} to {:.0f}", standing.low, standing.high),
                            fmt::format("{:.1f}%", 100 * standing.score()), standing.games(),
                            standing.forfeits, standing.name);
    }
    return text;
}

std::string crossTableText(const LeagueResult& result)
{
    const auto size = static_cast<int>(result.ranking.size());
    const bool isGrid = size <= maxColumns;
    std::string text = Text("Each row gives an agent's score against its opponents, who are "
                            "numbered like the rows.")
                           .english();
    if (isGrid) {
        text += "\n     ";
        for (int column = 0; column < size; ++column)
            text += fmt::format("{:>5}", column + 1);
    }
    text += '\n';
    for (int row = 0; row < size; ++row) {
        text += fmt::format("{:>5}", row + 1);
        for (int column = 0; column < size; ++column) {
            const std::optional<double> score = result.scoreOf(row, column);
            const std::string cell = score ? fmt::format("{:.0f}%", 100 * *score) : "-";
            if (isGrid)
                text += fmt::format("{:>5}", cell);
            else if (score)
                text += fmt::format("{:>5}:{:<4}", column + 1, cell);
        }
        text += "  " + result.ranking[row].name + '\n';
    }
    return text;
}

std::string remarksText(const LeagueResult& result)
{
    std::string text;
    for (const LeagueStanding& standing : result.ranking) {
        if (!standing.remark.isEmpty())
            text += Text("%1: %2").arg(standing.name).arg(standing.remark).english() + '\n';
    }
    for (const auto& [name, status, remark] : result.absentees)
        text += Text("%1 took no part. %2").arg(name).arg(remark).english() + '\n';
    return text.empty() ? text : '\n' + text;
}

std::string statusOf(const LeagueStanding& standing)
{
    if (standing.isGivenUp)
        return "given up";
    return standing.forfeits > 0 ? "faulty" : "played";
}

std::string oneLine(const Text& remark)
{
    std::string line = remark.english();
    std::ranges::replace(line, '\n', ' ');
    return line;
}

} // namespace

Text describeLeague(const League& league)
{
    const LeaguePlan& plan = league.plan();
    const LeagueSchedule& schedule = league.schedule();
    const std::size_t opponents = 2 * schedule.pairings().size() / plan.entrants.size();
    return Text::sentences(
        {Text("%1, a league of %2 agents with the seed %3.")
             .arg(plan.setup.entry->info().title)
             .arg(plan.entrants.size())
             .arg(std::to_string(plan.setup.seed)),
         opponents + 1 == plan.entrants.size()
             ? Text("Everyone meets everyone.")
             : Text("Each agent meets %1 of the others.").arg(opponents),
         Text("Each pair plays %1 games.").arg(schedule.deals() * schedule.seatings())});
}

std::string leagueText(const League& league, const LeagueResult& result)
{
    return describeLeague(league).english() + "\n\n" + rankingText(result) + '\n'
           + crossTableText(result) + remarksText(result);
}

Json leagueJson(const League& league, const LeagueResult& result)
{
    const Setup& setup = league.plan().setup;
    Json object{{"game", setup.entry->info().id}, {"seed", std::to_string(setup.seed)},
                {"games", result.games},          {"planned_games", result.plannedGames},
                {"ranking", Json::array()},       {"pairs", Json::array()},
                {"skipped", Json::array()}};
    for (const LeagueStanding& standing : result.ranking) {
        object["ranking"].push_back({{"agent", standing.name},
                                     {"rating", standing.rating},
                                     {"low", standing.low},
                                     {"high", standing.high},
                                     {"games", standing.games()},
                                     {"wins", standing.wins},
                                     {"draws", standing.draws},
                                     {"losses", standing.losses},
                                     {"forfeits", standing.forfeits},
                                     {"score", standing.score()},
                                     {"status", statusOf(standing)},
                                     {"remark", standing.remark.english()}});
    }
    for (const auto& [pairing, first, second, tally] : result.pairs) {
        Json pair{{"agent", result.ranking[first].name},
                  {"opponent", result.ranking[second].name},
                  {"games", tally.games()}};
        pair.update(tally.figures());
        pair.erase("forfeits");
        object["pairs"].push_back(std::move(pair));
    }
    for (const auto& [name, status, remark] : result.absentees) {
        object["skipped"].push_back(
            {{"agent", name}, {"status", status}, {"remark", remark.english()}});
    }
    return object;
}

std::string leagueCsv(const LeagueResult& result)
{
    const auto decimal = [](double value) { return fmt::format("{:.1f}", value); };
    std::vector<std::string> cells{"place", "agent", "status", "remark", "rating",   "low",  "high",
                                   "games", "wins",  "draws",  "losses", "forfeits", "score"};
    cells.reserve(cells.size() + result.ranking.size());
    for (const LeagueStanding& standing : result.ranking)
        cells.push_back("vs " + standing.name);
    const std::size_t columns = cells.size();
    std::string csv = "\xEF\xBB\xBF" + csvLine(cells);

    for (int row = 0; row < std::ssize(result.ranking); ++row) {
        const LeagueStanding& standing = result.ranking[row];
        cells = {std::to_string(result.rankOf(row)),
                 standing.name,
                 statusOf(standing),
                 oneLine(standing.remark),
                 decimal(standing.rating),
                 decimal(standing.low),
                 decimal(standing.high),
                 std::to_string(standing.games()),
                 std::to_string(standing.wins),
                 std::to_string(standing.draws),
                 std::to_string(standing.losses),
                 std::to_string(standing.forfeits),
                 decimal(100 * standing.score())};
        for (int column = 0; column < std::ssize(result.ranking); ++column) {
            const std::optional<double> score = result.scoreOf(row, column);
            cells.push_back(score ? decimal(100 * *score) : "");
        }
        csv += csvLine(cells);
    }
    for (const auto& [name, status, remark] : result.absentees) {
        cells = {"", name, status, oneLine(remark)};
        cells.resize(columns);
        csv += csvLine(cells);
    }
    return csv;
}

} // namespace glasstable
