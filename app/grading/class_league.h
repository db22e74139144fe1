#pragma once

#include "ai/evaluation/league/league.h"
#include "ai/evaluation/shard.h"

#include <filesystem>

// Runs a league of a class's submissions and other agents.
namespace glasstable {

struct LeagueRequest {
    /// The game, its rules, its number of seats and the seed. The players in it are ignored.
    Setup setup;
    /// If false, a league that is resumed keeps its own seed in place of the set-up's.
    bool hasChosenSeed = false;
    /// A folder or zip file of submissions. It is empty if only `agents` play.
    std::filesystem::path submissions = {};
    /// The other entrants. A program among them must already be approved, and is not sandboxed.
    std::vector<AgentSpec> agents = {};
    /// Their names in the ranking. An agent that has none here is known by its title.
    std::vector<std::string> agentNames = {};
    /// These two are as in LeaguePlan.
    int games = 0;
    int opponents = LeaguePlan::defaultOpponents;

    /// The name of the file to run. If it is empty, each submission's program is searched for.
    std::string programName = {};
    int timeLimitMs = Program::defaultTimeLimitMs;
    bool isConfined = true;
    int jobs = 1;
    Shard shard = {};
    /// The folder that keeps the games. If it already holds this league, the league is resumed. If
    /// the path is empty, nothing is stored.
    std::filesystem::path out = {};
    /// Where the positions of the first few forfeits are saved. If it is empty, they are not.
    std::filesystem::path failuresFolder = {};
    /// Picks further files that are not submissions, such as an earlier output.
    std::function<bool(const std::filesystem::path&)> isExcluded = {};
};

struct LeagueRun {
    enum class Outcome : std::uint8_t { Complete, HostError, Interrupted };

    /// The games so far. Its programs can no longer be started, but its games can be replayed.
    League league;
    LeagueResult result = {};
    Outcome outcome = Outcome::Complete;
    /// What the lecturer should be told about the run as a whole. It may be empty.
    Text notice = {};
};

/// Plays until the league is complete or `stop` is requested. `onProgress` is called regularly, on
/// the calling thread, with the number of games played and the total. Throws InputError if the
/// league cannot start, and Cancelled if it is stopped before it has started.
LeagueRun runLeague(const LeagueRequest& request, const std::stop_token& stop,
                    const std::function<void(std::uint64_t, std::uint64_t)>& onProgress = {});

/// Reads the league that a run kept in its `out` folder, and starts no program. Throws InputError.
League openLeague(const std::filesystem::path& folder, const Catalog& catalog);

} // namespace glasstable
