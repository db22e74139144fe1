#include "app/cli/league_command.h"

#include "ai/evaluation/league/league_report.h"
#include "ai/teaching/exercises/class_plans.h"
#include "app/catalog.h"
#include "app/grading/class_grading.h"
#include "app/grading/class_league.h"
#include "app/grading/league_file.h"
#include "app/platform/interrupt.h"
#include "core/base/strings.h"
#include "core/match/game_file.h"

#include <nlohmann/json.hpp>

#include <ostream>

namespace glasstable::cli {
namespace {

struct LeagueOptions : GameOptions {
    Path folder;
    int games = 0;
    std::string opponents;
    /// 0 means the game's default number of players.
    int players = 0;
    int jobs = defaultJobs();
    std::string shard;
    std::string program;
    bool noSandbox = false;
    Path out;
    Path csv;

    explicit LeagueOptions(Flags& flags)
        : GameOptions(flags, "An agent that takes part; may be repeated", false)
    {
        flags.add("DIR", folder, "A folder or zip file with a submission for each student");
        flags.addGames(games, "The number of games for each pair, rounded up to whole deals")
            .isRequired = true;
        flags
            .add("--opponents", opponents, "How many others each agent meets, or all (default: 12)")
            .valueName = "N";
        flags.addPlayers(players, "The number of seats");
        flags.addJobs(jobs);
        flags.add("--shard", shard, "Play only part I of N of the league, for the merge command")
            .valueName = "I/N";
        flags.add("--program", program, "The file to run in each submission").valueName = "NAME";
        flags.add("--no-sandbox", noSandbox,
                  "Run the submissions without a sandbox, with all of your permissions");
        flags.add("--out", out, "The folder that keeps the games; name it again to resume")
            .valueName = "DIR";
        flags.add("--csv", csv, "A CSV file for the ranking and the cross-table").valueName =
            "FILE";
    }
};

struct LeagueGamesOptions {
    Path folder;
    std::vector<std::string> agents;
    /// Counted from 1. It is 0 if the games are to be listed.
    int game = 0;
    Path out = "-";

