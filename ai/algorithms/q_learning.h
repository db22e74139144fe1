#pragma once

#include "core/base/rng.h"

#include <algorithm>
#include <concepts>
#include <string>
#include <unordered_map>
#include <vector>

// One-step tabular Q-learning, as in Sutton and Barto, "Reinforcement Learning: An Introduction",
// second edition, section 6.5:
//
//     Q(S, A) ← Q(S, A) + α [R + γ max Q(S′, a) − Q(S, A)]
namespace glasstable {

// clang-format off

/// The world as the learner meets it. In a game, the opponents are part of the environment.
///
///   start()        begins an episode
///   actions()      for each action a in the current state s, the key of Q(s, a) in the table.
///                  The list is empty in a terminal state.
///   take(action)   takes the action at that index, and returns the reward
///   isCutShort()   whether the episode must stop, although its state is not terminal
template <class Environment>
concept LearningEnvironment = requires(Environment& environment, std::size_t action)
{
    environment.start();
    { environment.actions() } -> std::convertible_to<std::vector<std::string>>;
    { environment.take(action) } -> std::same_as<double>;
    { environment.isCutShort() } -> std::same_as<bool>;
};

// clang-format on

struct LearningParameters {
    /// α: the share of the error that each update corrects.
    double learningRate = 0;
    /// γ: what a reward is worth if it comes one step later.
    double discount = 1;
    /// ε: the chance of exploring, by taking a random action.
    double epsilon = 0;
    /// Whether α falls during the run. Where rewards are random, the values settle only if it does.
    bool decays = false;

    /// The parameters once a share of the run, from 0 to 1, has been played.
    LearningParameters at(double progress) const
    {
        constexpr double lowestShare = 0.01;
        const double share = decays ? std::max((1 - progress) * (1 - progress), lowestShare) : 1;
        return {learningRate * share, discount, epsilon};
    }
};

struct ActionValue {
    double value = 0;
    /// The algorithm does not need this count, but it tells a reader how far to trust the value.
    std::int64_t updates = 0;
};

/// The table Q. A key that is not in it has the value 0.
using ActionValues = std::unordered_map<std::string, ActionValue>;

/// The numbers of one update.
struct ValueUpdate {
    double reward = 0;
    /// max Q(S′, a), which is 0 if S′ is terminal.
    double bestNext = 0;
    double target = 0;
    /// The temporal-difference error, δ.
    double error = 0;
    double oldValue = 0;
    double learningRate = 0;
    double newValue = 0;
};

/// The hooks through which learning can be watched. These do nothing.
struct NoLearningTracer {
    void choose(const std::vector<double>& /*values*/, std::size_t /*action*/, bool /*explores*/) {}
    void update(const std::vector<double>& /*nextValues*/, const ValueUpdate& /*update*/) {}
};

/// Returns Q(s, a) for each action.
inline std::vector<double> valuesOf(const std::vector<std::string>& actions, const ActionValues& q)
{
    std::vector<double> values;
    values.reserve(actions.size());
    for (const std::string& action : actions) {
        const auto entry = q.find(action);
        values.push_back(entry == q.end() ? 0 : entry->second.value);
    }
    return values;
}

/// Returns the index of the highest value. A tie is broken at random.
inline std::size_t greedyAction(const std::vector<double>& values, Rng& rng)
{
    const double best = std::ranges::max(values);
    std::size_t tiesToSkip = rng.below(static_cast<std::size_t>(std::ranges::count(values, best)));
    std::size_t action = 0;
    while (values[action] != best || tiesToSkip-- > 0)
        ++action;
    return action;
}

/// Returns true with the given probability.
inline bool happens(double probability, Rng& rng)
{
    constexpr double outputCount = 4294967296.0;
    return rng.next() < probability * outputCount;
}

/// Plays one episode with the ε-greedy policy, and updates `q` after every step.
template <LearningEnvironment Environment, class Tracer>
void learnFromEpisode(Environment& environment, ActionValues& q,
                      const LearningParameters& parameters, Rng& rng, Tracer& tracer)
{
    environment.start();
    while (!environment.actions().empty() && !environment.isCutShort()) {
        // Choose A from S.
        const std::vector<double> values = valuesOf(environment.actions(), q);
        const bool explores = happens(parameters.epsilon, rng);
        const std::size_t action = explores ? rng.below(values.size()) : greedyAction(values, rng);
        tracer.choose(values, action, explores);
        const std::string key = environment.actions()[action];

        // Take A, and observe R and S′.
        const double reward = environment.take(action);
        const std::vector<double> nextValues = valuesOf(environment.actions(), q);

        // The target assumes the best next action, even if the learner goes on to explore. That is
        // what makes Q-learning off-policy.
        const double bestNext = nextValues.empty() ? 0 : std::ranges::max(nextValues);
        const double target = reward + parameters.discount * bestNext;
        const double error = target - values[action];
        ActionValue& entry = q[key];
        entry.value += parameters.learningRate * error;
        ++entry.updates;
        tracer.update(nextValues, {reward, bestNext, target, error, values[action],
                                   parameters.learningRate, entry.value});
    }
}

/// Plays one episode with the greedy policy, and learns nothing.
template <LearningEnvironment Environment>
void followGreedyPolicy(Environment& environment, const ActionValues& q, Rng& rng)
{
    environment.start();
    while (!environment.actions().empty() && !environment.isCutShort())
        environment.take(greedyAction(valuesOf(environment.actions(), q), rng));
}

} // namespace glasstable
