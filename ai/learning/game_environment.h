#pragma once

#include "ai/learning/environment.h"
#include "core/match/learning.h"
#include "core/match/observe.h"
#include "core/match/turn.h"

namespace glasstable {

/// Returns the game's features. Throws InputError if it has none.
const Learning& learningOf(const GameEntry& entry);

/// A game as one learner meets it. A step runs from one of the learner's turns to its next, and the
/// only reward comes at the end: 1 for a win, 0 for a draw and -1 for a loss.
class GameEnvironment final : public Environment {
public:
    /// The learner takes the first seat of `setup`, and moves round the table from game to game.
    /// Every other seat needs an agent. `job` lets a slow opponent be cancelled.
    GameEnvironment(Setup setup, Job job);

    void start() override;
    double take(std::size_t action) override;
    double score() const override;
    Text stateName() const override;
    Text actionName(std::size_t action) const override;

private:
    void play(std::string_view move);
    void playOpponents();
    Result result() const;

    Setup m_setup;
    const Learning& m_learning;
    Job m_job;
    /// The opponents, in the order of the setup's seats. They are kept from game to game.
    std::vector<std::unique_ptr<Agent>> m_agents;
    std::shared_ptr<const Options> m_publicRules;
    // The game is the one that a Timeline would play from the same seed. Training never goes back,
    // so it keeps only the latest position, which is much quicker.
    Moment m_now;
    Seat m_seat = 0;
    /// What the learner knows on its turn.
    Observation m_observation;
};

} // namespace glasstable
