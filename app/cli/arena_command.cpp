#include "ai/evaluation/arena_report.h"
#include "ai/evaluation/printed_output.h"
#include "ai/evaluation/shard.h"
#include "app/catalog.h"
#include "app/cli/command.h"
#include "app/cli/league_command.h"
#include "app/cli/worst_report.h"
#include "app/external/program_agent.h"
#include "app/grading/league_file.h"
#include "app/platform/interrupt.h"
#include "core/base/file_format.h"
#include "core/base/json_equality.h"
#include "core/base/seeds.h"
#include "core/base/strings.h"
#include "core/match/game_file.h"
#include "core/match/program_spec.h"

#include <nlohmann/json.hpp>

#include <limits>
#include <mutex>
#include <ostream>
#include <set>

namespace glasstable::cli {
namespace {

struct ArenaOptions : GameOptions {
    int games = 0;
    std::vector<std::string> roles;
    /// 0 if --players was not given.
    int players = 0;
    int jobs = defaultJobs();
    std::string shard;
    WorstOptions worst;

    explicit ArenaOptions(Flags& flags)
        : GameOptions(flags, "An agent; repeat it for each seat", false)
    {
        flags.addGames(games, "The number of games, rounded up to whole rotations of the seats")
            .isRequired = true;
        flags.add("--role", roles, "The agent that plays a role, as ROLE=AGENT; may be repeated");
        flags.addPlayers(players, "The number of seats; the last agent fills the remaining ones");
        flags.addJobs(jobs);
        flags.add("--shard", shard, "Play only part I of N of the run, for the merge command")
            .valueName = "I/N";
        worst.declare(flags);
    }
};

struct MergeOptions {
    std::vector<Path> files;
    Path csv;

