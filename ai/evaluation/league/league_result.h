#pragma once

#include "ai/evaluation/league/league_plan.h"
#include "ai/evaluation/statistics.h"

namespace glasstable {

struct LeagueStanding {
    /// An index into the plan's entrants.
    int entrant = 0;
    std::string name = {};
    /// The rating on the Elo scale, on which the league's mean is 1500, and its 95% interval.
    double rating = 0;
    double low = 0;
    double high = 0;
    std::uint64_t wins = 0;
    std::uint64_t draws = 0;
    std::uint64_t losses = 0;
    /// The number of games that it forfeited.
    std::uint64_t forfeits = 0;
    /// It ran out of time too often, and forfeited its remaining games.
    bool isGivenUp = false;
    /// The entrant's remark, and the cause of its first forfeit.
    Text remark = {};

    std::uint64_t games() const { return wins + draws + losses; }
    /// (wins + draws / 2) / games.
    double score() const;
};

struct LeaguePair {
    /// An index into the schedule's pairings.
    std::size_t pairing = 0;
    /// Indices into the ranking. `first` is the smaller.
    int first = 0;
    int second = 0;
    /// The results of `first`. Those of `second` are the opposite.
    ScoreTally tally = {};
};

/// The result of a league so far. A deal counts once a pair has played it in every seating.
struct LeagueResult {
    /// The best comes first.
    std::vector<LeagueStanding> ranking = {};
    /// The pairs that have met, in the order of the ranking.
    std::vector<LeaguePair> pairs = {};
    std::vector<LeagueAbsentee> absentees = {};
    std::uint64_t games = 0;
    std::uint64_t plannedGames = 0;

    bool isFinished() const { return games == plannedGames; }
    /// The rank of a row of the ranking, counted from 1. Equal ratings share a rank: 1, 2, 2, 4.
    int rankOf(int row) const;
    /// A cell of the cross-table, by places in the ranking. Null if the two have not met.
    const LeaguePair* pairOf(int row, int column) const;
    /// The row's score against the column, if the two have met.
    std::optional<double> scoreOf(int row, int column) const;
};

} // namespace glasstable
