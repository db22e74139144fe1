#include "ai/algorithms/hill_climbing.h"
#include "ai/algorithms/simulated_annealing.h"
#include "ai/lab/comparison.h"
#include "ai/lab/knapsack_items.h"
#include "ai/lab/lab.h"
#include "ai/lab/search.h"
#include "ai/trace/kinds/trace_export.h"
#include "ai/trace/population/population_narrator.h"
#include "core/base/csv.h"
#include "tests/support/helpers.h"

#include <nlohmann/json.hpp>

#include <bit>

using namespace glasstable;
using namespace glasstable::test;

namespace {

using Words = std::vector<std::string>;

std::unique_ptr<lab::Problem> makeProblem(const std::string& name, const Words& options = {})
{
    return lab::problemType(name).make(lab::optionsFor(name, options));
}

Words chromosomesAt(const PopulationTrace& trace, int snapshot)
{
    Words all;
    all.reserve(trace.settings.population);
    for (int row = 0; row < trace.settings.population; ++row)
        all.push_back(trace.chromosomeAt({snapshot, row}).move);
    return all;
}

std::vector<int> fitnessAtStart(const std::string& problem, const Words& options)
{
    const auto trace = lab::run(problem, options, 1);
    std::vector<int> all;
    for (const PopulationTrace::Row& row : trace->snapshots.front().rows)
        all.push_back(row.fitness);
    return all;
}

/// Counts the evaluations that an algorithm makes.
struct CountedProblem {
    const lab::Problem& problem;
    int& count;

    Genome randomGenome(Rng& rng) const { return problem.randomGenome(rng); }
    std::vector<Genome> neighbours(const Genome& genes) const { return problem.neighbours(genes); }
    Genome randomNeighbour(const Genome& genes, Rng& rng) const
    {
        return problem.randomNeighbour(genes, rng);
    }
    int fitness(const Genome& genes) const
    {
        ++count;
        return problem.fitness(genes);
    }
};

} // namespace

class LabTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theTextbookExampleHasTheTextbooksNumbers()
    {
        const lab::Example example = lab::textbookExample();
        QCOMPARE(fitnessAtStart(example.problem, example.assignments),
                 (std::vector{24, 23, 20, 11}));
        const auto trace = lab::run(example.problem, example.assignments, example.seed);
        QCOMPARE(trace->exactBest, std::optional(28));
        VERIFY_CONTAINS(asQString(PopulationNarrator(*trace).step(0)),
                        "4 chromosomes that were given");
        QCOMPARE(chromosomesAt(*trace, 2), (Words{"32752411", "24748552", "32752411", "24415124"}));
        QCOMPARE(chromosomesAt(*trace, 3), (Words{"32748552", "24752411", "32752124", "24415411"}));
    }

    void aPopulationMayBeTypedInSeveralWays()
    {
        for (const char* text : {"24748552 32752411", "2 4 7 4 8 5 5 2\r\n3 2 7 5 2 4 1 1\r\n",
                                 "[2,4,7,4,8,5,5,2];[3,2,7,5,2,4,1,1]", "247|48552\n\n327|52411"})
            QCOMPARE(fitnessAtStart("queens", {std::string("start=") + text}),
                     (std::vector{24, 23}));
        QCOMPARE(fitnessAtStart("queens",
                                {"queens=10", "start=2 4 6 8 10 1 3 5 7 9;1 1 1 1 1 1 1 1 1 1"}),
                 (std::vector{45, 0}));
    }

    void blocksAreScoredSeparately()
    {
        const Words options{"blocks=2", "start=1111 1111;1111 0000;1110 0001;0000 0000"};
        QCOMPARE(fitnessAtStart("traps", options), (std::vector{8, 7, 2, 6}));
        QCOMPARE(fitnessAtStart("royal_road", options), (std::vector{8, 4, 0, 0}));
    }

    void goldbergsExampleAndOneMaxHaveTheirKnownFitnesses()
    {
        const Words start{"bits=5", "start=01101 11000 01000 10011"};
        QCOMPARE(fitnessAtStart("square", start), (std::vector{169, 576, 64, 361}));
        QCOMPARE(fitnessAtStart("onemax", start), (std::vector{3, 2, 1, 3}));
        QCOMPARE(makeProblem("square")->optimum(), 961);
        QCOMPARE(makeProblem("onemax")->optimum(), 10);
    }

    void aKnapsacksColumnsAreAllNamedOrAllNumbered()
    {
        const auto headings = [](const std::string& items) {
            const auto trace = lab::run("knapsack", {"items=" + items, "generations=0"}, 1);
            return trace->columns[0].tag.english() + " " + trace->columns[1].tag.english();
        };
        QCOMPARE(headings("b16 1 16\nb8 1 8"), "b16 b8");
        QCOMPARE(headings("Lantern 1 16\nb8 1 8"), "1 2");
    }

    void aGenerationWithoutElitesHasNoStepCalledElitism()
    {
        const auto lastHeading = [](const std::string& elites) {
            const auto trace = lab::run("onemax", {"generations=1", "elites=" + elites}, 1);
            return PopulationNarrator(*trace).heading(trace->endOf(1)).english();
        };
        QCOMPARE(lastHeading("1"), "Generation 1: Elitism");
        QCOMPARE(lastHeading("0"), "Generation 1: New population");
    }

    void itemsMayBePastedInSeveralWays()
    {
        for (const char* text :
             {"Big tent 5 30\nMap 1 8", "Big tent\t5\t30\r\nMap\t1\t8\r\n",
              "Big tent, 5, 30\nMap, 1, 8", "Item;Value;Weight\nBig tent;30;5\nMap;8;1",
              "name profit weight\nBig tent 30 5\nMap 8 1",
              "value,weight,name\n30,5,Big tent\n8,1,Map", "Big tent,5,30\nMap,1,8\nTotal,6,38"}) {
            const std::vector<lab::Item> items = lab::readItems(text);
            QCOMPARE(items.size(), 2U);
            QCOMPARE(items[0].name, "Big tent");
            QVERIFY(items[0].weight == 5 && items[0].value == 30 && items[1].value == 8);
        }
    }

    void aHeavyLoadScoresZeroOrIsRepaired()
    {
        Words options{"items=5 30\n4 8\n1 9", "capacity=6", "start=101 111"};
        QCOMPARE(fitnessAtStart("knapsack", options), (std::vector{39, 0}));
        options.emplace_back("overweight=repair");
        QCOMPARE(fitnessAtStart("knapsack", options), (std::vector{39, 39}));
    }

    void theBestPackingIsThatOfBruteForce()
    {
        Rng rng(1);
        for (int trial = 0; trial < 300; ++trial) {
            std::vector<lab::Item> items(2 + rng.below(9));
            for (lab::Item& item : items) {
                item.weight = 1 + static_cast<int>(rng.below(20));
                item.value = 1 + static_cast<int>(rng.below(50));
            }
            const int capacity = 1 + static_cast<int>(rng.below(80));
            int best = 0;
            for (GeneMask packed = 0; packed < 1U << items.size(); ++packed) {
                lab::Item sum;
                for (std::size_t item = 0; item < items.size(); ++item) {
                    sum.weight += hasGene(packed, item) ? items[item].weight : 0;
                    sum.value += hasGene(packed, item) ? items[item].value : 0;
                }
                best = std::max(best, sum.weight <= capacity ? sum.value : 0);
            }
            QCOMPARE(lab::bestPacking(items, capacity), best);
        }
    }

    void badInputIsRefusedWithItsCause()
    {
        std::string tooMany = "items=";
        for (std::size_t item = 0; item <= maxGenomeLength; ++item)
            tooMany += "1 1\n";
        for (const auto& [problem, option, cause] : std::vector<std::array<std::string, 3>>{
                 {"queen", "elites=1", "Did you mean \"queens\""},
                 {"queens", "start=24748552 3275241",
                  "chromosome 2 must have 8 genes, but it has 7"},
                 {"queens", "start=24748552 32752410", "Gene 8 of starting chromosome 2"},
                 {"queens", "start=24748552", "at least two"},
                 {"knapsack", "items=A 1 2\nB 2.5 3", "line 2 of the items, \"2.5\""},
                 {"knapsack", "items=A 1 2\n7", "Line 2 of the items needs"},
                 {"knapsack", "items=", "at least two items"},
                 {"knapsack", tooMany, "at most 32 items"},
                 {"knapsack", "items=1 30000000\n1 1", "a value of at most"},
                 {"knapsack", "capacity=1", "No item fits"},
                 {"traps", "blocks=9", "at most 32 genes"}}) {
            const auto attempt = [&name = problem, &set = option] { lab::run(name, {set}, 1); };
            VERIFY_CONTAINS(refusalOf(attempt), cause.c_str());
        }
        const auto compareWith = [](const char* variant) {
            return refusalOf([&] { lab::compare({"queens", {}, {variant}}); });
        };
        VERIFY_CONTAINS(compareWith("queens=9"), "same problem and budget");
        VERIFY_CONTAINS(compareWith("anealing"), "Did you mean \"annealing\"");
    }

    void everyPictureStaysInsideItsBackdrop()
    {
        for (const lab::ProblemType& type : lab::problemTypes()) {
            const auto trace = lab::run(type.name, {"generations=3"}, 2);
            const SolutionBackdrop backdrop = trace->backdrop.value_or(SolutionBackdrop());
            for (const PopulationTrace::Chromosome& chromosome : trace->chromosomes) {
                QVERIFY(!chromosome.picture.caption.isEmpty());
                for (const SolutionPicture::Shape& shape : chromosome.picture.shapes) {
                    QVERIFY(shape.x >= 0 && shape.x + shape.width <= backdrop.width + 1e-9);
                    QVERIFY(shape.y >= 0 && shape.y + shape.height <= backdrop.height + 1e-9);
                    QVERIFY(shape.gene < std::ssize(chromosome.genes));
                }
            }
        }
    }

    void theLongestGenomeIsCrossedAtEveryGene()
    {
        Rng rng(3);
        for (const Crossover kind : {Crossover::OnePoint, Crossover::Uniform}) {
            GeneMask seen = 0;
            for (int trial = 0; trial < 300; ++trial)
                seen |= drawExchange(kind, maxGenomeLength, rng);
            QCOMPARE(std::popcount(seen), kind == Crossover::Uniform ? 32 : 31);
        }
    }

    /// Russell and Norvig report that steepest ascent solves 14% of random boards.
    void hillClimbingStopsAtALocalMaximum()
    {
        const auto queens = makeProblem("queens");
        Rng rng(4);
        int solved = 0;
        for (int trial = 0; trial < 1000; ++trial) {
            int budget = 10'000;
            const Individual top = hillClimbing(*queens, rng, budget);
            for (const Genome& neighbour : queens->neighbours(top.genes))
                QVERIFY(queens->fitness(neighbour) <= top.fitness);
            solved += top.fitness == 28 ? 1 : 0;
        }
        QVERIFY2(solved > 110 && solved < 175, qPrintable(QString::number(solved)));
    }

    void annealingAcceptsAWorseMoveByTheMetropolisCriterion()
    {
        Rng rng(5);
        int accepted = 0;
        for (int trial = 0; trial < 10'000; ++trial) {
            accepted += acceptsMove(-2, 2, rng) ? 1 : 0;
            QVERIFY(acceptsMove(0, 0, rng) && !acceptsMove(-1, 0, rng));
        }
        QVERIFY(std::abs(accepted - 3679) < 150); // 10,000 / e
    }

    void localSearchesSpendExactlyTheirBudget()
    {
        const auto queens = makeProblem("queens");
        Rng rng(6);
        for (const int budget : {1, 2, 57, 58, 1000}) {
            int count = 0;
            randomRestartHillClimbing(CountedProblem{*queens, count}, rng, budget);
            QCOMPARE(std::exchange(count, 0), budget);
            simulatedAnnealing(CountedProblem{*queens, count}, 1, rng, budget);
            QCOMPARE(count, budget);
        }
    }

    void aComparisonAveragesTheRunsThatTheInspectorShows()
    {
        const Words options{"generations=9"};
        const lab::Comparison result = lab::compare(
            {"queens", options, {"hill_climbing", "annealing", "population=7"}, 30, 5});
        QCOMPARE(result.checkpoints.back(), 120);
        std::array<double, 3> sums{};
        for (Seed seed = 5; seed < 35; ++seed) {
            const auto trace = lab::run("queens", options, seed);
            sums[0] += trace->statistics().back().best;
            sums[1] += trace->baselines[0].best.back();
            sums[2] += trace->baselines[1].best.back();
        }
        for (std::size_t setting = 0; setting < sums.size(); ++setting)
            QCOMPARE(result.settings[setting].best.back().value, sums.at(setting) / 30);
        QCOMPARE(result.settings[3].title.english(), "Population: 7");
        QCOMPARE(readCsv(result.toCsv(), "").size(), 1 + 4 * result.checkpoints.size());
        QCOMPARE(lab::compare(result.experiment, {.threads = 3}).toJson().dump(),
                 result.toJson().dump());
    }

    void crossoverWinsOnTrapsOver200Seeds()
    {
        const lab::Comparison result = lab::compare(lab::crossoverExperiment());
        QCOMPARE(result.experiment.runs, 200);
        const lab::Comparison::Setting& with = result.settings[0];
        QCOMPARE(result.settings[1].title.english(), "No crossover");
        for (const lab::Comparison::Setting& other : std::span(result.settings).subspan(1)) {
            QVERIFY(with.solved.back().low > other.solved.back().high);
            QVERIFY(with.best.back().low > other.best.back().high);
        }
        VERIFY_CONTAINS(asQString(result.verdict()), "Clearly less often: No crossover");
    }

    void aComparisonCanBeCancelled()
    {
        std::stop_source stop;
        int finished = 0;
        const Job job{.stop = stop.get_token(), .progress = [&](std::uint64_t) {
                          if (++finished == 3)
                              stop.request_stop();
                      }};
        QVERIFY_THROWS_EXCEPTION(Cancelled, lab::compare(lab::crossoverExperiment(), job));
        QCOMPARE(finished, 3);
    }

    void theCsvOfAFinishedRunEndsWithItsFitnessCurve()
    {
        const auto trace = lab::run("queens", {"start=24748552 32752411", "generations=4"}, 1);
        const std::vector<CsvRow> rows = readCsv(toCsv(*trace, std::nullopt, false), "");
        QCOMPARE(rows.size(), 1U + 2 + 1 + 5);
        QCOMPARE(rows[3].cells[0], "Generation");
        QCOMPARE(Words(rows[4].cells.begin(), rows[4].cells.begin() + 4),
                 (Words{"0", "24", "23.50", "1.00"}));
        QCOMPARE(tableOf(*trace, 3, false).rows.size(), 2U);
        QCOMPARE(tableOf(*trace, std::nullopt, true).rows.size(), 2U);
    }
};

QTEST_GUILESS_MAIN(LabTest)
#include "lab_test.moc"