    explicit MergeOptions(Flags& flags)
    {
        flags.require("SHARDS", files,
                      "Files that hold the output of arena or league with --shard");
        flags.add("--csv", csv, "For a league, a CSV file for the ranking and the cross-table")
            .valueName = "FILE";
    }
};

constexpr std::string_view shardFormat = "glasstable-shard";
constexpr int shardVersion = 1;

void report(const ArenaResult& result, const Lineup& lineup, const ArenaPlan& plan,
            Console& console)
{
    if (console.json)
        printJsonLine(resultJson(result, lineup, plan), console);
    else
        printResult(result, lineup, plan, console.out);
}

/// The deals of shard number `index` of `count`. Shards are counted from 1.
DealRange dealsOfShard(const ArenaPlan& plan, std::uint64_t index, std::uint64_t count)
{
    return {index - 1, plan.deals(), count};
}

/// The deals that --shard asks for, or else all the deals.
DealRange dealsWanted(const ArenaOptions& options, const ArenaPlan& plan)
{
    const Shard shard = Shard::parse(options.shard, options.seed.has_value());
    return dealsOfShard(plan, shard.index, shard.count);
}

/// The settings that must be the same in all the shards of one run.
Json runJson(const ArenaOptions& options, const Lineup& lineup, const ArenaPlan& plan)
{
    return {{"game", plan.setup.entry->info().id},
            {"rules", plan.setup.rules.toJson()},
            {"agents", lineup.seats},
            {"roles", options.roles},
            {"games", plan.games},
            {"seed", std::to_string(plan.setup.seed)},
            {"program", GLASSTABLE_VERSION}};
}

/// Lists every tally of the result, in the order of a shard's "tallies".
std::vector<ScoreTally*> talliesOf(ArenaResult& result)
{
    std::vector<std::vector<ScoreTally>*> lists{&result.agents, &result.roles};
    for (auto* table : {&result.agentRoles, &result.duels}) {
        for (std::vector<ScoreTally>& row : *table)
            lists.push_back(&row);
    }
    std::vector<ScoreTally*> all;
    for (std::vector<ScoreTally>* list : lists) {
        for (ScoreTally& tally : *list)
            all.push_back(&tally);
    }
    return all;
}

Json shardJson(ArenaResult result, const Json& run, DealRange deals)
{
    Json shard{{"format", shardFormat},    {"version", shardVersion}, {"run", run},
               {"shard", deals.first + 1}, {"shards", deals.stride},  {"capped", result.capped},
               {"moves", result.moves}};
    for (const ScoreTally* tally : talliesOf(result))
        shard["tallies"].push_back(tally->toJson());
    if (!result.givenUp.empty())
        shard["given_up"] = result.givenUp;
    return shard;
}

void printFailures(const ArenaResult& result, const AgentOptions& options, Console& console)
{
    for (const Forfeit& forfeit : result.forfeits) {
        printNotice(Text("Game %1, forfeited by %2: %3")
                        .arg(forfeit.game + 1)
                        .arg(forfeit.agent.title())
                        .arg(reportOf(forfeit.failure, options.failures).english()),
                    console);
    }
}

/// Like runDeals, but passes on what the programs print as each deal ends.
void playAndPrint(const ArenaPlan& plan, DealRange deals, ArenaResult& result, GameLog* log,
                  Console& console)
{
    ArenaProcesses processes;
    Timeouts timeouts;
    PrintedOutput printed;
    std::mutex streamGuard;
    ArenaPlan guarded = plan;
    if (plan.progress) {
        guarded.progress = [&](std::uint64_t finished, std::uint64_t total) {
            const std::scoped_lock lock(streamGuard);
            plan.progress(finished, total);
        };
    }
    playDeals({&guarded, 1}, deals, processes, timeouts, [&](const std::vector<DealGames>& deal) {
        result.addDeal(plan, deal.front());
        std::string text;
        for (const ArenaGame& game : deal.front()) {
            if (log)
                log->add(plan, game);
            for (const Printout& printout : game.printed)
                text += printed.add(plan, game.number, printout);
        }
        const std::scoped_lock lock(streamGuard);
        if (!text.empty())
            console.err << (console.errIsTerminal ? "\r\033[K" : "") << text;
    });
}

/// A shard names a saved agent or a script as it was typed, and the computer that merges the shards
/// may have neither. Merging runs nothing, so any program can stand in.
std::optional<AgentSpec> standInProgram(std::string_view typed)
{
    Program program{std::string(typed)};
    if (typed.starts_with(Program::prefix))
        program.command.erase(0, Program::prefix.size());
    else
        program.name = printable(typed, std::string::npos);
    return AgentSpec{&programType(), {}, program};
}

/// Names the programs that were given up as `standInProgram` will.
std::set<std::string> givenUpAsTyped(const ArenaResult& result, const Lineup& lineup,
                                     const ArenaPlan& plan)
{
    std::set<std::string> names;
    const auto add = [&](const Player& player, const std::string& typed) {
        const bool isCommand = isBuiltInName(*plan.setup.entry, split(typed, ':').front());
        if (result.givenUp.contains(toString(player)))
            names.insert(isCommand ? toString(player) : typed);
    };
    for (std::size_t seat = 0; seat < lineup.seats.size(); ++seat)
        add(plan.setup.seats[seat], lineup.seats[seat]);
    for (const auto& [role, typed] : lineup.roles)
        add(plan.byRole[role], typed);
    return names;
}

/// Adds up the shards of one run, and refuses a shard that is missing, repeated or foreign.
class ShardMerger {
public:
    void add(const JsonField& shard)
    {
        if (m_seen.empty())
            start(shard);
        for (const std::string& key : JsonField(m_run).keys()) {
            if (!isSameJson(shard["run"][key].json(), m_run[key]))
                shard["run"][key].refuse(
                    Text("This shard belongs to a different run. The first shard has %1 here.")
                        .arg(excerpt(m_run[key].dump())));
        }
        shard["shards"].toInteger(m_count, m_count);
        const std::int64_t index = shard["shard"].toInteger(1, m_count);
        if (!m_seen.insert(index).second)
            shard["shard"].refuse(Text("Shard %1 is given twice.").arg(index));

        ArenaResult part = ArenaResult::emptyFor(m_plan);
        const std::vector<ScoreTally*> tallies = talliesOf(part);
        const std::vector<JsonField> stored = shard["tallies"].items(tallies.size());
        for (std::size_t place = 0; place < tallies.size(); ++place)
            *tallies[place] = ScoreTally::fromJson(stored[place]);
        const DealRange deals = dealsOfShard(m_plan, index, m_count);
        if (part.games() != deals.size() * m_plan.rotations())
            shard["tallies"].refuse(
                Text("This shard does not hold all of its games. Run the shard again."));
        part.capped = shard["capped"].toInteger(0, static_cast<std::int64_t>(part.games()));
        part.moves = shard["moves"].toInteger(0, std::numeric_limits<std::int64_t>::max());
        if (const auto givenUp = shard.find("given_up")) {
            for (const std::string& program : givenUp->toStrings())
                part.givenUp.insert(printable(program, std::string::npos));
        }
        m_total.add(part);
    }

    void finish(Console& console) const
    {
        requireAllShards(m_seen, m_count);
        report(m_total, m_lineup, m_plan, console);
    }

private:
    void start(const JsonField& shard)
    {
        const JsonField run = shard["run"];
        m_run = run.json();
        m_count = shard["shards"].toInteger(1, Shard::maxCount);
        const std::vector<std::string> agents = run["agents"].toStrings();
        const std::vector<std::string> roles = run["roles"].toStrings();
        const Seed seed = readSeed(run["seed"]);
        const auto games = run["games"].toInteger(1, std::numeric_limits<std::int32_t>::max());
        run.blame([&] {
            m_entry = catalog().find(run["game"].toString());
            m_entry.host.findProgram = standInProgram;
            m_lineup = readLineup(m_entry, agents, roles, 0);
            m_plan = planOf(m_lineup, m_entry, {}, seed, games);
            m_plan.setup.checkSeats();
        });
        m_total = ArenaResult::emptyFor(m_plan);
    }

