#include "ai/trace/population/population_trace.h"

#include "ai/trace/population/population_narrator.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <cassert>
#include <limits>
#include <span>

namespace glasstable {
namespace {

Json genesJson(GeneMask mask)
{
    Json genes = Json::array();
    for (std::size_t gene = 0; gene < maxGenomeLength; ++gene) {
        if (hasGene(mask, gene))
            genes.push_back(gene);
    }
    return genes;
}

Json rowJson(const PopulationTrace::Row& row, bool knowsFitness)
{
    const Origin& origin = row.origin;
    Json object{{"chromosome", row.chromosome}};
    if (knowsFitness)
        object["fitness"] = row.fitness;
    if (origin.parent != Origin::nobody)
        object[origin.isElite ? "elite" : "parent"] = origin.parent;
    if (origin.mate != Origin::nobody)
        object["mate"] = origin.mate;
    if (origin.changed != 0)
        object["changed"] = genesJson(origin.changed);
    if (origin.repaired != 0)
        object["repaired"] = genesJson(origin.repaired);
    for (const int number : origin.numbers)
        object["numbers"].push_back(number);
    return object;
}

Json snapshotJson(const PopulationTrace::Snapshot& snapshot)
{
    Json rows = Json::array();
    for (const PopulationTrace::Row& row : snapshot.rows)
        rows.push_back(rowJson(row, snapshot.knowsFitness()));
    return {{"generation", snapshot.generation},
            {"stage", PopulationTrace::stageNames.at(static_cast<std::size_t>(snapshot.stage))},
            {"rows", std::move(rows)}};
}

Json shelfJson(const PopulationTrace::Shelf& shelf)
{
    Json moves = Json::array();
    for (const MoveName& move : shelf.moves)
        moves.push_back(move.notation);
    return {{"title", shelf.title.english()}, {"moves", moves}, {"used", shelf.leftOut.isEmpty()}};
}

} // namespace

std::set<int> PopulationTrace::familiesPresent(int snapshot) const
{
    std::vector<bool> isSeen(chromosomes.size());
    std::set<int> present;
    for (const Snapshot& each : std::span(snapshots).first(snapshot + 1)) {
        for (const Row& row : each.rows) {
            if (isSeen[row.chromosome])
                continue;
            isSeen[row.chromosome] = true;
            for (const Gene gene : chromosomes[row.chromosome].genes)
                present.insert(alleles.at(gene).family);
        }
    }
    return present;
}

int PopulationTrace::endOf(int generation) const
{
    const auto next = std::ranges::upper_bound(snapshots, generation, {}, &Snapshot::generation);
    return static_cast<int>(next - snapshots.begin()) - 1;
}

PopulationTrace::Place PopulationTrace::fittestIn(int snapshot) const
{
    assert(snapshot >= 0 && snapshot < std::ssize(snapshots) && !snapshots[snapshot].rows.empty());
    const std::vector<Row>& rows = snapshots[snapshot].rows;
    return {snapshot,
            static_cast<int>(std::ranges::max_element(rows, {}, &Row::fitness) - rows.begin())};
}

std::vector<PopulationTrace::Place> PopulationTrace::parentsOf(Place place) const
{
    const Origin& origin = (*this)[place].origin;
    const int before =
        origin.isElite ? endOf(snapshots[place.snapshot].generation - 1) : place.snapshot - 1;
    std::vector<Place> parents;
    for (const int row : {origin.parent, origin.mate}) {
        if (row != Origin::nobody)
            parents.push_back({before, row});
    }
    return parents;
}

PopulationTrace::Place PopulationTrace::birthOf(Place place) const
{
    for (const Place parent : parentsOf(place)) {
        if ((*this)[parent].chromosome == (*this)[place].chromosome)
            return birthOf(parent);
    }
    return place;
}

std::set<int> PopulationTrace::ancestorsOf(Place place, int snapshot) const
{
    std::vector<std::set<int>> rows(snapshots.size());
    rows[place.snapshot] = {place.row};
    for (int later = place.snapshot; later > snapshot; --later) {
        for (const int row : rows[later]) {
            for (const Place parent : parentsOf({later, row}))
                rows[parent.snapshot].insert(parent.row);
        }
    }
    return rows[snapshot];
}

std::optional<int> PopulationTrace::nextRecordAfter(int snapshot) const
{
    int record = (*this)[fittestIn(0)].fitness;
    for (int each = 0; each < std::ssize(snapshots); ++each) {
        const int best = snapshots[each].knowsFitness() ? (*this)[fittestIn(each)].fitness : record;
        if (best > record && each > snapshot)
            return each;
        record = std::max(record, best);
    }
    return std::nullopt;
}

std::optional<PopulationTrace::Place> PopulationTrace::bestWith(std::string_view move) const
{
    const auto isMove = [&](Gene gene) { return alleles.at(gene).move.notation == move; };
    std::optional<Place> best;
    // A tie goes to the later row, because the move is taken from the last generation.
    std::pair bestMerit(false, std::numeric_limits<int>::min());
    for (int snapshot = 0; snapshot < std::ssize(snapshots); ++snapshot) {
        const std::vector<Row>& rows = snapshots[snapshot].rows;
        for (int row = 0; snapshots[snapshot].knowsFitness() && row < std::ssize(rows); ++row) {
            const Chromosome& chromosome = chromosomes[rows[row].chromosome];
            const std::pair merit(chromosome.move == move, rows[row].fitness);
            if (merit >= bestMerit
                && (merit.first || std::ranges::any_of(chromosome.genes, isMove))) {
                best = {snapshot, row};
                bestMerit = merit;
            }
        }
    }
    return best;
}

std::vector<PopulationTrace::Statistics> PopulationTrace::statistics() const
{
    std::vector<Statistics> all;
    for (int generation = 0; generation <= snapshots.back().generation; ++generation) {
        const std::vector<Row>& rows = snapshots[endOf(generation)].rows;
        std::set<int> distinct;
        double sum = 0;
        for (const Row& row : rows) {
            distinct.insert(row.chromosome);
            sum += row.fitness;
        }
        const auto size = static_cast<double>(rows.size());
        all.push_back({(*this)[fittestIn(endOf(generation))].fitness, sum / size,
                       static_cast<double>(distinct.size()) / size});
    }
    return all;
}

Text PopulationTrace::summary() const
{
    return PopulationNarrator(*this).progress();
}

Text PopulationTrace::whyNot(std::string_view move) const
{
    return PopulationNarrator(*this).whyNot(move);
}

std::optional<Difference> PopulationTrace::differenceFrom(const PopulationTrace& reference) const
{
    const auto factsOf = [](const PopulationTrace& run, Place place) {
        std::vector<std::string> facts{
            run.snapshots[place.snapshot].knowsFitness() ? std::to_string(run[place].fitness) : ""};
        for (const Gene gene : run.chromosomeAt(place).genes)
            facts.push_back(run.alleles.at(gene).move.notation);
        return facts;
    };
    const auto steps = static_cast<int>(std::min(snapshots.size(), reference.snapshots.size()));
    const int rows = std::min(settings.population, reference.settings.population);
    for (int step = 0; step < steps; ++step) {
        for (int row = 0; row < rows; ++row) {
            if (factsOf(*this, {step, row}) == factsOf(reference, {step, row}))
                continue;
            Difference found;
            found.explanation = Text::lines(
                {Text("The traces first differ in row %1 of %2.")
                     .arg(row + 1)
                     .arg(PopulationNarrator(*this).heading(step)),
                 Text("The agent: %1").arg(PopulationNarrator(*this).row({step, row})),
                 Text("The reference: %1").arg(PopulationNarrator(reference).row({step, row}))});
            found.places[0].step = found.places[1].step = step;
            return found;
        }
    }
    if (snapshots.size() == reference.snapshots.size()
        && settings.population == reference.settings.population)
        return std::nullopt;
    Difference found{.explanation = Text("The traces agree where they overlap, but one run has "
                                         "more steps or a larger population.")};
    found.places[0].step = found.places[1].step = steps - 1;
    return found;
}

void PopulationTrace::addTo(Digest& digest) const
{
    digest.add(kind());
    for (const Chromosome& chromosome : chromosomes) {
        for (const Gene gene : chromosome.genes)
            digest.add(gene);
    }
    for (const Snapshot& snapshot : snapshots) {
        for (const Row& row : snapshot.rows) {
            digest.add(row.chromosome);
            digest.add(row.fitness);
        }
    }
}

void PopulationTrace::writeFacts(Json& object) const
{
    object["situation"] = situation.english();
    object["encoding"] = encoding.english();
    object["selection"] = selectionNames.at(static_cast<std::size_t>(settings.selection));
    object["crossover"] = crossoverNames.at(static_cast<std::size_t>(settings.crossover));
    if (settings.mutationPercent >= 0)
        object["mutation_rate"] = settings.mutationPercent;
    object["shelves"] = Json::array();
    for (const Shelf& shelf : shelves)
        object["shelves"].push_back(shelfJson(shelf));
    for (const MoveName& column : columns)
        object["columns"].push_back(column.label);
    for (const auto& [gene, allele] : alleles) {
        object["alleles"].push_back({{"gene", gene},
                                     {"move", allele.move.notation},
                                     {"family", families[allele.family].name.english()}});
    }
    for (const Term& term : terms)
        object["terms"].push_back(term.title.english());
    for (const Chromosome& each : chromosomes) {
        object["chromosomes"].push_back(
            {{"genes", std::vector<Gene>(each.genes.begin(), each.genes.end())},
             {"terms", each.terms},
             {"move", each.move}});
    }
    for (const Snapshot& snapshot : snapshots)
        object["steps"].push_back(snapshotJson(snapshot));
    for (const auto& [best, mean, diversity] : statistics())
        object["curve"].push_back({{"best", best}, {"mean", mean}, {"diversity", diversity}});
    for (const Baseline& baseline : baselines)
        object["baselines"][baseline.name] = baseline.best;
    object["exact_best"] = exactBest ? Json(*exactBest) : Json();
    object["move"] = chosen.notation;
}

} // namespace glasstable
