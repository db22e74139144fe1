#pragma once

#include "ai/learning/training.h"

namespace glasstable::ui {

/// The settings in the training page's form. Numbers are kept as they were typed.
struct TrainingRequest {
    static TrainingRequest forGame(const GameEntry& entry);
    static TrainingRequest forGrid(const GridExample& example);

    // Exactly one of these two is set.
    const GameEntry* game = nullptr;
    /// The example from which the typed grid began.
    const GridExample* example = nullptr;

    Player opponent = {};
    int players = 0;
    std::string cells = {};
    std::string stepReward = {};
    std::string slip = {};

    int episodes = 0;
    std::string learningRate = {};
    bool decays = false;
    std::string discount = {};
    std::string epsilon = {};
    std::string seed = "1";

    Text title() const;
    /// Throws InputError.
    TrainingPlan toPlan() const;
};

} // namespace glasstable::ui
