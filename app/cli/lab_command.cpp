#include "ai/lab/comparison.h"
#include "ai/lab/lab.h"
#include "ai/trace/kinds/trace_export.h"
#include "ai/trace/trace_table.h"
#include "app/cli/command.h"
#include "core/base/seeds.h"

#include <nlohmann/json.hpp>

namespace glasstable::cli {
namespace {

struct LabOptions {
    lab::Experiment experiment{.problem = "", .runs = 0};
    std::optional<Path> items;
    std::optional<Path> out;
    std::optional<Seed> seed;
    int jobs = defaultJobs();

    explicit LabOptions(Flags& flags)
    {
        flags.require("PROBLEM", experiment.problem,
                      "queens, knapsack, traps, royal_road, square or onemax");
        flags.add("--set", experiment.assignments,
                  "Set an option of the problem or the algorithm, as key=value; repeatable");
        flags.add("--items", items, "Read the knapsack's items from this file");
        flags.add("--compare", experiment.variants,
                  "Compare with hill_climbing, annealing or key=value,key=value; repeatable");
        flags.addNumber("--runs", experiment.runs, lab::Experiment::minRuns,
                        lab::Experiment::maxRuns,
                        "The number of seeds for each setting (default with --compare: 200)");
        flags.add("--out", out, "Also write the curves to this CSV file");
        flags.addSeed(seed);
        flags.addJobs(jobs);
    }
};

/// Prints one run, and returns its CSV.
std::string reportLabRun(const lab::Experiment& experiment, Console& console)
{
    const auto trace = lab::run(experiment.problem, experiment.assignments, experiment.seed);
    const std::string seed = std::to_string(experiment.seed);
    if (console.json) {
        printJsonLine({{"problem", lab::problemType(experiment.problem).name},
                       {"seed", seed},
                       {"trace", trace->toJson()}},
                      console);
    } else {
        printLine(Text("Seed %1").arg(seed), console);
        printTrace(*trace, console.out);
    }
    return toCsv(*trace, std::nullopt, false);
}

/// Prints a comparison, and returns its CSV.
std::string reportLabComparison(const lab::Experiment& experiment, int jobs, Console& console)
{
    const lab::Comparison comparison = lab::compare(experiment, {.threads = jobs});
    if (console.json) {
        printJsonLine(comparison.toJson(), console);
    } else {
        printTextTable(comparison.table(), console.out);
        printLine(comparison.verdict(), console);
    }
    return comparison.toCsv();
}

ExitStatus runLab(const LabOptions& options, Console& console)
{
    lab::Experiment experiment = options.experiment;
    experiment.seed = options.seed.value_or(freshSeed());
    if (experiment.runs == 0 && !experiment.variants.empty())
        experiment.runs = lab::Experiment().runs;
    std::optional<OutputFile> output;
    if (options.out)
        output.emplace(*options.out, inputsOf({options.items.value_or(Path())}));
    if (options.items)
        experiment.assignments.push_back("items=" + readInput(*options.items, console).text);

    const std::string csv = experiment.runs == 0
                                ? reportLabRun(experiment, console)
                                : reportLabComparison(experiment, options.jobs, console);
    if (output)
        writeOutput(*output, csv, console);
    return Success;
}

} // namespace

void addLabCommand(Commands& commands)
{
    commands.add("lab", "Run the genetic algorithm on a textbook problem, or compare its settings",
                 runLab);
}

} // namespace glasstable::cli
