#pragma once

#include "ai/evaluation/arena_plan.h"

namespace glasstable {

/// The agents that play, as the user typed them.
struct Lineup {
    std::vector<std::string> seats;
    /// Each entry is an index into the game's roles, and the agent that plays that role.
    std::vector<std::pair<std::size_t, std::string>> roles;
};

/// Each of `roles` is ROLE=AGENT. If `players` is 0, the number of seats follows from the agents.
/// Throws InputError.
Lineup readLineup(const GameEntry& entry, const std::vector<std::string>& agents,
                  const std::vector<std::string>& roles, std::size_t players);

/// The plan's programs are not approved yet, because merging shards must never run one.
ArenaPlan planOf(const Lineup& lineup, const GameEntry& entry,
                 const std::vector<std::string>& rules, Seed seed, std::uint64_t games);

} // namespace glasstable
