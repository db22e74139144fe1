#include "ai/trace/population/population_narrator.h"

#include <algorithm>
#include <bit>
#include <set>

namespace glasstable {
namespace {

using Row = PopulationTrace::Row;

/// Lists the rows of a tournament, as in "2, 5, 9".
Text rowList(const Origin& origin)
{
    std::vector<Text> rows;
    for (const int row : origin.numbers)
        rows.push_back(Text("%1").arg(row + 1));
    return Text::list(rows);
}

int genesIn(GeneMask mask)
{
    return std::popcount(mask);
}

/// Whether an elite has changed, or the best fitness has fallen. Only another program's run can
/// have this bug.
bool losesElite(const PopulationTrace& trace, int snapshot)
{
    const int earlier = trace.endOf(trace.snapshots[snapshot].generation - 1);
    const auto hasChanged = [&](const Row& row) {
        if (!row.origin.isElite)
            return false;
        const Row& old = trace.snapshots[earlier].rows[row.origin.parent];
        return !std::ranges::equal(trace.chromosomes[row.chromosome].genes,
                                   trace.chromosomes[old.chromosome].genes);
    };
    return trace[trace.fittestIn(snapshot)].fitness < trace[trace.fittestIn(earlier)].fitness
           || std::ranges::any_of(trace.snapshots[snapshot].rows, hasChanged);
}

} // namespace

Text PopulationNarrator::stageTitle(Stage stage)
{
    return std::array{Text("Start"),     Text("Wheel"),    Text("Selection"),
                      Text("Crossover"), Text("Mutation"), Text("Fitness"),
                      Text("Elitism"),   Text("Variety"),  Text("New evidence")}
        .at(static_cast<std::size_t>(stage));
}

Text PopulationNarrator::progress() const
{
    const int first = m_trace[m_trace.fittestIn(0)].fitness;
    const int last = m_trace[m_trace.winner()].fitness;
    const bool isFlat = std::ranges::all_of(m_trace.chromosomes, [&](const auto& each) {
        return each.terms == m_trace.chromosomes.front().terms;
    });
    if (isFlat)
        return Text("Every chromosome scores %1, so evolution has nothing to work on.").arg(last);
    if (first == last)
        return Text("The best fitness was %1 at both the start and the end.").arg(last);
    return (last > first ? Text("The best fitness climbed from %1 to %2.")
                         : Text("The best fitness fell from %1 to %2."))
        .arg(first)
        .arg(last);
}

Text PopulationNarrator::heading(int snapshot) const
{
    const PopulationTrace::Snapshot& shown = m_trace.snapshots[snapshot];
    const bool keepsNoElites = shown.stage == Stage::Elitism && m_trace.settings.elites == 0;
    return Text("Generation %1: %2")
        .arg(shown.generation)
        .arg(keepsNoElites ? Text("New population") : stageTitle(shown.stage));
}

Text PopulationNarrator::step(int snapshot) const
{
    const GeneticSettings& settings = m_trace.settings;
    switch (m_trace.snapshots[snapshot].stage) {
    case Stage::Start:
        return Text::sentences(
            {(m_trace.isStartGiven ? Text("The run starts from the %1 chromosomes that were given.")
                                   : Text("%1 chromosomes are made at random."))
                 .arg(settings.population),
             m_trace.encoding});
    case Stage::Rescore:
        return Text::sentences({Text("The population is kept from the previous turn, and is scored "
                                     "again to take in the new evidence."),
                                m_trace.encoding});
    case Stage::Variety:
        return Text("A copy of an earlier row adds nothing, so it is mutated until it is unique, "
                    "if that is possible. The changed genes are outlined.");
    case Stage::Wheel:
        if (settings.selection == Selection::Roulette
            && std::ranges::min(m_trace.snapshots[snapshot].rows, {}, &Row::fitness).fitness < 0)
            return Text(
                "A slice of the roulette wheel cannot be negative, so every fitness is raised "
                "until the lowest is 1. The running total marks where each slice ends.");
        return settings.selection == Selection::Rank
                   ? Text("The least fit chromosome gets a slice of the wheel of size 1, the next "
                          "gets 2, and so on. The running total marks where each slice ends.")
                   : Text("Each chromosome gets a slice of the roulette wheel as large as its "
                          "fitness. The running total marks where each slice ends.");
    case Stage::Selection:
        return selection();
    case Stage::Crossover:
        return crossover(snapshot);
    case Stage::Mutation:
        return mutation(snapshot);
    case Stage::Fitness:
        return fitness();
    case Stage::Elitism:
        break;
    }
    if (settings.elites == 0)
        return Text("No elites are kept, so the best chromosome so far can be lost.");
    if (losesElite(m_trace, snapshot)) {
        return Text("The previous generation's fittest chromosome should survive unchanged, but in "
                    "this run it does not. The best fitness is now %1.")
            .arg(m_trace[m_trace.fittestIn(snapshot)].fitness);
    }
    return (settings.elites == 1
                ? Text("The previous generation's fittest chromosome (★) replaces the weakest "
                       "child, so the best fitness cannot fall. It is now %2.")
                : Text("The previous generation's %1 fittest chromosomes (★) replace the weakest "
                       "children, so the best fitness cannot fall. It is now %2."))
        .arg(std::min(settings.elites, settings.population))
        .arg(m_trace[m_trace.fittestIn(snapshot)].fitness);
}

Text PopulationNarrator::selection() const
{
    if (m_trace.settings.selection == Selection::Tournament) {
        return Text("For each row, %1 chromosomes are drawn at random, and the fittest of them "
                    "becomes a parent. A chromosome can win several times.")
            .arg(tournamentSize);
    }
    return Text("The wheel is spun once for each row. The parent is the first chromosome whose "
                "running total reaches the number spun. A chromosome can be picked several times.");
}

Text PopulationNarrator::crossover(int snapshot) const
{
    const std::vector<Row>& rows = m_trace.snapshots[snapshot].rows;
    const auto crossed = std::ranges::count_if(
        rows, [](const Row& row) { return row.origin.mate != Origin::nobody; });
    const bool wasRepaired =
        std::ranges::any_of(rows, [](const Row& row) { return row.origin.repaired != 0; });
    const std::array genes{Text("the genes after one cut"), Text("the genes between two cuts"),
                           Text("each gene on the toss of a coin")};
    return Text::sentences(
        {Text("Neighbouring rows form pairs, and %1 of the %2 pairs exchange %3. Genes from the "
              "second parent are underlined.")
             .arg(crossed / 2)
             .arg(rows.size() / 2)
             .arg(genes.at(static_cast<std::size_t>(m_trace.settings.crossover))),
         wasRepaired ? m_trace.repair : Text()});
}

Text PopulationNarrator::mutation(int snapshot) const
{
    int mutated = 0;
    bool wasRepaired = false;
    for (const Row& row : m_trace.snapshots[snapshot].rows) {
        mutated += genesIn(row.origin.changed);
        wasRepaired = wasRepaired || row.origin.repaired != 0;
    }
    if (m_trace.settings.mutationPercent < 0)
        return Text("Mutated genes: %1.").arg(mutated);
    return Text::sentences({Text("Each gene gets a new random value with a probability of %1. The "
                                 "mutated genes are outlined: %2 this time.")
                                .arg(Number::percent(m_trace.settings.mutationPercent / 100.0))
                                .arg(mutated),
                            wasRepaired ? m_trace.repair : Text()});
}

Text PopulationNarrator::fitness() const
{
    std::vector<Text> lines{Text("Fitness is the sum of these terms.")};
    for (const PopulationTrace::Term& term : m_trace.terms)
        lines.push_back(Text("%1: %2").arg(term.title).arg(term.meaning));
    return Text::sentences(lines);
}

Text PopulationNarrator::result() const
{
    const int best = m_trace[m_trace.winner()].fitness;
    Text comparison;
    if (m_trace.exactBest) {
        comparison = *m_trace.exactBest == best
                         ? Text("No chromosome can do better.")
                         : Text("The best possible fitness is %1.").arg(*m_trace.exactBest);
    }
    return Text::sentences({m_trace.situation,
                            Text("Row %1 is the fittest, with a fitness of %2.")
                                .arg(m_trace.winner().row + 1)
                                .arg(best),
                            comparison, m_trace.howChosen, baselines()});
}

Text PopulationNarrator::baselines() const
{
    std::vector<Text> results;
    results.reserve(m_trace.baselines.size());
    for (const PopulationTrace::Baseline& baseline : m_trace.baselines)
        results.push_back(Text("%1 reaches %2 with as many evaluations.")
                              .arg(baseline.title)
                              .arg(baseline.best.back()));
    return Text::sentences(results);
}

Text PopulationNarrator::row(Place place) const
{
    if (m_trace.backdrop) {
        const PopulationTrace::Chromosome& chromosome = m_trace.chromosomeAt(place);
        const bool isJudged = m_trace.snapshots[place.snapshot].knowsFitness();
        return Text::sentences({origin(place), Text("Its genes are %1.").arg(chromosome.move),
                                fitnessOf(place),
                                isJudged ? Text("%1.").arg(chromosome.picture.caption) : Text()});
    }
    std::vector<Text> parts;
    std::set<Gene> listed;
    for (const Gene gene : m_trace.chromosomeAt(place).genes) {
        const PopulationTrace::Allele& allele = m_trace.alleles.at(gene);
        if (m_trace.chosen.notation.empty())
            parts.push_back(
                Text("%1 as %2").arg(m_trace.columns[parts.size()].tag).arg(allele.move.phrase));
        else if (listed.insert(gene).second)
            parts.push_back(allele.move.phrase);
    }
    return Text::sentences(
        {origin(place), fitnessOf(place), Text("It contains %1.").arg(Text::list(parts))});
}

Text PopulationNarrator::fitnessOf(Place place) const
{
    if (!m_trace.snapshots[place.snapshot].knowsFitness())
        return {};
    std::vector<Text> terms;
    terms.reserve(m_trace.terms.size());
    for (std::size_t term = 0; term < m_trace.terms.size(); ++term)
        terms.push_back(Text("%1 %2")
                            .arg(m_trace.terms[term].title)
                            .arg(m_trace.chromosomeAt(place).terms[term]));
    return Text("Its fitness is %1 (%2).").arg(m_trace[place].fitness).arg(Text::list(terms));
}

Text PopulationNarrator::origin(Place place) const
{
    const Origin& from = m_trace[place].origin;
    const int parent = from.parent + 1;
    switch (m_trace.snapshots[place.snapshot].stage) {
    case Stage::Start:
        return m_trace.isStartGiven ? Text("This chromosome was given.")
                                    : Text("This chromosome was made at random.");
    case Stage::Rescore:
        return Text("This chromosome was kept from the previous turn.");
    case Stage::Variety:
        return from.changed == 0
                   ? Text("This chromosome is unchanged.")
                   : Text("This chromosome was a copy of another, so it was mutated.");
    case Stage::Wheel:
        return Text("This chromosome's slice of the wheel has size %1.").arg(from.numbers[0]);
    case Stage::Selection:
        if (m_trace.settings.selection == Selection::Tournament)
            return Text("Row %1 won the tournament of rows %2.").arg(parent).arg(rowList(from));
        return Text("The wheel stopped at %1, in the slice of row %2.")
            .arg(from.numbers[0])
            .arg(parent);
    case Stage::Crossover:
        if (from.mate == Origin::nobody)
            return Text("This chromosome was not crossed, so it is a copy of its parent.");
        return Text("This chromosome is a child of rows %1 and %2, with %3 genes from row %2.")
            .arg(parent)
            .arg(from.mate + 1)
            .arg(genesIn(from.changed));
    case Stage::Mutation:
        return Text("Mutated genes: %1.").arg(genesIn(from.changed));
    case Stage::Fitness:
    case Stage::Elitism:
        break;
    }
    return from.isElite ? Text("This chromosome is an elite: an unchanged copy of row %1 of the "
                               "previous generation.")
                              .arg(parent)
                        : Text("This chromosome was bred in this generation.");
}

Text PopulationNarrator::originLabel(Place place, bool hidesPick) const
{
    const Origin& from = m_trace[place].origin;
    const Stage stage = m_trace.snapshots[place.snapshot].stage;
    if (stage == Stage::Selection) {
        const bool isTournament = m_trace.settings.selection == Selection::Tournament;
        return (hidesPick ? Text("%1 → ?") : Text("%1 → #%2"))
            .arg(isTournament ? rowList(from) : Text("%1").arg(from.numbers[0]))
            .arg(from.parent + 1);
    }
    if (stage == Stage::Crossover) {
        return (from.mate == Origin::nobody ? Text("copy of #%1") : Text("#%1 × #%2"))
            .arg(from.parent + 1)
            .arg(from.mate + 1);
    }
    if (stage == Stage::Mutation && from.changed != 0)
        return Text("%1 mutated").arg(genesIn(from.changed));
    if (stage == Stage::Variety && from.changed != 0)
        return Text("was a copy");
    return from.isElite && !hidesPick ? Text("★ #%1").arg(from.parent + 1) : Text();
}

Text PopulationNarrator::whyNot(std::string_view move) const
{
    if (move == m_trace.chosen.notation)
        return Text::sentences({Text("That is the move that was chosen."), m_trace.howChosen});
    for (const PopulationTrace::Shelf& shelf : m_trace.shelves) {
        if (!shelf.leftOut.isEmpty()
            && std::ranges::count(shelf.moves, move, &MoveName::notation) > 0)
            return shelf.leftOut;
    }
    const auto isMove = [&](Gene gene) { return m_trace.alleles.at(gene).move.notation == move; };
    const Place winner = m_trace.winner();
    if (std::ranges::any_of(m_trace.chromosomeAt(winner).genes, isMove))
        return Text::sentences(
            {Text("The fittest chromosome contains that move too."), m_trace.howChosen});
    const auto rival = m_trace.bestWith(move);
    if (!rival)
        return Text::sentences(
            {Text("None of the chromosomes that were scored contained that move."),
             m_trace.howChosen});

    const int gap = m_trace[winner].fitness - m_trace[*rival].fitness;
    const Text verdict = gap > 0 ? Text("That is %1 less than the winner's.").arg(gap)
                                 : Text("The winner is no fitter, but the agent always plays from "
                                        "the first of the fittest rows in the final generation.");
    return Text::sentences({Text("The best chromosome for that move is row %1 of generation %2.")
                                .arg(rival->row + 1)
                                .arg(m_trace.snapshots[rival->snapshot].generation),
                            fitnessOf(*rival), verdict});
}

std::vector<Text> PopulationNarrator::pseudocode() const
{
    Text opening = m_trace.isStartGiven ? Text("population = the given chromosomes")
                                        : Text("population = random chromosomes");
    if (m_trace.snapshots.front().stage == Stage::Rescore)
        opening = Text("score the old population again");
    std::vector<Text> lines{opening,
                            Text("for each generation:"),
                            Text("  select parents, favouring the fit"),
                            Text("  cross some pairs, at random"),
                            Text("  mutate some genes, at random"),
                            Text("  score the children"),
                            Text("  elites replace the weakest")};
    if (m_trace.settings.variety > 0)
        lines.insert(lines.end(), Text("  mutate the copies"));
    Text ending = Text("play the fittest one's move");
    if (m_trace.chosen.notation.empty())
        ending = m_trace.backdrop ? Text("return the fittest")
                                  : Text("weight each guess by its fitness");
    lines.push_back(ending);
    return lines;
}

int PopulationNarrator::pseudocodeLine(Stage stage)
{
    return std::array{0, 2, 2, 3, 4, 5, 6, 7, 0}.at(static_cast<std::size_t>(stage));
}

} // namespace glasstable