    Json m_run;
    std::int64_t m_count = 0;
    std::set<std::int64_t> m_seen;
    GameEntry m_entry;
    Lineup m_lineup;
    ArenaPlan m_plan;
    ArenaResult m_total;
};

ExitStatus runArena(const ArenaOptions& options, Console& console)
{
    const GameEntry& entry = catalog().find(options.game);
    const Lineup lineup = readLineup(entry, options.agents, options.roles, options.players);
    ArenaPlan plan =
        planOf(lineup, entry, options.rules, options.seed.value_or(freshSeed()), options.games);
    plan.threads = options.jobs;
    options.approve(plan.setup.seats);
    options.approve(plan.byRole);
    if (console.errIsTerminal) {
        plan.progress = [&console](std::uint64_t finished, std::uint64_t total) {
            console.err << '\r' << Text("%1 of %2 games").arg(finished).arg(total).english();
        };
    }

    if (options.worst.count > 0 && !options.shard.empty())
        throw InputError(Text("--worst needs the whole run, so it cannot be used with --shard."));
    const DealRange deals = dealsWanted(options, plan);
    plan.check();
    options.worst.createFolder();

    const InterruptWatch interrupt;
    plan.stop = interrupt.token();
    ArenaResult result = ArenaResult::emptyFor(plan);
    GameLog log;
    // A run that ends early still has results, but an incomplete shard must never be merged.
    const auto printSoFar = [&] {
        if (console.errIsTerminal)
            console.err << "\r\033[K";
        printFailures(result, options, console);
        if (options.shard.empty() && result.games() > 0)
            report(result, lineup, plan, console);
    };
    try {
        playAndPrint(plan, deals, result, options.worst.count > 0 ? &log : nullptr, console);
    } catch (const Cancelled&) {
        printSoFar();
        printNotice(Text("Interrupted after %1 of %2 games.")
                        .arg(result.games())
                        .arg(deals.size() * plan.rotations()),
                    console);
        return interruptedStatus;
    } catch (const InputError&) {
        printSoFar();
        throw;
    }
    printSoFar();

    if (!options.shard.empty()) {
        result.givenUp = givenUpAsTyped(result, lineup, plan);
        printJsonLine(shardJson(result, runJson(options, lineup, plan), deals), console);
    }
    if (options.worst.count == 0)
        return Success;
    listWorstDecisions(plan, log,
                       lineup.roles.empty() ? lineup.seats.front() : lineup.roles.front().second,
                       options.worst, inputsOf({}, options.rules, options.agents), console);
    return plan.stop.stop_requested() ? interruptedStatus : Success;
}

/// A cluster may put a task's standard error in the same file as its shard, or a label before each
/// line. If the text has lines that are shards, this keeps only their JSON. It empties the other
/// lines, so that messages keep their line numbers.
std::string withoutOtherOutput(const std::string& text)
{
    std::string shards;
    for (const std::string_view line : split(text, '\n')) {
        const auto has = [line](std::string_view part) { return line.find(part) != line.npos; };
        if (has(R"("glasstable-)") && has(R"(-shard")")) {
            const std::size_t start = line.find_first_of("{[");
            // A shard that takes several lines has been reformatted, and is not a cluster's output.
            if (start == line.npos || !has(R"("run")"))
                return text;
            shards += line.substr(start);
        }
        shards += '\n';
    }
    return trimmed(shards).empty() ? text : shards;
}

ExitStatus runMerge(const MergeOptions& options, Console& console)
{
    std::optional<OutputFile> csv;
    if (!options.csv.empty())
        csv.emplace(options.csv, inputsOf(options.files));
    std::vector<JsonDocument> documents;
    for (const Path& path : options.files) {
        const Input input = readInput(path, console);
        std::ranges::move(JsonDocument::parseAll(withoutOtherOutput(input.text), input.name),
                          std::back_inserter(documents));
    }
    if (!documents.empty() && documents.front().read(isLeagueShard)) {
        mergeLeague(documents, csv ? &*csv : nullptr, console);
        return Success;
    }
    if (csv)
        throw InputError(Text("--csv needs the shards of a league."));

    ShardMerger merger;
    for (const JsonDocument& document : documents) {
        document.read([&](const JsonField& shard) {
            checkFormat(shard, shardFormat, shardVersion);
            merger.add(shard);
        });
    }
    merger.finish(console);
    return Success;
}

} // namespace

void addArenaCommands(Commands& commands)
{
    commands.add("arena", "Play many games, and say which agent is better", runArena);
    commands.add("merge", "Add up the shards of an arena run or a league", runMerge);
}

} // namespace glasstable::cli
