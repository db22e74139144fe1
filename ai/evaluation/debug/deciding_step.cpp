#include "ai/evaluation/debug/deciding_step.h"

#include "ai/trace/candidates/candidates_narrator.h"
#include "ai/trace/grid/grid_narrator.h"
#include "ai/trace/kinds/trace_kinds.h"
#include "ai/trace/tree/tree_walk.h"

#include <algorithm>

namespace glasstable {
namespace {

std::optional<int> decidingStepOf(const Trace& /*trace*/)
{
    return std::nullopt;
}

/// The step at which the root takes the chosen move as its best.
std::optional<int> decidingStepOf(const TreeTrace& tree)
{
    const TreeWalk walk(tree);
    for (int step = 0; step <= walk.lastStep(); ++step) {
        if (walk[step].kind == TreeWalk::Step::Kind::Weigh
            && walk[step].node == tree[TreeTrace::root].bestChild)
            return step;
    }
    return std::nullopt;
}

/// The part of the rule that left only the chosen candidate.
std::optional<int> decidingStepOf(const CandidatesTrace& trace)
{
    const std::vector<CandidatesNarrator::Step> steps = CandidatesNarrator(trace).steps();
    for (int index = 0; index < std::ssize(steps); ++index) {
        const CandidatesNarrator::Step& step = steps[index];
        const auto next = static_cast<CandidatesTrace::Part>(step.part + 1);
        if (step.rule == trace.firedRule && step.part != CandidatesTrace::Candidates
            && trace.countReaching(step.rule, next) == 1)
            return index;
    }
    return std::nullopt;
}

/// The first stage at which the winner is in the population and its fitness is known.
std::optional<int> decidingStepOf(const PopulationTrace& trace)
{
    int step = trace.birthOf(trace.winner()).snapshot;
    while (step + 1 < std::ssize(trace.snapshots) && !trace.snapshots[step].knowsFitness())
        ++step;
    return step;
}

/// The step at which the chosen move took the lead for the last time.
std::optional<int> decidingStepOf(const MctsTrace& trace)
{
    int step = static_cast<int>(trace.steps.size()) - 1;
    while (step > 0 && trace.ranking(step - 1).front() == trace.chosen
           && trace.steps[step - 1].tallies[trace.chosen].visits > 0)
        --step;
    return step;
}

/// The step that counts the cells of the offer's own column.
std::optional<int> decidingStepOf(const GridTrace& trace)
{
    const std::vector<GridNarrator::Step> steps = GridNarrator(trace).steps();
    const auto pruned = std::ranges::find(steps, GridNarrator::Step::Pruned);
    return static_cast<int>(std::min(pruned - steps.begin(), std::ssize(steps) - 1));
}

Text retellSearch(const TreeTrace& tree, const Coach& coach)
{
    Text search = Text("%1 looked %2 moves ahead.");
    if (tree.reachesEnd)
        search = Text("%1 looked ahead to the end of the game.");
    else if (tree.settings.depth == 1)
        search = Text("%1 looked only at this move, and not at your answer.");
    const Text finding =
        coach.describeLead
            ? Text("At worst, this move leaves %1 %2 at that point, and no other move is safer.")
                  .arg(tree.max.name)
                  .arg(coach.describeLead(tree[TreeTrace::root].value))
            : Text("No other move came out better.");
    return Text::sentences({search.arg(tree.max.name).arg(tree.settings.depth), finding});
}

Text retellVote(const Text& bot, const Decision& decision)
{
    int searches = 0;
    int votes = 0;
    for (const TracePtr& trace : decision.traces) {
        if (trace->kind() == TreeTrace::kindName) {
            ++searches;
            votes += trace->bestMove() == decision.move ? 1 : 0;
        }
    }
    return (searches == 1
                ? Text("%1 guessed the hidden cards and looked ahead. This move was best for that "
                       "guess.")
                : Text("%1 made %2 guesses at the hidden cards, and looked ahead in each. This "
                       "move was best in %3 of them."))
        .arg(bot)
        .arg(searches)
        .arg(votes);
}

Text retellPlayouts(const Text& bot, const MctsTrace& trace)
{
    if (trace.moves.size() == 1)
        return Text("%1 saw no other move that was worth trying.").arg(bot);
    const MctsTrace::Step& result = trace.steps.back();
    const bool didBest = std::ranges::none_of(result.tallies, [&](const MctsTrace::Tally& tally) {
        return tally.visits > 0 && tally.mean > result.tallies[trace.chosen].mean;
    });
    return (didBest ? Text("%1 tried %2 moves in %3 simulated games, and this move did best.")
                    : Text("%1 tried %2 moves in %3 simulated games, and no move did clearly "
                           "better than this one."))
        .arg(bot)
        .arg(std::ranges::count_if(result.tallies,
                                   [](const MctsTrace::Tally& tally) { return tally.visits > 0; }))
        .arg(result.playouts);
}

} // namespace

std::optional<Difference::Place> decidingPlace(const Traces& traces, const std::string& move)
{
    const auto chooser = std::ranges::find(traces, move, &Trace::bestMove);
    if (chooser == traces.end())
        return std::nullopt;
    return Difference::Place{
        .trace = static_cast<int>(chooser - traces.begin()),
        .step = visitTrace(**chooser, [](const auto& trace) { return decidingStepOf(trace); })};
}

Text reasonForPlayer(const Setup& setup, Seat bot, const Decision& decision)
{
    const auto chooser = std::ranges::find(decision.traces, decision.move, &Trace::bestMove);
    if (chooser == decision.traces.end() || decision.exchange)
        return decision.reason;
    if (const auto* tree = dynamic_cast<const TreeTrace*>(chooser->get()))
        return tree->heading.isSampled ? retellVote(setup.seatName(bot), decision)
                                       : retellSearch(*tree, setup.entry->analysis.coach);
    if (const auto* playouts = dynamic_cast<const MctsTrace*>(chooser->get()))
        return retellPlayouts(setup.seatName(bot), *playouts);
    return decision.reason;
}

} // namespace glasstable
