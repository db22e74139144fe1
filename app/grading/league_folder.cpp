#include "app/grading/league_folder.h"

#include "ai/evaluation/league/league_report.h"
#include "app/grading/league_file.h"
#include "app/platform/files.h"
#include "app/platform/output_file.h"
#include "core/base/file_format.h"
#include "core/match/game_file.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <regex>

namespace glasstable {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view leagueFormat = "glasstable-league";
constexpr int leagueVersion = 1;

JsonDocument openLeaguePlan(const fs::path& path)
{
    return openFormat(readTextFile(path), path.string(), leagueFormat, leagueVersion);
}

/// A remark may quote a file's name, which may be invalid UTF-8.
std::string dumpLeagueJson(const Json& value, int indent)
{
    return value.dump(indent, ' ', false, Json::error_handler_t::replace) + '\n';
}

/// Returns the length of the file's whole lines. A last line that a kill cut short is ignored.
std::uintmax_t addStoredLegs(const fs::path& path, League& league)
{
    constexpr std::size_t maxLineBytes = 16U << 20U;
    std::ifstream file(path, std::ios::binary);
    if (!file)
        throw InputError(Text("The league's games cannot be read.")).inFile(path.string());
    std::uintmax_t length = 0;
    std::string line;
    for (int number = 1; readLine(file, line, maxLineBytes) && !file.eof(); ++number) {
        try {
            for (const JsonDocument& leg : JsonDocument::parseAll(line, path.string()))
                league.add(readLeg(leg.root(), league));
        } catch (const InputError& error) {
            throw InputError(
                Text::sentences({error.cause(), Text("Delete this line, and resume the league to "
                                                     "play its games again.")}),
                error.field())
                .inFile(path.string(), number);
        }
        length += line.size() + 1;
    }
    return length;
}

} // namespace

std::optional<Seed> LeagueFolder::seed() const
{
    std::error_code ignored;
    if (!fs::exists(planPath(), ignored))
        return std::nullopt;
    return openLeaguePlan(planPath()).read([](const JsonField& root) {
        return readSeed(root["seed"]);
    });
}

League LeagueFolder::read(const Catalog& catalog) const
{
    if (!seed())
        throw InputError(Text("This folder holds no league. Choose the folder in which a league "
                              "kept its games."))
            .inFile(m_folder.string());
    League league = openLeaguePlan(planPath()).read([&](const JsonField& root) {
        return readLeaguePlan(root, catalog);
    });
    for (const fs::path& path : gameFiles())
        addStoredLegs(path, league);
    return league;
}

void LeagueFolder::resume(League& league, const Shard& shard)
{
    Json plan{{"format", leagueFormat}, {"version", leagueVersion}};
    plan.update(storedLeaguePlan(league.plan()));
    // Shards may share the folder, and each writes the plan before any games.
    const std::vector<fs::path> files = gameFiles();
    Text difference;
    if (seed()) {
        difference = openLeaguePlan(planPath()).read([&](const JsonField& root) {
            return differenceBetweenLeagues(root, JsonField(plan));
        });
    } else if (!files.empty()) {
        difference = Text("Its file league.json is missing.");
    }
    if (!difference.isEmpty())
        throw InputError(Text("This folder holds a different league, and was not changed. %1 To "
                              "start a new league, choose a new folder.")
                             .arg(difference))
            .inFile(m_folder.string());

    createOutputFolder(m_folder);
    writeFileSafely(planPath(), dumpLeagueJson(plan, 1));
    m_gamesPath =
        m_folder
        / (shard.count == 1 ? "games.jsonl"
                            : fmt::format("games-{}-of-{}.jsonl", shard.index, shard.count));
    std::error_code error;
    for (const fs::path& path : files) {
        const std::uintmax_t length = addStoredLegs(path, league);
        if (path == m_gamesPath)
            fs::resize_file(path, length, error);
    }
    m_games.open(m_gamesPath, std::ios::binary | std::ios::app);
    if (error || !m_games)
        throw InputError(Text("The league's games cannot be saved.")).inFile(m_gamesPath.string());
}

void LeagueFolder::append(const League& league, const PlayedLeg& leg)
{
    if (!(m_games << dumpLeagueJson(storedLeg(league, leg), -1)).flush())
        throw InputError(Text("The league's games cannot be saved.")).inFile(m_gamesPath.string());
}

Text LeagueFolder::writeRanking(const LeagueResult& result) const
{
    return OutputFile(m_folder / "ranking.csv").write(leagueCsv(result));
}

std::vector<fs::path> LeagueFolder::gameFiles() const
{
    static const std::regex name(R"(games(-\d+-of-\d+)?\.jsonl)");
    std::error_code ignored;
    std::vector<fs::path> paths;
    for (const fs::directory_entry& file : fs::directory_iterator(m_folder, ignored)) {
        if (std::regex_match(file.path().filename().string(), name))
            paths.push_back(file.path());
    }
    std::ranges::sort(paths);
    return paths;
}

} // namespace glasstable
