#include "app/grading/league_file.h"

#include "ai/evaluation/stored_games.h"
#include "core/base/file_format.h"
#include "core/base/json_equality.h"
#include "core/base/strings.h"
#include "core/match/game_file.h"

#include <nlohmann/json.hpp>

#include <map>

namespace glasstable {
namespace {

constexpr std::string_view leagueShardFormat = "glasstable-league-shard";
constexpr int leagueShardVersion = 1;

Text storedRemark(const JsonField& item)
{
    const std::string words = storedWords(item, "remark");
    return words.empty() ? Text() : Text::plain(words);
}

/// What must stay the same about each entrant, by its name. A program may move to another folder.
std::map<std::string, Json> entrantVersions(const JsonField& plan)
{
    std::map<std::string, Json> versions;
    for (const JsonField& entrant : plan["entrants"].items()) {
        const auto limit = entrant.find("time_limit_ms");
        versions[storedWords(entrant, "name")] =
            Json::array({versions.size(), storedWords(entrant, limit ? "version" : "agent"),
                         limit ? limit->json() : Json()});
    }
    return versions;
}

Text differenceBetweenEntrants(const JsonField& first, const JsonField& second)
{
    const auto ones = entrantVersions(first);
    const auto others = entrantVersions(second);
    for (const auto* versions : {&ones, &others}) {
        for (const auto& [name, version] : *versions) {
            if (!ones.contains(name) || !others.contains(name))
                return Text("%1 takes part in only one of them.").arg(name);
        }
    }
    for (const auto& [name, version] : ones) {
        if (others.at(name) != version)
            return Text("%1 has other files, another time limit or another place in the list of "
                        "agents.")
                .arg(name);
    }
    return {};
}

void addLeagueShard(const JsonField& root, std::int64_t count, std::set<std::int64_t>& seen,
                    League& league)
{
    root["shards"].toInteger(count, count);
    const Shard shard{root["shard"].toInteger(1, count), count};
    if (!seen.insert(shard.index).second)
        root["shard"].refuse(Text("Shard %1 is given twice.").arg(shard.index));
    for (const JsonField& leg : root["legs"].items())
        league.add(readLeg(leg, league));
    for (std::uint64_t leg = shard.index - 1; leg < league.schedule().legCount(); leg += count) {
        if (!league.legs().contains(leg))
            root["legs"].refuse(
                Text("This shard does not hold all of its games. Run the shard again."));
    }
}

} // namespace

Json storedLeaguePlan(const LeaguePlan& plan)
{
    const LeagueSchedule schedule(plan);
    Json stored{{"game", plan.setup.entry->info().id},
                {"rules", plan.setup.rules.toJson()},
                {"players", plan.setup.seatCount()},
                {"games", schedule.deals() * schedule.seatings()},
                {"opponents", 2 * schedule.pairings().size() / plan.entrants.size()},
                {"seed", std::to_string(plan.setup.seed)},
                {"program", GLASSTABLE_VERSION},
                {"entrants", Json::array()},
                {"skipped", Json::array()}};
    for (const auto& [name, agent, version, remark] : plan.entrants) {
        Json entrant{{"name", name}, {"remark", remark.english()}};
        entrant.update(storedAgent(agent));
        if (agent.program) {
            entrant["version"] = version;
            entrant["time_limit_ms"] = agent.program->timeLimitMs;
        }
        stored["entrants"].push_back(std::move(entrant));
    }
    for (const auto& [name, status, remark] : plan.absentees) {
        stored["skipped"].push_back(
            {{"name", name}, {"status", status}, {"remark", remark.english()}});
    }
    return stored;
}

League readLeaguePlan(const JsonField& stored, const Catalog& catalog)
{
    const GameEntry* entry =
        stored["game"].parseWith([&](const std::string& id) { return &catalog.find(id); });
    const GameInfo& info = entry->info();
    LeaguePlan plan{{entry, info.defaultRules(), {}, readSeed(stored["seed"])}};
    plan.setup.rules.read(stored["rules"]);
    plan.setup.seats.resize(stored["players"].toInteger(info.minSeats, info.maxSeats));
    // Rounding up to whole deals may have taken the number past the limit.
    plan.games = static_cast<int>(
        std::min<std::int64_t>(stored["games"].toInteger(1, std::int64_t{2} * LeaguePlan::maxGames),
                               LeaguePlan::maxGames));
    plan.opponents = static_cast<int>(stored["opponents"].toInteger(1, LeaguePlan::maxEntrants));
    for (const JsonField& item : stored["entrants"].items()) {
        plan.entrants.push_back({storedWords(item, "name"), readStoredAgent(item, *entry),
                                 storedWords(item, "version"), storedRemark(item)});
    }
    for (const JsonField& item : stored["skipped"].items()) {
        plan.absentees.push_back(
            {storedWords(item, "name"), storedWords(item, "status"), storedRemark(item)});
    }
    return stored.blame([&] { return League(std::move(plan)); });
}

Text differenceBetweenLeagues(const JsonField& first, const JsonField& second)
{
    if (Text entrants = differenceBetweenEntrants(first, second); !entrants.isEmpty())
        return entrants;
    for (const char* key : {"game", "rules", "players", "games", "opponents", "seed", "program"}) {
        if (!isSameJson(first[key].json(), second[key].json()))
            return Text("One has %1 for \"%2\", and the other has %3.")
                .arg(excerpt(first[key].json().dump()))
                .arg(std::string(key))
                .arg(excerpt(second[key].json().dump()));
    }
    return {};
}

Json storedLeg(const League& league, const PlayedLeg& leg)
{
    Json stored{{"leg", leg.number}, {"strikes", leg.strikes}};
    stored.update(
        storedBout(arenaPlanOf(league.plan(), league.schedule().leg(leg.number)), leg.games));
    return stored;
}

PlayedLeg readLeg(const JsonField& stored, const League& league)
{
    constexpr int maxStrikesInLeg = 1000;
    const auto legs = static_cast<std::int64_t>(league.schedule().legCount());
    PlayedLeg played{static_cast<std::uint64_t>(stored["leg"].toInteger(0, legs - 1))};
    const LeagueLeg leg = league.schedule().leg(played.number);
    played.games = readStoredBout(stored, arenaPlanOf(league.plan(), leg));
    if (played.games.size() != leg.deals.size())
        stored["results"].refuse(Text("Expected the results of %1 games.").arg(leg.deals.size()));
    std::ranges::transform(stored["strikes"].items(played.strikes.size()), played.strikes.begin(),
                           [](const JsonField& count) {
                               return static_cast<int>(count.toInteger(0, maxStrikesInLeg));
                           });
    return played;
}

Json leagueShardJson(const League& league, const Shard& shard)
{
    Json stored{{"format", leagueShardFormat},
                {"version", leagueShardVersion},
                {"run", storedLeaguePlan(league.plan())},
                {"shard", shard.index},
                {"shards", shard.count},
                {"legs", Json::array()}};
    for (const auto& [number, leg] : league.legs()) {
        if (!shard.has(number))
            continue;
        Json results = storedLeg(league, leg);
        for (Json& moves : results["moves"])
            moves = "";
        stored["legs"].push_back(std::move(results));
    }
    return stored;
}

bool isLeagueShard(const JsonField& root)
{
    const auto format = root.isObject() ? root.find("format") : std::nullopt;
    return format && format->isString() && format->toString() == leagueShardFormat;
}

League mergeLeagueShards(const std::vector<JsonDocument>& shards, const Catalog& catalog)
{
    const JsonDocument& first = shards.front();
    std::int64_t count = 0;
    League league = first.read([&](const JsonField& root) {
        checkFormat(root, leagueShardFormat, leagueShardVersion);
        count = root["shards"].toInteger(1, Shard::maxCount);
        return readLeaguePlan(root["run"], catalog);
    });
    std::set<std::int64_t> seen;
    for (const JsonDocument& shard : shards) {
        shard.read([&](const JsonField& root) {
            checkFormat(root, leagueShardFormat, leagueShardVersion);
            const Text difference = differenceBetweenLeagues(first.root()["run"], root["run"]);
            if (!difference.isEmpty())
                root["run"].refuse(Text("This shard and the first belong to different leagues. %1")
                                       .arg(difference));
            addLeagueShard(root, count, seen, league);
        });
    }
    requireAllShards(seen, count);
    return league;
}

} // namespace glasstable
