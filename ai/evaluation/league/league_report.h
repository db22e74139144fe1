#pragma once

#include "ai/evaluation/league/league.h"

// A league's result as text, JSON and CSV.
namespace glasstable {

/// Says what was played: the game, the schedule and the seed.
Text describeLeague(const League& league);

/// The description, the ranking and the cross-table.
std::string leagueText(const League& league, const LeagueResult& result);
Json leagueJson(const League& league, const LeagueResult& result);
/// A row for each entrant, best first: its rating, its totals and its row of the cross-table. The
/// submissions that took no part follow.
std::string leagueCsv(const LeagueResult& result);

} // namespace glasstable
