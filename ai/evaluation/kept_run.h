#pragma once

#include "ai/evaluation/contest.h"
#include "ai/evaluation/printed_output.h"

#include <map>

// A contest with all its games, which can be stored and read back. The format is described in
// docs/formats.md.
namespace glasstable {

/// Everything that decides which games a contest plays.
struct ContestPlan {
    static constexpr int maxGames = 1'000'000;

    Setup setup;
    Contest::Kind kind = Contest::Kind::Match;
    /// In a sweep, the parameter and its values, which are separated by commas.
    std::string parameter = {};
    std::string values = {};
    /// The agents of a league.
    std::vector<AgentSpec> members = {};
    int games = 1000;

    /// Throws InputError.
    Contest toContest() const;
    /// The programs that play, so that they can be replaced or approved.
    std::vector<AgentSpec*> programs();
};

struct KeptRun {
    /// The standings after some deal.
    struct Moment {
        std::uint64_t games = 0;
        std::vector<ScoreTally> standings;
    };

    /// A run with no games yet. Throws InputError.
    explicit KeptRun(ContestPlan contestPlan);
    /// Scores the stored games again, and runs no agent. The programs are not approved. Throws
    /// InputError with the file, line and field.
    static KeptRun fromFile(std::string_view text, const std::string& fileName,
                            const Catalog& catalog);
    std::string toFile() const;

    /// Adds the current standings to the history.
    void noteStandings();

    ContestPlan plan;
    Contest contest;
    /// One log for each bout.
    std::vector<GameLog> logs;
    std::vector<Moment> history = {};
    PrintedOutput printed = PrintedOutput();
    /// What went wrong in the first game that a program forfeited; empty if none has.
    Text firstForfeit = {};
    /// When the run was started, in RFC 3339 form. This also identifies the run.
    std::string started = {};
    /// The digest of each saved agent's source files, by the agent's name.
    std::map<std::string, std::string> versions = {};
    /// If the run repeats the deals of an earlier one, these hold that run's `started`, and the
    /// name of the saved agent whose results are compared.
    std::string baseline = {};
    std::string subject = {};
};

} // namespace glasstable
