#pragma once

#include "ai/learning/grid_world.h"
#include "ai/learning/policy.h"
#include "ai/trace/learning/learning_trace.h"
#include "core/match/setup.h"

#include <variant>

namespace glasstable {

using LearningTracePtr = std::shared_ptr<const LearningTrace>;

/// Everything that decides a run of Q-learning. The same plan gives the same run.
struct TrainingPlan {
    /// A game, in which the learner has the first seat and agents have the others, or a grid.
    std::variant<Setup, GridWorld> world;
    LearningParameters parameters;
    int episodes = 0;
    Seed seed = 0;

    /// Throws InputError if the plan cannot be run.
    void check() const;
};

/// A setup in which `opponent` has every seat but the learner's.
Setup trainingSetup(const GameEntry& entry, const Options& rules, const AgentSpec& opponent,
                    int players);

struct TrainingResult {
    /// It holds the updates of episodes 1, 2, 3, 10, 100 and so on, and of the last episode.
    LearningTracePtr trace;
    /// Null for a grid world, which has no seat to take.
    std::shared_ptr<const Policy> policy;
};

/// Runs Q-learning. If `stop` is requested, the result is what had been learned by then. `report`
/// is given the trace so far at each point of the curve. Throws InputError.
TrainingResult train(const TrainingPlan& plan, const std::stop_token& stop = {},
                     const std::function<void(const LearningTracePtr&)>& report = {});

} // namespace glasstable
