#pragma once

#include "ai/study/statistics.h"
#include "core/match/setup.h"

namespace glasstable {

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
    std::stop_token stop = {};
};

struct ArenaResult {
    /// In the order of the set-up's seats.
    std::vector<ScoreTally> agents;
    /// For a game that deals roles: how each role fared, and each agent in each role.
    std::vector<ScoreTally> roles = {};
    std::vector<std::vector<ScoreTally>> agentRoles = {};
    /// Games that were stopped at a turn limit.
    std::uint64_t capped = 0;
    /// In all games together.
    std::uint64_t moves = 0;

    std::uint64_t games() const { return agents.front().games(); }
    double meanMoves() const { return static_cast<double>(moves) / static_cast<double>(games()); }
    void add(const ArenaResult& other);
    bool operator==(const ArenaResult&) const = default;
};

/// The result depends on the seed, and never on the number of threads. Throws InputError.
ArenaResult runArena(const ArenaPlan& plan);

} // namespace glasstable
