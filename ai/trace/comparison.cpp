#include "ai/trace/comparison.h"

#include "ai/trace/candidates_trace.h"
#include "ai/trace/population_story.h"
#include "ai/trace/table_trace.h"
#include "ai/trace/tree_trace.h"
#include "core/base/strings.h"

#include <nlohmann/json.hpp>

namespace glasstable {
namespace {

Difference atMove(const MoveName& move, const Trace& trace, const Trace& reference)
{
    Difference found;
    found.explanation =
        Text::lines({Text("They first differ over %1.").arg(move.phrase),
                     Text("The agent: %1").arg(trace.whyNot(move.notation)),
                     Text("The reference: %1").arg(reference.whyNot(move.notation))});
    found.places[0].move = found.places[1].move = move.notation;
    return found;
}

std::optional<Difference> inCandidates(const CandidatesTrace& trace,
                                       const CandidatesTrace& reference)
{
    // One may list moves that are not legal, and the other not.
    for (int rule = 0; rule <= std::min(trace.firedRule, reference.firedRule); ++rule) {
        for (int index = 0; index < std::ssize(trace.candidates); ++index) {
            const MoveName& move = trace.candidates[index].move;
            const auto twin = reference.find(move.notation);
            const auto [reached, score] = trace.rules[rule].verdicts[index];
            const auto [expected, expectedScore] =
                twin ? reference.rules[rule].verdicts[*twin] : CandidatesTrace::Verdict();
            const bool isScored = std::max(reached, expected) >= CandidatesTrace::Objective;
            if (isScored && (reached != expected || score != expectedScore))
                return atMove(move, trace, reference);
        }
    }
    if (trace.bestMove() != reference.bestMove())
        return atMove(reference.candidates[reference.chosen].move, trace, reference);
    return std::nullopt;
}

std::optional<Difference> inTables(const TableTrace& table, const TableTrace& reference)
{
    const auto factsOf = [](const TableTrace::Row& row) {
        return std::pair(row.move.notation, row.score.value);
    };
    const auto [own, expected] =
        std::ranges::mismatch(table.rows, reference.rows, {}, factsOf, factsOf);
    if (own == table.rows.end() && expected == reference.rows.end())
        return std::nullopt;
    return atMove((own == table.rows.end() ? expected : own)->move, table, reference);
}

std::optional<Difference> inPopulations(const PopulationTrace& trace,
                                        const PopulationTrace& reference)
{
    const auto factsOf = [](const PopulationTrace& run, PopulationTrace::Place place) {
        std::vector<std::string> facts{
            run.snapshots[place.snapshot].knowsFitness() ? std::to_string(run[place].fitness) : ""};
        for (const Gene gene : run.chromosomeAt(place).genes)
            facts.push_back(run.alleles.at(gene).move.notation);
        return facts;
    };
    const auto steps =
        static_cast<int>(std::min(trace.snapshots.size(), reference.snapshots.size()));
    const int rows = std::min(trace.settings.population, reference.settings.population);
    for (int step = 0; step < steps; ++step) {
        for (int row = 0; row < rows; ++row) {
            if (factsOf(trace, {step, row}) == factsOf(reference, {step, row}))
                continue;
            Difference found;
            found.explanation = Text::lines(
                {Text("They first differ in row %1 of %2.")
                     .arg(row + 1)
                     .arg(PopulationStory(trace).heading(step)),
                 Text("The agent: %1").arg(PopulationStory(trace).row({step, row})),
                 Text("The reference: %1").arg(PopulationStory(reference).row({step, row}))});
            found.places[0].step = found.places[1].step = step;
            return found;
        }
    }
    if (trace.snapshots.size() == reference.snapshots.size()
        && trace.settings.population == reference.settings.population)
        return std::nullopt;
    Difference found{.explanation = Text("They agree as far as both go, but one run is larger.")};
    found.places[0].step = found.places[1].step = steps - 1;
    return found;
}

/// For the kinds that have no comparison of their own.
std::optional<Difference> inJson(const Json& own, const Json& expected, const std::string& path)
{
    if (own == expected)
        return std::nullopt;
    std::optional<Difference> inner;
    if (own.is_array() && expected.is_array()) {
        for (std::size_t at = 0; !inner && at < std::min(own.size(), expected.size()); ++at) {
            inner = inJson(own[at], expected[at], pathOfItem(path, at));
            if (inner && (path == "steps" || path == "moments"))
                inner->places[0].step = inner->places[1].step = static_cast<int>(at);
        }
    }
    if (own.is_object() && expected.is_object()) {
        for (const auto& member : own.items()) {
            const bool isFact =
                member.key() != "title" && member.key() != "position" && member.key() != "imagined";
            if (!inner && isFact)
                inner = inJson(member.value(), expected.value(member.key(), Json()),
                               pathOfKey(path, member.key()));
        }
        return inner;
    }
    return inner.value_or(Difference{
        .explanation = Text("They first differ at %1: the agent has %2, and the reference %3.")
                           .arg(path)
                           .arg(excerpt(own.dump()))
                           .arg(excerpt(expected.dump()))});
}

std::optional<Difference> inTraces(const Trace& trace, const Trace& reference)
{
    if (const auto* tree = dynamic_cast<const TreeTrace*>(&trace))
        return firstDifference(*tree, dynamic_cast<const TreeTrace&>(reference));
    if (const auto* candidates = dynamic_cast<const CandidatesTrace*>(&trace))
        return inCandidates(*candidates, dynamic_cast<const CandidatesTrace&>(reference));
    if (const auto* population = dynamic_cast<const PopulationTrace*>(&trace))
        return inPopulations(*population, dynamic_cast<const PopulationTrace&>(reference));
    if (const auto* table = dynamic_cast<const TableTrace*>(&trace))
        return inTables(*table, dynamic_cast<const TableTrace&>(reference));
    return inJson(trace.toJson(), reference.toJson(), {});
}

} // namespace

std::string Difference::name() const
{
    constexpr std::array names{"other",      "missed-cut", "wrong-cut",
                               "depth",      "swapped",    "bounds-not-passed",
                               "evaluation", "move-order", "wrong-value"};
    return names.at(static_cast<std::size_t>(fault));
}

Text Difference::title() const
{
    return std::array{Text("The first difference"),
                      Text("A missed cut"),
                      Text("A wrong cut"),
                      Text("The depth is off"),
                      Text("Max and min are swapped"),
                      Text("Bounds are not passed down"),
                      Text("Another evaluation"),
                      Text("Other moves, or another order"),
                      Text("A wrong value is returned")}
        .at(static_cast<std::size_t>(fault));
}

Comparison compare(const Decision& decision, const Decision& reference, const Game& game)
{
    const Text moves =
        (decision.move == reference.move ? Text("Both play %1.")
                                         : Text("The agent plays %1, and the reference %2."))
            .arg(game.describe(decision.move))
            .arg(game.describe(reference.move));
    std::vector<bool> isPaired(reference.traces.size());
    for (int own = 0; own < std::ssize(decision.traces); ++own) {
        int other = 0;
        while (
            other < std::ssize(isPaired)
            && (isPaired[other] || reference.traces[other]->kind() != decision.traces[own]->kind()))
            ++other;
        if (other == std::ssize(isPaired))
            continue;
        isPaired[other] = true;
        if (auto found = inTraces(*decision.traces[own], *reference.traces[other])) {
            found->places[0].trace = own;
            found->places[1].trace = other;
            return {moves, found};
        }
    }
    return {Text::sentences({moves, std::ranges::count(isPaired, true) > 0
                                        ? Text("Their traces agree.")
                                        : Text("They have no trace of one kind to compare.")}),
            std::nullopt};
}

} // namespace glasstable
