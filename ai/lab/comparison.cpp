#include "ai/lab/comparison.h"

#include "ai/algorithms/confidence_interval.h"
#include "ai/lab/lab.h"
#include "ai/lab/search.h"
#include "core/base/in_parallel.h"
#include "core/base/input_error.h"
#include "core/base/strings.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace glasstable::lab {
namespace {

constexpr int maxCheckpoints = 100;

struct Variant {
    Algorithm algorithm = Algorithm::Genetic;
    Options options;
};

Variant readVariant(const Experiment& experiment, const std::string& text)
{
    const Options first = optionsFor(experiment.problem, experiment.assignments);
    Variant variant{.options = first};
    constexpr std::array all{Algorithm::Genetic, Algorithm::HillClimbing, Algorithm::Annealing};
    for (const std::string_view part : split(text, ',')) {
        if (part.find('=') != std::string_view::npos)
            variant.options.assign(part);
        else if (!part.empty())
            variant.algorithm = all.at(
                indexOfName(all, nameOf, lowerCase(part), Text("There is no algorithm \"%1\".")));
    }
    const auto requireSame = [&](const std::string& name) {
        if (variant.options.value(name) != first.value(name))
            throw InputError(Text("Every setting must have the same problem and budget, so none "
                                  "may change \"%1\".")
                                 .arg(name));
    };
    for (const OptionSpec& spec : problemType(experiment.problem).options)
        requireSame(spec.name);
    requireSame("generations");
    requireSame("start");
    return variant;
}

Text changeInWords(const OptionSpec& spec, const Options& options)
{
    if (!spec.choices.empty()) {
        const auto choice = options.choiceAs<std::size_t>(spec.name);
        return Text("%1: %2").arg(spec.title).arg(spec.choices[choice].title);
    }
    const int number = options.number(spec.name);
    const Number rate = Number::percent(number / 100.0);
    if (spec.name == "crossover_rate")
        return number == 0 ? Text("No crossover") : Text("Crossover rate: %1").arg(rate);
    if (spec.name == "mutation_rate")
        return number == 0 ? Text("No mutation") : Text("Mutation rate: %1").arg(rate);
    if (spec.name == "temperature")
        return Text("Temperature: %1").arg(rate);
    return Text("%1: %2").arg(spec.title).arg(number);
}

/// By the normal approximation, 95% of such means lie within 1.96 standard errors of the truth.
Estimate meanOf(const std::vector<int>& values)
{
    const auto count = static_cast<double>(values.size());
    double sum = 0;
    for (const int value : values)
        sum += value;
    const double mean = sum / count;
    double squares = 0;
    for (const int value : values)
        squares += (value - mean) * (value - mean);
    const double margin = 1.959964 * std::sqrt(squares / (count - 1) / count);
    return {mean, mean - margin, mean + margin};
}

Estimate shareThatReach(const std::vector<int>& values, int optimum)
{
    const auto count = static_cast<double>(values.size());
    const auto reached = static_cast<double>(std::ranges::count(values, optimum));
    const Interval interval = intervalOfMean(count, reached, reached);
    return {reached / count, interval.low, interval.high};
}

/// Returns, for each checkpoint, the best fitness so far of each run.
std::vector<std::vector<int>> measure(const Problem& problem, const Search& search,
                                      const Comparison& plan, const Job& job)
{
    const Experiment& experiment = plan.experiment;
    std::vector best(plan.checkpoints.size(), std::vector<int>(experiment.runs));
    inParallel(experiment.runs, job.threads, [&](int index) {
        if (job.stop.stop_requested())
            throw Cancelled();
        const std::vector<int> curve =
            bestSoFar(problem, search, plan.checkpoints.back(), experiment.seed + index);
        for (std::size_t point = 0; point < best.size(); ++point)
            best[point][index] = curve[plan.checkpoints[point] - 1];
        if (job.progress)
            job.progress(1);
    });
    return best;
}

} // namespace

Experiment crossoverExperiment()
{
    return {.problem = "traps", .variants = {"crossover_rate=0", "hill_climbing", "annealing"}};
}

Text variantTitle(const Experiment& experiment, const std::string& variant)
{
    const Options first = optionsFor(experiment.problem, experiment.assignments);
    const auto [algorithm, options] = readVariant(experiment, variant);
    std::vector<Text> parts;
    if (algorithm != Algorithm::Genetic)
        parts.push_back(titleOf(algorithm));
    for (const OptionSpec& spec : options.specs()) {
        // A typed starting population fixes the population's size.
        const bool isFixed = spec.name == "population" && !trimmed(first.choice("start")).empty();
        const Algorithm user =
            spec.name == "temperature" ? Algorithm::Annealing : Algorithm::Genetic;
        if (user == algorithm && !isFixed && options.value(spec.name) != first.value(spec.name))
            parts.push_back(changeInWords(spec, options));
    }
    return parts.empty() ? Text("The same settings") : Text::list(parts);
}

Comparison compare(const Experiment& experiment, const Job& job)
{
    assert(experiment.runs >= Experiment::minRuns && experiment.runs <= Experiment::maxRuns);
    if (experiment.variants.size() > Experiment::maxVariants)
        throw InputError(Text("At most %1 settings can be compared with the first.")
                             .arg(Experiment::maxVariants));
    const Options options = optionsFor(experiment.problem, experiment.assignments);
    const std::unique_ptr<const Problem> problem = problemType(experiment.problem).make(options);

    Comparison result{
        experiment, problem->title(), problem->optimum(), {}, {{titleOf(Algorithm::Genetic), ""}}};
    for (const std::string& variant : experiment.variants)
        result.settings.push_back({variantTitle(experiment, variant), variant});
    const int budget = Search(*problem, options).budget();
    const int points = std::min(budget, maxCheckpoints);
    for (int point = 1; point <= points; ++point)
        result.checkpoints.push_back(budget * point / points);

    for (Comparison::Setting& setting : result.settings) {
        const Variant variant = readVariant(experiment, setting.variant);
        Search search(*problem, variant.options);
        search.algorithm = variant.algorithm;
        for (const std::vector<int>& values : measure(*problem, search, result, job)) {
            setting.best.push_back(meanOf(values));
            setting.solved.push_back(shareThatReach(values, result.optimum));
        }
    }
    return result;
}

} // namespace glasstable::lab
