#include "ai/evaluation/kept_run.h"

#include "ai/evaluation/stored_games.h"
#include "core/base/file_format.h"
#include "core/base/strings.h"
#include "core/match/game_file.h"
#include "core/match/program_spec.h"

#include <nlohmann/json.hpp>

#include <array>
#include <limits>

namespace glasstable {
namespace {

constexpr std::string_view keptRunFormat = "glasstable-arena";
constexpr int keptRunVersion = 1;
constexpr std::size_t maxMoments = 200;
constexpr std::size_t maxStoredSentenceBytes = 2000;

constexpr std::array<std::string_view, 3> contestKindNames{"match", "sweep", "league"};

std::vector<AgentSpec> readStoredAgents(const JsonField& list, const GameEntry& entry)
{
    constexpr std::size_t maxAgents = 12;
    if (list.items().size() > maxAgents)
        list.refuse(Text("A league needs 2 to %1 agents.").arg(maxAgents));
    std::vector<AgentSpec> agents;
    for (const JsonField& item : list.items())
        agents.push_back(readStoredAgent(item, entry));
    return agents;
}

ContestPlan readContestPlan(const JsonField& root, const Catalog& catalog)
{
    const GameEntry* entry =
        root["game"].parseWith([&](const std::string& id) { return &catalog.find(id); });
    ContestPlan plan{{entry, entry->info().defaultRules(), {}, readSeed(root["seed"])}};
    plan.setup.rules.read(root["rules"]);
    const std::vector<AgentSpec> seats = readStoredAgents(root["seats"], *entry);
    plan.setup.seats.assign(seats.begin(), seats.end());
    root["seats"].blame([&] { plan.setup.checkSeats(); });
    plan.kind = static_cast<Contest::Kind>(root["kind"].parseWith([](const std::string& name) {
        return indexOfName(contestKindNames, std::identity(), name,
                           Text("There is no kind of run \"%1\"."));
    }));
    plan.parameter = storedWords(root, "parameter");
    plan.values = storedWords(root, "values");
    if (const auto members = root.find("members"))
        plan.members = readStoredAgents(*members, *entry);
    plan.games = static_cast<int>(root["games"].toInteger(1, ContestPlan::maxGames));
    return plan;
}

/// Scores the games that are in the run's logs.
void scoreLoggedGames(KeptRun& run)
{
    const ArenaPlan plan = run.contest.bouts().front().plan;
    const std::uint64_t rotations = plan.rotations();
    const std::uint64_t deals = run.logs.front().size() / rotations;
    const auto holdsAllDeals = [&](const GameLog& log) { return log.size() == deals * rotations; };
    if (deals > plan.deals() || !std::ranges::all_of(run.logs, holdsAllDeals))
        throw InputError(Text("The number of games does not fit the run."));
    const std::uint64_t dealsPerMoment = deals / (maxMoments / 2) + 1;
    for (std::uint64_t deal = 0; deal < deals; ++deal) {
        std::vector<DealGames> games(run.logs.size());
        for (std::size_t bout = 0; bout < games.size(); ++bout) {
            for (std::uint64_t game = deal * rotations; game < (deal + 1) * rotations; ++game)
                games[bout].push_back(run.logs[bout].game(game, plan.setup.seatCount()));
        }
        run.contest.addDeal(games);
        if ((deals - 1 - deal) % dealsPerMoment == 0)
            run.noteStandings();
    }
}

KeptRun readKeptRun(const JsonField& root, const Catalog& catalog)
{
    KeptRun run(readContestPlan(root, catalog));
    run.started = printable(root["started"].toString(), maxStoredSentenceBytes);
    run.baseline = storedWords(root, "baseline");
    run.subject = storedWords(root, "subject");
    for (const std::string& name : root["versions"].keys())
        run.versions[name] = storedWords(root["versions"], name.c_str());
    if (const std::string forfeit = storedWords(root, "first_forfeit"); !forfeit.empty())
        run.firstForfeit = Text::plain(forfeit);
    run.printed = PrintedOutput(root["printed"].toString());
    const std::vector<JsonField> bouts = root["bouts"].items(run.logs.size());
    for (std::size_t bout = 0; bout < bouts.size(); ++bout)
        run.logs[bout] = readStoredBout(bouts[bout], run.contest.bouts()[bout].plan);
    root["bouts"].blame([&] { scoreLoggedGames(run); });
    return run;
}

} // namespace

Contest ContestPlan::toContest() const
{
    if (kind == Contest::Kind::Match)
        return Contest::match(setup, games);
    if (kind == Contest::Kind::League)
        return Contest::league(setup, members, games);
    if (parameter.empty())
        throw InputError(Text("The first agent has no parameter to sweep."));
    const std::vector<std::string_view> listed = split(values, ',');
    return Contest::sweep(setup, parameter, {listed.begin(), listed.end()}, games);
}

std::vector<AgentSpec*> ContestPlan::programs()
{
    const bool isLeague = kind == Contest::Kind::League;
    std::vector<AgentSpec*> found;
    for (AgentSpec& member : members) {
        if (isLeague && member.program)
            found.push_back(&member);
    }
    for (Player& player : setup.seats) {
        if (!isLeague && player && player->program)
            found.push_back(&*player);
    }
    return found;
}

KeptRun::KeptRun(ContestPlan contestPlan)
    : plan(std::move(contestPlan)), contest(plan.toContest()), logs(contest.bouts().size())
{
}

KeptRun KeptRun::fromFile(std::string_view text, const std::string& fileName,
                          const Catalog& catalog)
{
    return openFormat(text, fileName, keptRunFormat, keptRunVersion)
        .read([&](const JsonField& root) { return readKeptRun(root, catalog); });
}

std::string KeptRun::toFile() const
{
    Json file{{"format", keptRunFormat},
              {"version", keptRunVersion},
              {"started", started},
              {"game", plan.setup.entry->info().id},
              {"rules", plan.setup.rules.toJson()},
              {"seed", std::to_string(plan.setup.seed)},
              {"kind", contestKindNames.at(static_cast<std::size_t>(plan.kind))},
              {"games", plan.games}};
    // A league's seats only give the size of its table, so its first bout's are stored.
    const bool isLeague = plan.kind == Contest::Kind::League;
    for (const Player& player : (isLeague ? contest.bouts().front().plan.setup : plan.setup).seats)
        file["seats"].push_back(storedAgent(player.value()));
    for (std::size_t member = 0; isLeague && member < plan.members.size(); ++member)
        file["members"].push_back(storedAgent(plan.members[member]));
    if (plan.kind == Contest::Kind::Sweep)
        file.update({{"parameter", plan.parameter}, {"values", plan.values}});
    file["versions"] = versions;
    if (!baseline.empty())
        file.update({{"baseline", baseline}, {"subject", subject}});
    if (!firstForfeit.isEmpty())
        file["first_forfeit"] = firstForfeit.english();
    file["printed"] = printed.text();
    for (std::size_t bout = 0; bout < logs.size(); ++bout)
        file["bouts"].push_back(storedBout(contest.bouts()[bout].plan, logs[bout]));
    return file.dump(1, ' ', false, Json::error_handler_t::replace) + "\n";
}

void KeptRun::noteStandings()
{
    // When the history is full, every second entry is dropped.
    if (history.size() == maxMoments) {
        for (std::size_t kept = 1; kept < maxMoments / 2; ++kept)
            history[kept] = history[2 * kept];
        history.resize(maxMoments / 2);
    }
    history.push_back({contest.bouts().front().result.games(), {}});
    for (const Contest::Standing& standing : contest.standings())
        history.back().standings.push_back(standing.tally);
}

} // namespace glasstable