    explicit LeagueGamesOptions(Flags& flags)
    {
        flags.require("DIR", folder, "The folder in which a league kept its games");
        flags.add("--agent", agents, "List only this entrant's games; give two for one pair's");
        flags.addNumber("--game", game, 1, maxCount,
                        "Write the game of this number as a game file");
        flags.add("--out", out, "The game file to write (default: standard output)").needs =
            "--game";
    }
};

int opponentsOf(const std::string& typed)
{
    if (typed.empty())
        return LeaguePlan::defaultOpponents;
    if (isSameWord(typed, "all"))
        return LeaguePlan::maxEntrants;
    const int count = parseInteger<int>(trimmed(typed)).value_or(0);
    if (count < 2)
        throw InputError(Text("--opponents takes a whole number of at least 2, or the word all."));
    return std::min(count, LeaguePlan::maxEntrants);
}

LeagueRequest leagueRequestOf(const LeagueOptions& options)
{
    const GameEntry& entry = catalog().find(options.game);
    const std::size_t seats = options.players > 0 ? options.players : entry.defaultSeats.size();
    LeagueRequest request{.setup = Setup::parse(entry, options.rules,
                                                std::vector(seats, entry.defaultSeats.back()),
                                                options.seed.value_or(freshGradingSeed())),
                          .hasChosenSeed = options.seed.has_value(),
                          .submissions = options.folder,
                          .agentNames = options.agents,
                          .games = options.games,
                          .opponents = opponentsOf(options.opponents),
                          .programName = options.program,
                          .timeLimitMs = options.programLimitMs(),
                          .isConfined = !options.noSandbox,
                          .jobs = options.jobs,
                          .shard = Shard::parse(options.shard, options.seed.has_value()),
                          .out = options.out,
                          .failuresFolder = options.failures};
    request.agents.reserve(options.agents.size());
    for (const std::string& agent : options.agents)
        request.agents.push_back(options.agent(entry, agent));
    return request;
}

void reportLeague(const League& league, const LeagueResult& result, OutputFile* csv,
                  Console& console)
{
    // Standard output holds one form of the result, so that another program can read it.
    if (csv && csv->path() == "-") {
        console.out << leagueCsv(result);
        return;
    }
    if (console.json)
        printJsonLine(leagueJson(league, result), console);
    else
        console.out << printable(leagueText(league, result), std::string::npos);
    if (csv && result.isFinished())
        writeOutput(*csv, leagueCsv(result), console);
}

ExitStatus runLeagueCommand(const LeagueOptions& options, Console& console)
{
    LeagueRequest request = leagueRequestOf(options);
    if (options.out == "-" || isSameWord(options.out.extension().string(), ".csv"))
        throw InputError(
            Text("--out names a folder for the league's games. To write the ranking as "
                 "a table, use --csv."));
    std::optional<OutputFile> csv;
    if (!options.csv.empty()) {
        if (!options.shard.empty())
            throw InputError(Text("A shard has no ranking, so give --csv to merge instead."));
        csv.emplace(options.csv, inputsOf({options.folder}, options.rules, options.agents));
        request.isExcluded = [&](const Path& path) { return csv->isThisOrBackup(path); };
    }

    const InterruptWatch interrupt;
    const auto showProgress = [&](std::uint64_t finished, std::uint64_t total) {
        if (console.errIsTerminal)
            console.err << '\r' << Text("%1 of %2 games").arg(finished).arg(total).english();
    };
    try {
        const LeagueRun run = runLeague(request, interrupt.token(), showProgress);
        if (console.errIsTerminal)
            console.err << "\r\033[K";
        // A league that ends early still has results, but an incomplete shard must never be merged.
        if (options.shard.empty() && run.result.games > 0)
            reportLeague(run.league, run.result, csv ? &*csv : nullptr, console);
        if (!options.shard.empty() && run.outcome == LeagueRun::Outcome::Complete)
            printJsonLine(leagueShardJson(run.league, request.shard), console);
        if (run.outcome == LeagueRun::Outcome::HostError)
            throw InputError(run.notice);
        printNotice(run.notice, console);
        return run.outcome == LeagueRun::Outcome::Complete ? Success : interruptedStatus;
    } catch (const Cancelled&) {
        printNotice(Text("The league was interrupted."), console);
        return interruptedStatus;
    }
}

void printLeagueGame(const League& league, const LeagueGame& game, Console& console)
{
    Json row{{"game", game.number + 1}, {"deal", game.deal + 1}};
    std::vector<std::string> seats;
    seats.reserve(game.entrants.size());
    for (Seat seat = 0; seat < std::ssize(game.entrants); ++seat) {
        const std::string& name = league.plan().entrants[game.entrants[seat]].name;
        const char* result = std::ranges::count(game.forfeits, seat, &ProgramRecord::Exit::seat) > 0
                                 ? "forfeit"
                                 : nameOf(game.results[seat]);
        row["agents"].push_back(name);
        row["results"].push_back(result);
        seats.push_back(name + " (" + result + ")");
    }
    if (console.json)
        printJsonLine(row, console);
    else
        console.out << game.number + 1 << ": " << join(seats, ", ") << '\n';
}

ExitStatus runLeagueGames(const LeagueGamesOptions& options, Console& console)
{
    const League league = openLeague(options.folder, catalog());
    if (options.game > 0) {
        OutputFile file(options.out,
                        inputsOf({options.folder / "league.json", options.folder / "games.jsonl"}));
        writeOutput(file, toGameFile(league.replay(options.game - 1)), console);
        return Success;
    }
    std::vector<int> wanted;
    wanted.reserve(options.agents.size());
    for (const std::string& name : options.agents) {
        wanted.push_back(
            static_cast<int>(indexOfName(league.plan().entrants, &LeagueEntrant::name, name,
                                         Text("The league has no agent \"%1\"."))));
    }
    const std::vector<LeaguePairing>& pairings = league.schedule().pairings();
    for (std::size_t pairing = 0; pairing < pairings.size(); ++pairing) {
        const bool isWanted = std::ranges::all_of(wanted, [&](int entrant) {
            return entrant == pairings[pairing].first || entrant == pairings[pairing].second;
        });
        if (!isWanted)
            continue;
        for (const LeagueGame& game : league.gamesOf(pairing))
            printLeagueGame(league, game, console);
    }
    return Success;
}

} // namespace

void mergeLeague(const std::vector<JsonDocument>& shards, OutputFile* csv, Console& console)
{
    const League league = mergeLeagueShards(shards, catalog());
    reportLeague(league, league.result(), csv, console);
}

void addLeagueCommands(Commands& commands)
{
    commands.add("league", "Rank a class's agents by playing them against one another",
                 runLeagueCommand);
    commands.add("league-games", "List a league's games, or write one as a game file",
                 runLeagueGames);
}

} // namespace glasstable::cli
