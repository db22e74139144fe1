#include "ai/teaching/exercises/kinds.h"
#include "ai/trace/population/population_trace.h"

#include <nlohmann/json.hpp>

#include <bit>

namespace glasstable {
namespace {

constexpr int populationSize = 4;
constexpr int maxPopulation = 6;
constexpr int maxGenes = 8;
constexpr std::string_view geneLetters = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ";

std::string spell(const Genome& genes)
{
    std::string letters;
    for (const Gene gene : genes)
        letters += geneLetters[gene];
    return letters;
}

Genome parseGenome(const std::string& letters)
{
    if (letters.empty() || std::ssize(letters) > maxGenes
        || letters.find_first_not_of(geneLetters) != std::string::npos)
        throw InputError(
            Text("A chromosome must consist of 1 to %1 digits or capital letters.").arg(maxGenes));
    Genome genes;
    for (const char letter : letters)
        genes.append(static_cast<Gene>(geneLetters.find(letter)));
    return genes;
}

int binaryValue(const Genome& genes)
{
    int value = 0;
    for (const Gene gene : genes)
        value = 2 * value + gene;
    return value;
}

/// Makes a problem by drawing one generation's spins, cuts and mutation. `alleles` lists the values
/// that a gene may mutate to, and must have at least two.
Json drawProblem(const Population& population, const std::vector<Gene>& alleles, Crossover kind,
                 Rng& rng)
{
    const std::size_t length = population.front().genes.size();
    Json problem;
    std::vector<Genome> parents;
    for (const Individual& individual : population) {
        const Pick pick = spinWheel(rouletteWeights(population), rng);
        problem["chromosomes"].push_back(spell(individual.genes));
        problem["fitness"].push_back(individual.fitness);
        problem["spins"].push_back(pick.draws[0]);
        parents.push_back(population[pick.index].genes);
    }
    for (std::size_t pair = 0; pair < parents.size(); pair += 2) {
        const GeneMask genes = drawExchange(kind, length, rng);
        exchange(parents[pair], parents[pair + 1], genes);
        const int cut = std::countr_zero(genes);
        problem["cuts"].push_back(kind == Crossover::OnePoint
                                      ? Json(cut)
                                      : Json::array({cut, cut + std::popcount(genes)}));
    }
    const std::size_t child = rng.below(parents.size());
    const std::size_t gene = rng.below(length);
    std::vector<Gene> others = alleles;
    std::erase(others, parents[child][gene]);
    problem["mutation"] = {{"child", child + 1},
                           {"gene", gene + 1},
                           {"to", std::string(1, geneLetters[others[rng.below(others.size())]])}};
    return problem;
}

/// Makes a problem from the first rows of a real population, with a letter for each gene value.
Json geneticFromTrace(const Trace& trace, const Setup& setup)
{
    const auto& run = dynamic_cast<const PopulationTrace&>(trace);
    std::vector<Gene> seenGenes;
    Population population(populationSize);
    for (int row = 0; row < populationSize; ++row) {
        for (const Gene gene : run.chromosomeAt({0, row}).genes) {
            if (std::ssize(population[row].genes) == maxGenes)
                break;
            if (std::ranges::count(seenGenes, gene) == 0)
                seenGenes.push_back(gene);
            population[row].genes.append(
                static_cast<Gene>((10 + (std::ranges::find(seenGenes, gene) - seenGenes.begin()))
                                  % geneLetters.size()));
        }
        population[row].fitness = run[{0, row}].fitness;
    }
    if (population.front().genes.size() < 2 || seenGenes.size() < 2)
        throw InputError(Text("The chromosomes in this position are too short or too similar for a "
                              "crossover exercise. Try another position."));
    const std::vector<int> weights = rouletteWeights(population);
    for (int row = 0; row < populationSize; ++row)
        population[row].fitness = weights[row];
    Rng rng(setup.seed);
    return drawProblem(population, {10, 11}, Crossover::OnePoint, rng);
}

/// Two parents exchange their genes after the cut `from`, up to the cut `to`.
struct CutPoints {
    std::size_t from = 0;
    std::size_t to = 0;
};

/// A problem, and what the genetic operators make of it.
struct WorkedGeneration {
    Population population = {};
    /// Otherwise the student reads each chromosome as a binary number.
    bool givesFitness = true;
    std::vector<int> weights = {};
    std::vector<int> spins = {};
    std::vector<CutPoints> cuts = {};
    /// The row of each parent.
    std::vector<std::size_t> parents = {};

