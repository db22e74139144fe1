#pragma once

#include "ai/lab/comparison.h"
#include "core/match/options.h"

#include <map>

namespace glasstable::ui {

/// Everything that a person has chosen or typed in the GA lab. It is remembered between sessions.
struct LabSettings {
    static constexpr int maxSeed = 999'999'999;

    std::string problem = "queens";
    /// Each problem keeps its own options, so that switching problems loses nothing.
    std::map<std::string, Options> optionsByProblem;
    std::vector<std::string> variants{"hill_climbing", "annealing"};
    int runs = lab::Experiment().runs;
    int seed = 1;
    bool isComparing = false;

    LabSettings();

    /// Returns the settings that were last saved, or the defaults if they cannot be read.
    static LabSettings saved();
    void save() const;

    Options& options() { return optionsByProblem.at(problem); }
    /// Switches to a problem. Options that are not assigned get their defaults.
    void open(const std::string& name, const std::vector<std::string>& assignments, Seed newSeed);
    lab::Experiment experiment() const;
    /// Returns a variant that keeps the genetic algorithm's present settings.
    std::string pinned() const;
};

} // namespace glasstable::ui
