#pragma once

#include "ai/evaluation/arena_game.h"
#include "ai/evaluation/league/league_result.h"

#include <array>
#include <map>

namespace glasstable {

/// The games of one leg, in the order of its deals.
struct PlayedLeg {
    std::uint64_t number = 0;
    GameLog games = {};
    /// How often the home and the away entrant ran out of time, as `AgentFailure::strikes` counts.
    std::array<int, 2> strikes = {};
};

/// One game of a league, for a list.
struct LeagueGame {
    /// Counted from 0.
    std::uint64_t number = 0;
    std::uint64_t deal = 0;
    /// For each seat, its entrant as an index into the plan's entrants, and its result.
    std::vector<int> entrants = {};
    std::vector<Result> results = {};
    std::vector<ProgramRecord::Exit> forfeits = {};
};

/// A league's plan, with the games that have been played so far.
class League {
public:
    /// Throws InputError if the plan cannot be played.
    explicit League(LeaguePlan plan);

    const LeaguePlan& plan() const { return m_plan; }
    const LeagueSchedule& schedule() const { return m_schedule; }
    const std::map<std::uint64_t, PlayedLeg>& legs() const { return m_legs; }
    /// Does nothing if the league already has that leg.
    void add(PlayedLeg leg);
    /// Whether the entrant has run out of time too often to be asked for another move.
    bool isGivenUp(int entrant) const { return m_strikes[entrant] >= AgentFailure::maxStrikes; }

    LeagueResult result() const;
    /// The games that one of the schedule's pairings has played, in the order of their numbers.
    std::vector<LeagueGame> gamesOf(std::size_t pairing) const;
    /// Rebuilds exactly the game that was scored, without starting any program. Throws InputError
    /// if the game has not been played.
    Timeline replay(std::uint64_t game) const;

private:
    LeaguePlan m_plan;
    LeagueSchedule m_schedule;
    std::map<std::uint64_t, PlayedLeg> m_legs;
    std::vector<int> m_strikes;
};

} // namespace glasstable
