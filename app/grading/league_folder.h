#pragma once

#include "ai/evaluation/league/league.h"
#include "ai/evaluation/shard.h"

#include <filesystem>
#include <fstream>

namespace glasstable {

/// The folder that keeps a league. It holds the plan, and a file of games for each shard, which
/// grows by one line for each leg. So a run that is killed loses only the legs in progress. The
/// functions throw InputError.
class LeagueFolder {
public:
    explicit LeagueFolder(std::filesystem::path folder) : m_folder(std::move(folder)) {}

    /// The seed of the league that the folder holds, if it holds one.
    std::optional<Seed> seed() const;
    /// The league with its games so far. Its programs are not approved.
    League read(const Catalog& catalog) const;

    /// Prepares the folder for `append`. If it already holds this league, its games are added to
    /// `league`. A folder that holds another league is refused.
    void resume(League& league, const Shard& shard);
    void append(const League& league, const PlayedLeg& leg);
    /// Writes ranking.csv. Returns a sentence about the backup, if it made one.
    Text writeRanking(const LeagueResult& result) const;

private:
    std::filesystem::path planPath() const { return m_folder / "league.json"; }
    std::vector<std::filesystem::path> gameFiles() const;

    std::filesystem::path m_folder;
    std::filesystem::path m_gamesPath;
    std::ofstream m_games;
};

} // namespace glasstable
