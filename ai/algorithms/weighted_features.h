#pragma once

#include "core/base/text.h"
#include "core/match/options.h"
#include "core/match/seat.h"

#include <algorithm>
#include <functional>
#include <string>
#include <vector>

namespace glasstable {

/// Something that can be counted in a position, such as a lead in cards.
template <class State>
struct EvaluationFeature {
    /// An agent's parameter for the weight is this name followed by "_weight".
    std::string name;
    Text title;
    Text help;
    /// Higher is better for the seat `max`.
    std::function<int(const State& state, Seat max)> measure;
    int defaultWeight = 0;
};

/// One feature's part in the value of one position.
struct EvaluationTerm {
    Text title;
    int weight = 0;
    int amount = 0;
};

/// A weighted linear evaluation function (Shannon, 1950): w1 × f1(state) + w2 × f2(state) + ...
template <class State>
class WeightedFeatures {
public:
    using Features = std::vector<EvaluationFeature<State>>;

    /// The parameters through which a user sets the weights.
    static std::vector<OptionSpec> parameters(const Features& features)
    {
        constexpr int maxWeight = 100;
        std::vector<OptionSpec> specs;
        for (const auto& feature : features) {
            specs.push_back({.name = feature.name + "_weight",
                             .title = Text("Weight: %1").arg(feature.title),
                             .help = feature.help,
                             .defaultValue = feature.defaultWeight,
                             .lowest = -maxWeight,
                             .highest = maxWeight,
                             .isOmittedAtDefault = true});
        }
        return specs;
    }

    WeightedFeatures(Features features, const Options& options) : m_features(std::move(features))
    {
        for (const auto& feature : m_features)
            m_weights.push_back(options.number(feature.name + "_weight"));
    }

    bool hasDefaultWeights() const
    {
        return std::ranges::equal(m_weights, m_features, {}, {},
                                  &EvaluationFeature<State>::defaultWeight);
    }

    int evaluate(const State& state, Seat max) const
    {
        int sum = 0;
        for (std::size_t index = 0; index < m_features.size(); ++index) {
            if (m_weights[index] != 0)
                sum += m_weights[index] * m_features[index].measure(state, max);
        }
        return sum;
    }

    std::vector<EvaluationTerm> terms(const State& state, Seat max) const
    {
        std::vector<EvaluationTerm> all;
        all.reserve(m_features.size());
        for (std::size_t index = 0; index < m_features.size(); ++index) {
            all.push_back(
                {m_features[index].title, m_weights[index], m_features[index].measure(state, max)});
        }
        return all;
    }

private:
    Features m_features;
    std::vector<int> m_weights;
};

} // namespace glasstable
