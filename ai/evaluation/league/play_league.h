#pragma once

#include "ai/evaluation/league/league.h"
#include "ai/evaluation/shard.h"

namespace glasstable {

/// How a league is played. Neither the threads nor an interruption change its result.
struct LeagueJob {
    Shard shard = {};
    int threads = 1;
    std::stop_token stop = {};
    /// Receives each new leg, in order and one at a time, on any thread.
    std::function<void(const PlayedLeg&)> onLeg = {};
    /// Called regularly, on the calling thread, with the shard's finished games and its total.
    std::function<void(std::uint64_t, std::uint64_t)> onProgress = {};
    /// Receives each failure of a program as it happens, one at a time, on any thread.
    std::function<void(const AgentFailure&)> onFailure = {};
};

/// Plays the shard's legs that the league does not have yet, and adds them to it. Throws Cancelled,
/// or InputError if the games cannot be played. The league then keeps the legs so far.
void playLeague(League& league, const LeagueJob& job);

} // namespace glasstable