    std::size_t length() const { return population.front().genes.size(); }

    Genome childOf(std::size_t child, std::size_t ownRow, std::size_t matesRow) const
    {
        Genome own = population[ownRow].genes;
        Genome mate = population[matesRow].genes;
        exchange(own, mate, genesBetween(cuts[child / 2].from, cuts[child / 2].to));
        return own;
    }

    Genome child(std::size_t index) const
    {
        return childOf(index, parents[index], parents[index ^ 1U]);
    }
};

Population readPopulation(const JsonField& problem)
{
    const std::vector<JsonField> items = itemsBetween(problem["chromosomes"], 2, maxPopulation);
    if (items.size() % 2 != 0)
        problem["chromosomes"].refuse(Text("The number of chromosomes must be even."));
    Population population;
    for (const JsonField& item : items) {
        Individual individual{item.parseWith(parseGenome)};
        if (const auto given = problem.find("fitness"))
            individual.fitness = static_cast<int>(
                given->items(items.size())[population.size()].toInteger(0, 1'000'000));
        else if (std::ranges::max(individual.genes) <= 1)
            individual.fitness = binaryValue(individual.genes);
        else
            item.refuse(Text("A chromosome with no given fitness must be a binary number."));
        population.push_back(individual);
        if (individual.genes.size() != population.front().genes.size())
            item.refuse(Text("All chromosomes must have the same length."));
    }
    return population;
}

WorkedGeneration workGeneration(const JsonField& problem)
{
    problem.allowOnly({"chromosomes", "fitness", "spins", "cuts", "mutation"});
    WorkedGeneration worked{readPopulation(problem), problem.find("fitness").has_value()};
    worked.weights = rouletteWeights(worked.population);
    const int total = std::accumulate(worked.weights.begin(), worked.weights.end(), 0);
    for (const JsonField& item : problem["spins"].items(worked.population.size())) {
        worked.spins.push_back(static_cast<int>(item.toInteger(1, total)));
        worked.parents.push_back(wheelAt(worked.weights, worked.spins.back()));
    }
    const auto cutAfter = [&](const JsonField& field, std::size_t earlier) {
        return static_cast<std::size_t>(
            field.toInteger(static_cast<std::int64_t>(earlier) + 1,
                            static_cast<std::int64_t>(worked.length()) - 1));
    };
    for (const JsonField& item : problem["cuts"].items(worked.population.size() / 2)) {
        const std::size_t from = cutAfter(item.isList() ? item.items(2)[0] : item, 0);
        worked.cuts.push_back(
            {from, item.isList() ? cutAfter(item.items(2)[1], from) : worked.length()});
    }
    return worked;
}

Sheet askWheel(const WorkedGeneration& worked, Exercise& exercise)
{
    Sheet wheel{Text("Roulette wheel"),
                {Text("Row"), Text("Chromosome"), Text("Fitness"), Text("Running total")}};
    int total = 0;
    for (std::size_t row = 0; row < worked.population.size(); ++row) {
        const int weight = worked.weights[row];
        const std::string genes = spell(worked.population[row].genes);
        const auto sum = [row, weight,
                          isGiven = worked.givesFitness](const EarlierAnswers& earlier) {
            return (row == 0 ? 0 : earlier.number(idAt("total", row - 1)))
                   + (isGiven ? weight : earlier.number(idAt("fitness", row)));
        };
        wheel.rows.push_back(
            {{Text("%1").arg(row + 1)},
             {.genes = genes},
             worked.givesFitness
                 ? numberCell(weight)
                 : exercise.ask(
                     {.id = idAt("fitness", row),
                      .label = Text("the fitness of row %1").arg(row + 1),
                      .key = std::to_string(weight),
                      .reason = Text("The binary number %1 is %2.").arg(genes).arg(weight),
                      .topic = Text("a chromosome's fitness")}),
             exercise.ask(
                 {.id = idAt("total", row),
                  .label = Text("the running total of row %1").arg(row + 1),
                  .key = std::to_string(total + weight),
                  .reason = Text("%1 + %2 = %3.").arg(total).arg(weight).arg(total + weight),
                  .topic = Text("a running total"),
                  .follow = followNumber(sum)})});
        total += weight;
    }
    return wheel;
}

Sheet askSelection(const WorkedGeneration& worked, Exercise& exercise)
{
    Sheet picks{Text("Selection"), {Text("Parent"), Text("Spin"), Text("Row picked")}};
    const std::size_t size = worked.population.size();
    for (std::size_t parent = 0; parent < size; ++parent) {
        const int spin = worked.spins[parent];
        // A spin beyond the student's last total can only be given to the last row.
        const auto rowPicked = [spin, size](const EarlierAnswers& earlier) {
            std::size_t row = 0;
            while (row + 1 < size && earlier.number(idAt("total", row)) < spin)
                ++row;
            return static_cast<double>(row + 1);
        };
        picks.rows.push_back(
            {{Text("%1").arg(parent + 1)},
             numberCell(spin),
             exercise.ask(
                 {.id = idAt("parent", parent),
                  .label = Text("the row picked as parent %1").arg(parent + 1),
                  .step = 2,
                  .key = std::to_string(worked.parents[parent] + 1),
                  .reason = Text("Row %1 is the first row whose running total is at least %2.")
                                .arg(worked.parents[parent] + 1)
                                .arg(spin),
                  .topic = Text("the row that a spin picks"),
                  .weight = easyToGuess,
                  .follow = followNumber(rowPicked)})});
    }
    return picks;
}

Sheet askCrossover(const std::shared_ptr<const WorkedGeneration>& worked, Exercise& exercise)
{
    Sheet crossed{Text("Crossover"),
                  {Text("Child"), Text("Cut after gene"), Text("Child's genes")}};
    const std::size_t size = worked->population.size();
    for (std::size_t child = 0; child < size; ++child) {
        const std::size_t mate = child ^ 1U;
        const auto follow = [=](const EarlierAnswers& earlier) -> std::vector<std::string> {
            const auto ownRow = earlier.place(idAt("parent", child), size);
            const auto matesRow = earlier.place(idAt("parent", mate), size);
            if (!ownRow || !matesRow)
                return {};
            return {spell(worked->childOf(child, *ownRow, *matesRow))};
        };
        const CutPoints cut = worked->cuts[child / 2];
        const std::string genes = spell(worked->child(child));
        crossed.rows.push_back(
            {{Text("%1").arg(child + 1)},
             {cut.to == worked->length() ? Text("%1").arg(cut.from)
                                         : Text("%1 and %2").arg(cut.from).arg(cut.to)},
             exercise.ask(
                 {.id = idAt("child", child),
                  .label = Text("child %1").arg(child + 1),
                  .step = 3,
                  .type = Blank::Type::Word,
                  .key = genes,
                  .reason = Text("The child copies parent %1, %2, but after gene %5 it takes %3 "
                                 "from parent %4.")
                                .arg(child + 1)
                                .arg(spell(worked->population[worked->parents[child]].genes))
                                .arg(genes.substr(cut.from, cut.to - cut.from))
                                .arg(mate + 1)
                                .arg(cut.from),
                  .topic = Text("a child of a crossover"),
                  .follow = follow})});
    }
    return crossed;
}

Sheet askMutation(const JsonField& mutation, const WorkedGeneration& worked, Exercise& exercise)
{
    const auto child =
        static_cast<std::size_t>(mutation["child"].toInteger(1, std::ssize(worked.parents)) - 1);
    const std::string before = spell(worked.child(child));
    const auto gene =
        static_cast<std::size_t>(mutation["gene"].toInteger(1, std::ssize(before)) - 1);
    const char letter = spell(mutation["to"].parseWith(parseGenome)).front();
    const auto mutated = [gene, letter](std::string genes) {
        if (gene < genes.size())
            genes[gene] = letter;
        return genes;
    };
    const auto follow = [mutated, child](const EarlierAnswers& earlier) {
        return std::vector{mutated(earlier.word(idAt("child", child)))};
    };
    return {Text("Mutation"),
            {Text("Child"), Text("Gene"), Text("Becomes"), Text("Child's genes")},
            {{{Text("%1").arg(child + 1)},
              {Text("%1").arg(gene + 1)},
              {.genes = std::string(1, letter)},
              exercise.ask({.id = "mutant",
                            .label = Text("the mutated child"),
                            .step = 4,
                            .type = Blank::Type::Word,
                            .key = mutated(before),
                            .reason = Text("Start from the child %1, and change only gene %2.")
                                          .arg(before)
                                          .arg(gene + 1),
                            .topic = Text("the mutated child"),
                            .follow = follow})}}};
}

Exercise buildGenetic(const JsonField& problem, const Catalog& /*catalog*/)
{
    const auto worked = std::make_shared<const WorkedGeneration>(workGeneration(problem));
    const bool hasTwoCuts = std::ranges::any_of(
        worked->cuts, [&](const CutPoints& cut) { return cut.to < worked->length(); });
    Exercise exercise;
    exercise.statement = Text::lines(
        {Text("Work through one generation of a genetic algorithm. The random numbers are given."),
         worked->givesFitness
             ? Text()
             : Text("A chromosome's fitness is its value as a binary number: 0101 is 5."),
         Text("Add up the fitness row by row. Each spin of the wheel picks the first row whose "
              "running total is at least the number spun."),
         Text::sentences(
             {Text("Parents 1 and 2 form a pair, 3 and 4 the next, and so on. Each child copies "
                   "the parent with its own number up to the cut, and the other parent after the "
                   "cut."),
              hasTwoCuts ? Text("After a second cut, it copies its own parent again.") : Text(),
              Text("Gene 1 is the leftmost.")})});
    exercise.sheets = {askWheel(*worked, exercise), askSelection(*worked, exercise),
                       askCrossover(worked, exercise),
                       askMutation(problem["mutation"], *worked, exercise)};
    return exercise;
}

/// Generates distinct chromosomes of bits, such that crossover makes every child a new one.
Json generateGenetic(const Catalog& /*catalog*/, Seed seed, Difficulty level)
{
    const bool isHard = level == Difficulty::Hard;
    for (Rng rng(seed);;) {
        Population population(isHard ? maxPopulation : populationSize);
        for (Individual& individual : population) {
            while (std::ssize(individual.genes) < (isHard ? maxGenes : 6))
                individual.genes.append(static_cast<Gene>(rng.below(2)));
            individual.fitness =
                level == Difficulty::Easy ? drawBetween(rng, 5, 30) : binaryValue(individual.genes);
        }
        Json problem = drawProblem(population, {0, 1},
                                   isHard ? Crossover::TwoPoint : Crossover::OnePoint, rng);
        if (level != Difficulty::Easy)
            problem.erase("fitness");
        const WorkedGeneration worked = workGeneration(JsonField(problem));
        bool isGood = countDifferent(population) == std::ssize(population);
        for (std::size_t row = 0; row < population.size(); ++row)
            isGood =
                isGood && population[row].fitness > 0 && !isCopy(population, worked.child(row));
        if (isGood)
            return problem;
    }
}

} // namespace

ExerciseKind geneticKind()
{
    return {
        "genetic",    Text("One generation"), Text("Carry out selection, crossover and mutation."),
        "population", generateGenetic,        geneticFromTrace,
        buildGenetic};
}

} // namespace glasstable
