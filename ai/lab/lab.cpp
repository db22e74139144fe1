#include "ai/lab/lab.h"

#include "ai/any_game/genetic_parameters.h"
#include "ai/lab/search.h"
#include "ai/trace/population/population_recorder.h"
#include "ai/trace/trace_table.h"
#include "core/base/input_error.h"
#include "core/base/strings.h"

#include <map>

namespace glasstable::lab {
namespace {

std::vector<OptionSpec> specsOf(const ProblemType& type)
{
    std::vector<OptionSpec> specs = type.options;
    std::ranges::move(geneticParameters(type.settings), std::back_inserter(specs));
    specs.insert(
        specs.end(),
        {textOption("start", Text("Starting population"),
                    Text("Type one chromosome on each line, or leave this empty for a random "
                         "population."),
                    ""),
         {"temperature", Text("Temperature %"),
          Text("The starting temperature of simulated annealing, as a percentage of the typical "
               "effect of one gene on the fitness. It falls steadily to 0."),
          type.temperature, 0, 1000}});
    return specs;
}

void describeRun(const Problem& problem, PopulationTrace& trace)
{
    trace.heading.title = problem.title();
    trace.exactBest = problem.optimum();
    for (std::size_t gene = 1; gene <= problem.length(); ++gene) {
        const std::string digits = std::to_string(gene);
        trace.columns.push_back({digits, digits, numberCell(gene), {}, numberCell(gene)});
    }
    problem.describe(trace);
    for (PopulationTrace::Chromosome& chromosome : trace.chromosomes)
        chromosome.picture = problem.draw(chromosome.genes);
}

PopulationTrace::Baseline baselineOf(const Problem& problem, Search search, Algorithm algorithm,
                                     Seed seed)
{
    search.algorithm = algorithm;
    const std::vector<int> best = bestSoFar(problem, search, search.budget(), seed);
    PopulationTrace::Baseline baseline{nameOf(algorithm), titleOf(algorithm), {}};
    const int perGeneration = search.genetic.population;
    for (int used = perGeneration; used <= search.budget(); used += perGeneration)
        baseline.best.push_back(best[used - 1]);
    return baseline;
}

} // namespace

const std::vector<ProblemType>& problemTypes()
{
    static const std::vector types{queensProblem(),    knapsackProblem(), trapsProblem(),
                                   royalRoadProblem(), squareProblem(),   oneMaxProblem()};
    return types;
}

const ProblemType& problemType(std::string_view name)
{
    return problemTypes()[indexOfName(problemTypes(), &ProblemType::name, lowerCase(name),
                                      Text("The lab has no problem \"%1\"."))];
}

Options optionsFor(std::string_view problem, const std::vector<std::string>& assignments)
{
    // Options refer to their specs, which must therefore last.
    static const auto specs = [] {
        std::map<std::string, std::vector<OptionSpec>> all;
        for (const ProblemType& type : problemTypes())
            all[type.name] = specsOf(type);
        return all;
    }();
    Options options(specs.at(problemType(problem).name));
    options.assignAll(assignments, nullptr);
    return options;
}

std::shared_ptr<const PopulationTrace> run(std::string_view problem,
                                           const std::vector<std::string>& assignments, Seed seed,
                                           const Job& job)
{
    const Options options = optionsFor(problem, assignments);
    const std::unique_ptr<const Problem> instance = problemType(problem).make(options);
    const Search search(*instance, options);

    Job traced = job;
    traced.tracing = true;
    Rng rng = rngFor(seed);
    const std::shared_ptr<PopulationTrace> trace =
        evolve(*instance, search.genetic, rng, traced, search.start).trace;
    // A typed population opens a new run. It does not continue an older one.
    trace->snapshots.front().stage = Stage::Start;
    trace->isStartGiven = !search.start.empty();
    describeRun(*instance, *trace);
    for (const Algorithm algorithm : {Algorithm::HillClimbing, Algorithm::Annealing})
        trace->baselines.push_back(baselineOf(*instance, search, algorithm, seed));
    return trace;
}

Example textbookExample()
{
    return {"queens",
            {"start=24748552\n32752411\n24415124\n32543213", "generations=10", "selection=roulette",
             "crossover_rate=100", "elites=0"},
            670};
}

} // namespace glasstable::lab
