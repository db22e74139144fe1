#pragma once

#include "core/base/json.h"
#include "core/base/rng.h"
#include "core/base/text_table.h"
#include "core/match/job.h"

#include <string>
#include <vector>

namespace glasstable::lab {

/// Several settings to be compared on one problem, over many seeds.
struct Experiment {
    /// With fewer runs, the normal approximation would make the interval of a mean too narrow.
    static constexpr int minRuns = 30;
    static constexpr int maxRuns = 5000;
    static constexpr std::size_t maxVariants = 5;

    std::string problem;
    /// The options of the first setting, each as "name=value". They also fix the budget.
    std::vector<std::string> assignments = {};
    /// Each further setting, as its changes to the first: "hill_climbing", "crossover_rate=0" or
    /// "annealing,temperature=200".
    std::vector<std::string> variants = {};
    int runs = 200;
    /// Each setting is run with this seed and the seeds that follow it.
    Seed seed = 1;
};

/// The experiment in which crossover clearly helps.
Experiment crossoverExperiment();

/// A mean or a share, with its 95% confidence interval.
struct Estimate {
    double value = 0;
    double low = 0;
    double high = 0;
};

/// The result of an experiment. Every setting had the same budget of fitness evaluations.
struct Comparison {
    struct Setting {
        Text title;
        /// As in Experiment::variants. It is empty for the first setting.
        std::string variant;
        /// The mean, over the runs, of the best fitness so far. There is one for each checkpoint.
        std::vector<Estimate> best = {};
        /// The share of the runs that have reached the optimum, at each checkpoint.
        std::vector<Estimate> solved = {};
    };

    Experiment experiment;
    Text problemTitle;
    int optimum = 0;
    /// The numbers of evaluations at which the runs were measured. The last is the budget.
    std::vector<int> checkpoints;
    std::vector<Setting> settings;

    /// Says how often the first setting reached the optimum, and which others clearly differ.
    Text verdict() const;
    /// Says what was run, and how to read the intervals.
    Text method() const;
    /// Each setting's result at the end of the budget.
    TextTable table() const;
    /// One row for each setting at each checkpoint.
    std::string toCsv() const;
    Json toJson() const;
};

/// Names a variant by how it differs from the experiment's first setting. Throws InputError.
Text variantTitle(const Experiment& experiment, const std::string& variant);

/// Runs an experiment on the job's threads, and reports each run as progress. Throws InputError or
/// Cancelled.
Comparison compare(const Experiment& experiment, const Job& job = {});

} // namespace glasstable::lab
