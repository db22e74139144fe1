#pragma once

#include "core/match/turn.h"

#include <cstdint>
#include <functional>
#include <stop_token>
#include <vector>

namespace glasstable {

/// A plan for many games between the agents of a set-up. Each deal is played once with each
/// rotation of the seats, so that no agent is luckier than another. If the seats have fixed roles,
/// each deal is played only once.
struct ArenaPlan {
    Setup setup;
    /// The number of games, which is rounded up to whole rotations.
    std::uint64_t games = 0;
    /// With 0, the games are played on the calling thread, and `progress` is not called.
    int threads = 1;
    /// Called regularly, on the calling thread, with the number of finished games and the total.
    std::function<void(std::uint64_t, std::uint64_t)> progress = {};
    /// The agent for each of the game's roles, if one was named. It plays every seat that is dealt
    /// that role. Unless this list is empty, the seats do not rotate.
    std::vector<Player> byRole = {};
    /// When a stop is requested, the run throws Cancelled.
    std::stop_token stop = {};
    /// True if each ArenaGame should keep its whole timeline, with the traces of its programs.
    bool keepsTimelines = false;
    /// Becomes the `progress` of each agent's job.
    std::function<void(std::uint64_t)> onNodes = {};

    /// The number of games in one deal.
    int rotations() const;
    std::uint64_t deals() const { return (games + rotations() - 1) / rotations(); }
    /// The set-up of a game. Games are counted from 0, and a deal's games are consecutive.
    Setup gameAt(std::uint64_t game) const;
    /// Returns the seat of an agent in a game. `agent` is an index into `setup.seats`.
    Seat seatOf(int agent, std::uint64_t game) const;
    /// The inverse of `seatOf`.
    int agentAt(Seat seat, std::uint64_t game) const;
    bool hasPrograms() const;
    Job job() const;
    /// Throws InputError if the plan cannot be played.
    void check() const;
};

/// Every `stride`th deal from `first`, up to but not including `end`.
struct DealRange {
    std::uint64_t first = 0;
    std::uint64_t end = 0;
    std::uint64_t stride = 1;

    std::uint64_t size() const { return first < end ? (end - first + stride - 1) / stride : 0; }
};

/// The role of each seat at the start of a game. Empty for a game that deals no roles.
std::vector<int> rolesDealt(const Timeline& game);

} // namespace glasstable
