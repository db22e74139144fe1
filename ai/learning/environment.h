#pragma once

#include "ai/algorithms/q_learning.h"
#include "core/base/text.h"

#include <optional>

namespace glasstable {

/// A LearningEnvironment that can also be scored, and described in a trace.
class Environment {
public:
    /// What the next `start` begins.
    struct Episode {
        /// It is counted from 0.
        int index = 0;
        Seed seed = 0;
        bool isTest = false;
    };

    virtual ~Environment() = default;

    void prepare(const Episode& episode) { m_episode = episode; }

    virtual void start() = 0;
    const std::vector<std::string>& actions() const { return m_actions; }
    virtual double take(std::size_t action) = 0;
    virtual bool isCutShort() const { return false; }

    /// The score of the episode that has just ended.
    virtual double score() const = 0;
    virtual Text stateName() const = 0;
    virtual Text actionName(std::size_t action) const = 0;
    /// The current state's cell in the picture of the values, if it has one.
    virtual std::optional<int> cell() const { return std::nullopt; }

protected:
    const Episode& episode() const { return m_episode; }
    void setActions(std::vector<std::string> actions) { m_actions = std::move(actions); }

private:
    Episode m_episode;
    std::vector<std::string> m_actions;
};

static_assert(LearningEnvironment<Environment>);

} // namespace glasstable
