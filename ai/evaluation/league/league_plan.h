#pragma once

#include "ai/evaluation/arena_plan.h"

// Who plays whom in a league, and in which order. docs/grading.md describes the schedule.
namespace glasstable {

struct LeagueEntrant {
    /// No two entrants of a league have the same name.
    std::string name;
    AgentSpec agent;
    /// A digest of a program's files, so that one league never mixes two versions of it.
    std::string version = {};
    /// What the lecturer should know about a submission, such as that it was late.
    Text remark = {};
};

/// A submission that takes no part, because it has no single program to run.
struct LeagueAbsentee {
    std::string name;
    /// "not run" or "ambiguous", as on a sheet of marks.
    std::string status;
    Text remark;
};

/// Everything that decides which games a league plays.
struct LeaguePlan {
    static constexpr int maxEntrants = 1000;
    static constexpr int maxGames = 1'000'000;
    static constexpr int defaultOpponents = 12;

    /// The game, its rules, its number of seats and the seed. The players in it are ignored.
    Setup setup;
    std::vector<LeagueEntrant> entrants = {};
    /// The number of games for each pair that meets, which is rounded up to whole deals.
    int games = 0;
    /// How many opponents each entrant meets, rounded up to an even number. If there are no more
    /// than this, everyone meets everyone, so `maxEntrants` always gives a full round robin.
    int opponents = defaultOpponents;
    std::vector<LeagueAbsentee> absentees = {};
};

/// Two entrants that meet, as indices into the plan's entrants. `first` is the smaller.
struct LeaguePairing {
    int first = 0;
    int second = 0;

    auto operator<=>(const LeaguePairing&) const = default;
};

/// Gives every entrant the same number of opponents, such that a chain of meetings connects any two
/// entrants. The seed draws the opponents.
std::vector<LeaguePairing> drawPairings(int entrants, int opponents, Seed seed);

/// One seating of one pair, over consecutive deals. A leg is the unit in which games are played,
/// stored and sharded. It needs one process for each program's seat, which sees each deal once.
struct LeagueLeg {
    /// An index into the schedule's pairings.
    std::size_t pairing = 0;
    /// The `home` entrant has one seat, and copies of the `away` entrant fill all the others.
    int home = 0;
    int away = 0;
    Seat homeSeat = 0;
    DealRange deals = {};

    int entrantAt(Seat seat) const { return seat == homeSeat ? home : away; }
};

class LeagueSchedule {
public:
    static constexpr std::uint64_t dealsPerLeg = 50;

    /// Throws InputError if the league has too few or too many entrants, or too many games.
    explicit LeagueSchedule(const LeaguePlan& plan);

    const std::vector<LeaguePairing>& pairings() const { return m_pairings; }
    /// Every pair plays the same deals.
    std::uint64_t deals() const { return m_deals; }
    /// The number of games that a pair plays with each deal. That many consecutive legs, from a
    /// multiple of this number, share their pair and their deals.
    std::uint64_t seatings() const { return m_seatings; }
    std::uint64_t games() const { return m_pairings.size() * m_deals * m_seatings; }
    std::uint64_t legCount() const;
    LeagueLeg leg(std::uint64_t number) const;

    /// Games are counted from 0: by pair, then by deal, then by seating.
    std::uint64_t gameNumber(std::uint64_t leg, std::uint64_t deal) const;
    std::uint64_t legOfGame(std::uint64_t game) const;
    std::uint64_t dealOfGame(std::uint64_t game) const { return game / m_seatings % m_deals; }

private:
    std::vector<LeaguePairing> m_pairings;
    std::uint64_t m_rotations = 1;
    std::uint64_t m_seatings = 2;
    std::uint64_t m_deals = 0;
};

/// The arena run that a leg is part of. The home entrant is its first agent.
ArenaPlan arenaPlanOf(const LeaguePlan& plan, const LeagueLeg& leg);

} // namespace glasstable
