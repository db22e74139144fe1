#include "ai/trace/population/population_trace.h"
#include "ai/trace/trace_reader.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <limits>

namespace glasstable {
namespace {

using Read = TraceReader;
using Row = PopulationTrace::Row;
using Snapshot = PopulationTrace::Snapshot;

constexpr std::size_t maxAlleles = std::numeric_limits<Gene>::max();
constexpr std::size_t maxFamilies = 8;
constexpr std::size_t maxTerms = 6;
constexpr std::size_t maxRows = 200;
constexpr std::size_t maxSteps = 2000;

void readAlleles(const JsonField& object, const TraceReader& read, PopulationTrace& trace)
{
    std::vector<int> members;
    for (const JsonField& item : Read::list(object, "alleles", 1, maxAlleles)) {
        const Text name = Read::text(item, "family", Text("Move"));
        const auto family = std::ranges::find(trace.families, name.english(),
                                              [](const auto& each) { return each.name.english(); })
                            - trace.families.begin();
        if (family == maxFamilies)
            item.refuse(Text("There may be at most %1 families.").arg(maxFamilies));
        if (family == std::ssize(trace.families)) {
            trace.families.push_back({name, initialOf(name)});
            members.push_back(0);
        }
        trace.alleles[static_cast<Gene>(Read::index(item["gene"], maxAlleles))] = {
            read.moveOrName(item["move"]), static_cast<int>(family), ++members[family]};
    }
}

PopulationTrace::Chromosome readChromosome(const JsonField& field, const TraceReader& read,
                                           const PopulationTrace& trace)
{
    PopulationTrace::Chromosome chromosome;
    const std::size_t length = trace.columns.size();
    for (const JsonField& item : Read::list(field, "genes", length, length)) {
        chromosome.genes.append(static_cast<Gene>(Read::index(item, maxAlleles)));
        if (!trace.alleles.contains(chromosome.genes.back()))
            item.refuse(Text("This gene is not listed in \"alleles\". Add an entry for it there."));
    }
    for (const JsonField& term : Read::list(field, "terms", trace.terms.size(), trace.terms.size()))
        chromosome.terms.push_back(Read::number(term));
    if (!trace.chosen.notation.empty())
        chromosome.move = read.move(field["move"]).notation;
    return chromosome;
}

GeneMask readGenes(const JsonField& row, const char* key, std::size_t length)
{
    GeneMask mask = 0;
    for (const JsonField& gene : Read::list(row, key, 0, length))
        mask |= 1U << static_cast<unsigned>(Read::index(gene, length));
    return mask;
}

/// Reads a row of the trace's last snapshot.
Row readRow(const JsonField& field, const PopulationTrace& trace)
{
    const Snapshot& snapshot = trace.snapshots.back();
    const bool hasPast = snapshot.generation > 0;
    const auto rowAt = [&](const char* key) {
        const auto row = field.find(key);
        if (row && !hasPast)
            row->refuse(Text("A row of the first step cannot have a parent."));
        return row ? Read::index(*row, trace.settings.population) : Origin::nobody;
    };
    Row row{Read::index(field["chromosome"], trace.chromosomes.size()),
            snapshot.knowsFitness() ? Read::number(field["fitness"]) : 0,
            {}};
    Origin& origin = row.origin;
    origin.isElite = field.find("elite").has_value();
    origin.parent = rowAt(origin.isElite ? "elite" : "parent");
    origin.mate = rowAt("mate");
    origin.changed = readGenes(field, "changed", trace.columns.size());
    origin.repaired = readGenes(field, "repaired", trace.columns.size());
    const bool isDrawn = snapshot.stage == Stage::Wheel || snapshot.stage == Stage::Selection;
    for (const JsonField& number : Read::list(field, "numbers", isDrawn ? 1 : 0, tournamentSize))
        origin.numbers.append(static_cast<int>(number.toInteger(0, Read::maxNumber)));
    return row;
}

void addSnapshot(const JsonField& field, PopulationTrace& trace)
{
    const Snapshot next{Read::number(field["generation"]),
                        Read::choice<Stage>(field["stage"], PopulationTrace::stageNames),
                        {}};
    const bool opens = next.stage == Stage::Start || next.stage == Stage::Rescore;
    bool follows = opens && next.generation == 0;
    if (!trace.snapshots.empty()) {
        const Snapshot& last = trace.snapshots.back();
        follows = !opens
                  && (next.generation == last.generation
                          ? last.generation > 0 && next.stage > last.stage
                          : next.generation == last.generation + 1 && last.knowsFitness());
    }
    if (!follows)
        field.refuse(Text("This step is out of order. Generation 0 must have only the step "
                          "\"start\". Each later generation must go through its stages in order, "
                          "and cannot end with \"crossover\" or \"mutation\"."));
    trace.snapshots.push_back(next);
    const auto size = static_cast<std::size_t>(trace.settings.population);
    for (const JsonField& row : Read::list(field, "rows", size, size))
        trace.snapshots.back().rows.push_back(readRow(row, trace));
}

/// Infers the settings from the steps. The program may state those that the steps do not show.
void readSettings(const JsonField& object, PopulationTrace& trace)
{
    const auto has = [&](Stage stage) {
        return std::ranges::count(trace.snapshots, stage, &Snapshot::stage) > 0;
    };
    GeneticSettings& settings = trace.settings;
    settings.generations = trace.snapshots.back().generation;
    settings.variety = has(Stage::Variety) ? settings.population : 0;
    settings.elites = 0;
    for (const Snapshot& snapshot : trace.snapshots) {
        const auto isElite = [](const Row& row) { return row.origin.isElite; };
        settings.elites = std::max(settings.elites,
                                   static_cast<int>(std::ranges::count_if(snapshot.rows, isElite)));
    }
    settings.mutationPercent = Read::count(object, "mutation_rate", -1);
    settings.selection = has(Stage::Wheel) ? Selection::Roulette : Selection::Tournament;
    if (const auto field = object.find("selection"))
        settings.selection = Read::choice<Selection>(*field, PopulationTrace::selectionNames);
    if (const auto field = object.find("crossover"))
        settings.crossover = Read::choice<Crossover>(*field, PopulationTrace::crossoverNames);
}

} // namespace

std::shared_ptr<PopulationTrace> PopulationTrace::fromJson(const JsonField& object,
                                                           const TraceReader& read)
{
    auto trace = std::make_shared<PopulationTrace>();
    trace->situation = Read::text(object, "situation");
    trace->encoding = Read::text(object, "encoding");
    if (!Read::text(object, "move").isEmpty())
        trace->chosen = read.move(object["move"]);
    if (const auto best = object.find("exact_best"))
        trace->exactBest = Read::number(*best);
    for (const JsonField& item : Read::list(object, "shelves", 0, 3)) {
        PopulationTrace::Shelf shelf{Read::text(item["title"]), {}};
        for (const JsonField& move : Read::list(item, "moves", 0, maxAlleles))
            shelf.moves.push_back(read.move(move));
        if (!Read::flag(item, "used", true))
            shelf.leftOut = Text("The program left that move out of its chromosomes.");
        trace->shelves.push_back(std::move(shelf));
    }
    for (const JsonField& column : Read::list(object, "columns", 1, maxGenomeLength))
        trace->columns.push_back(read.moveOrName(column));
    for (const JsonField& term : Read::list(object, "terms", 1, maxTerms))
        trace->terms.push_back({Read::text(term), Text("as the program counts it.")});
    readAlleles(object, read, *trace);
    for (const JsonField& item : Read::list(object, "chromosomes", 1, maxRows * maxSteps))
        trace->chromosomes.push_back(readChromosome(item, read, *trace));

    const std::vector<JsonField> steps = Read::list(object, "steps", 1, maxSteps);
    trace->settings.population =
        static_cast<int>(Read::list(steps.front(), "rows", 1, maxRows).size());
    for (const JsonField& step : steps)
        addSnapshot(step, *trace);
    if (!trace->snapshots.back().knowsFitness())
        steps.back().refuse(Text("The last step must give each row's fitness, so it cannot be "
                                 "\"crossover\" or \"mutation\"."));
    readSettings(object, *trace);
    return trace;
}

} // namespace glasstable
