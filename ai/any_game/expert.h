#pragma once

#include "ai/algorithms/race.h"
#include "ai/trace/mcts_trace.h"
#include "core/match/catalog.h"

namespace glasstable {

// What the games' experts share.

inline constexpr std::string_view expertName = "expert";

/// `create` is given the effort: about a millisecond of one core for each unit, though it is
/// counted in nodes, so that it gives the same move on every machine.
AgentType expertAgent(Text help, const std::function<std::unique_ptr<Agent>(int effort)>& create);

/// A choice that is settled by a race.
struct RaceEntry {
    /// The usual move first.
    std::vector<std::string> moves;
    RaceSettings settings;
    PlayWorld playWorld;
    // Only for a traced job.
    /// With its heading, moves and method.
    std::shared_ptr<MctsTrace> trace = {};
    /// The world that `playWorld` imagines from the same source.
    std::function<Trace::Heading(Rng&)> imagine = {};
};

Decision decideByRace(const RaceEntry& entry, Seed seed, const Job& job);

/// Plays both moves out in the same worlds. These are not the worlds that chose the best move, in
/// which it may have been lucky. `playWorld` knows the best move as candidate 0, and the other
/// as 1.
Appraisal appraiseByPlayouts(const PlayWorld& playWorld, const MovePair& moves,
                             std::uint64_t budget, Seed seed, const Job& job);

} // namespace glasstable
