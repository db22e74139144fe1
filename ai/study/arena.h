#pragma once

#include "ai/study/statistics.h"
#include "core/match/turn.h"

namespace glasstable {

/// A game that a program lost by giving no move.
struct Forfeit {
    /// Counted from 0.
    std::uint64_t game = 0;
    Seat seat = 0;
    AgentSpec agent;
    AgentFailure failure;

    bool operator==(const Forfeit& other) const { return game == other.game && seat == other.seat; }
};

struct ArenaGame {
    Timeline timeline;
    Outcome outcome = {};
    std::vector<Forfeit> forfeits = {};
};

/// Many games between the agents of a set-up. Each deal is played once with each rotation of the
/// seats, so that no agent is luckier than another; or just once, where seats have fixed roles.
struct ArenaPlan {
    Setup setup;
    /// Rounded up to whole rotations.
    std::uint64_t games = 0;
    int threads = 1;
    /// Told now and then, on the calling thread, how many games of how many are over.
    std::function<void(std::uint64_t, std::uint64_t)> progress = {};
    /// By the game's roles. A seat that is dealt a role with an agent here is played by that agent,
    /// and then nothing rotates.
    std::vector<Player> byRole = {};
    /// Once it is asked to stop, the run throws Cancelled.
    std::stop_token stop = {};

    /// The games of one deal.
    int rotations() const;
    std::uint64_t deals() const { return (games + rotations() - 1) / rotations(); }
    /// One of its games. Agent `a` sits in seat `(a + rotation) % seats`.
    Setup gameAt(std::uint64_t deal, int rotation) const;
    Job job() const;
    /// Plays a game by its number. A program that fails loses. Of two seats the other then wins;
    /// among more, a random player stands in, so that the rest are no gainers.
    ArenaGame play(std::uint64_t game, ProgramPool& programs) const;
    /// Throws InputError if it cannot be played.
    void check() const;
};

struct ArenaResult {
    /// In the order of the set-up's seats.
    std::vector<ScoreTally> agents;
    /// For a game that deals roles: how each role fared, and each agent in each role.
    std::vector<ScoreTally> roles = {};
    std::vector<std::vector<ScoreTally>> agentRoles = {};
    /// Row against column: the row's results, with the column's turned round. Where the interval
    /// holds 50%, the two are too close to call.
    std::vector<std::vector<ScoreTally>> duels = {};
    /// Games that were stopped at a turn limit.
    std::uint64_t capped = 0;
    /// In all games together.
    std::uint64_t moves = 0;
    /// The first few.
    std::vector<Forfeit> forfeits = {};

    static ArenaResult emptyFor(const ArenaPlan& plan);

    std::uint64_t games() const { return agents.front().games(); }
    double meanMoves() const { return static_cast<double>(moves) / static_cast<double>(games()); }
    void add(const ArenaResult& other);
    void addForfeits(const std::vector<Forfeit>& more);
    bool operator==(const ArenaResult&) const = default;
};

/// The result depends on the seed, and never on the number of threads. Throws InputError.
ArenaResult runArena(const ArenaPlan& plan);

/// Every `stride`th deal from `first`, up to but not including `end`.
struct DealRange {
    std::uint64_t first = 0;
    std::uint64_t end = 0;
    std::uint64_t stride = 1;

    std::uint64_t size() const { return first < end ? (end - first + stride - 1) / stride : 0; }
};

/// A part of a run. Parts that cover each deal once add up to the whole, to the last digit.
/// `onGame`, if given, is told each game's deal, rotation and outcome, from any thread.
ArenaResult runDeals(const ArenaPlan& plan, DealRange deals,
                     const std::function<void(std::uint64_t, int, const Outcome&)>& onGame = {},
                     ProgramPool* programs = nullptr);

/// Whether the agent with the best score is surely better than the best one that differs from it.
/// Nothing where that is no fair question, as when the seats have roles.
Text verdictOf(const ArenaPlan& plan, const ArenaResult& result, const std::vector<Text>& names);

} // namespace glasstable
