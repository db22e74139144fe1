#include "ai/trace/mcts/mcts_trace.h"
#include "ai/trace/trace_reader.h"

#include <algorithm>

namespace glasstable {
namespace {

using Read = TraceReader;

constexpr std::size_t maxMoves = 5000;
constexpr std::size_t maxSearchSteps = 200;
constexpr std::size_t maxTopNodes = 64;
constexpr std::size_t maxDeals = 8;
constexpr std::size_t maxSelections = 64;
constexpr std::size_t maxLoggedPlayouts = 20'000;
constexpr std::size_t maxLoggedDepth = 1000;

MctsTrace::Tally readTally(const JsonField& field)
{
    const auto shareOr = [&](const char* key, double otherwise) {
        return field.find(key) ? Read::share(field[key]) : otherwise;
    };
    return {Read::count(field, "visits"), Read::share(field["mean"]), shareOr("low", 0),
            shareOr("high", 1), Read::flag(field, "dropped")};
}

void addNode(const JsonField& field, const TraceReader& read, MctsTrace::Step& step)
{
    MctsTrace::Node node{.mover = Read::index(field["seat"], read.observation().seatCount),
                         .visits = Read::count(field, "visits"),
                         .mean = Read::share(field["mean"]),
                         .hidden = Read::count(field, "hidden"),
                         .isOnPath = Read::flag(field, "on_path")};
    if (!step.tree.empty()) {
        node.parent = Read::index(field["parent"], step.tree.size());
        node.move = read.move(field["move"]);
        step.grewTree = step.grewTree || (node.isOnPath && node.visits == 0);
    }
    step.tree.push_back(std::move(node));
}

double readTerm(const JsonField& field)
{
    const double term = field.toNumber();
    if (term < 0 || term > Read::maxNumber)
        field.refuse(Text("A term of UCB1 must be a number from 0 to %1.").arg(Read::maxNumber));
    return term;
}

UcbSelection readSelection(const JsonField& field, const TraceReader& read)
{
    UcbSelection selection{{},
                           Read::index(field["seat"], read.observation().seatCount),
                           Read::count(field, "parent_visits"),
                           readTerm(field["c"])};
    for (const JsonField& move : Read::list(field, "path", 0, maxSelections))
        selection.path.push_back(read.move(move));
    for (const JsonField& child : Read::list(field, "children", 1, maxMoves)) {
        selection.children.push_back(
            {read.move(child["move"]), readTerm(child["wins"]), Read::count(child, "visits"),
             Read::count(child, "availability"), Read::share(child["mean"]),
             readTerm(child["exploration"]), readTerm(child["ucb1"])});
    }
    selection.chosen = Read::index(field["chosen"], selection.children.size());
    return selection;
}

MctsTrace::Step readStep(const JsonField& field, const TraceReader& read, std::size_t moves)
{
    MctsTrace::Step step{Read::choice<MctsTrace::Phase>(field["phase"], MctsTrace::phaseNames),
                         Read::count(field, "playouts")};
    for (const JsonField& tally : Read::list(field, "tallies", moves, moves))
        step.tallies.push_back(readTally(tally));
    for (const JsonField& node : Read::list(field, "tree", 0, maxTopNodes))
        addNode(node, read, step);
    step.deal = Read::count(field, "deal");
    step.randomMoves = Read::count(field, "random_moves");
    step.reward = field.find("reward") ? Read::share(field["reward"]) : 0;
    if (step.phase == MctsTrace::Phase::Select) {
        for (const JsonField& selection : Read::list(field, "selections", 0, maxSelections))
            step.selections.push_back(readSelection(selection, read));
    }
    return step;
}

MctsTrace::Playout readPlayout(const JsonField& field, const TraceReader& read)
{
    constexpr std::array resultNames{nameOf(Result::Loss), nameOf(Result::Draw),
                                     nameOf(Result::Win)};
    MctsTrace::Playout playout;
    for (const JsonField& node : Read::list(field, "path", 0, maxLoggedDepth)) {
        playout.path.push_back({read.moveOrName(node["move"]).notation, Read::count(node, "visits"),
                                node["total"].toNumber()});
    }
    if (const auto results = field.find("results")) {
        for (const JsonField& result : results->items(read.observation().seatCount))
            playout.results.push_back(Read::choice<Result>(result, resultNames));
    }
    return playout;
}

/// Without a "chosen" key, the chosen move is the one that was played.
int readChosen(const JsonField& object, const TraceReader& read, const MctsTrace& trace)
{
    const auto played = std::ranges::find(trace.moves, read.answer().move, &MoveName::notation);
    if (object.find("chosen") || played == trace.moves.end())
        return Read::index(object["chosen"], trace.moves.size());
    return static_cast<int>(played - trace.moves.begin());
}

} // namespace

std::shared_ptr<MctsTrace> MctsTrace::fromJson(const JsonField& object, const TraceReader& read)
{
    auto trace = std::make_shared<MctsTrace>();
    trace->seat = read.observation().seat;
    trace->seatNames = read.seatNames();
    trace->isElimination = Read::flag(object, "race");
    trace->verdict = Text("These are the program's own scores, with the best first.");
    for (const JsonField& move : Read::list(object, "moves", 1, maxMoves))
        trace->moves.push_back(read.move(move));
    trace->chosen = readChosen(object, read, *trace);
    for (const JsonField& playout : Read::list(object, "log", 0, maxLoggedPlayouts))
        trace->log.push_back(readPlayout(playout, read));
    for (const JsonField& deal : Read::list(object, "deals", 0, maxDeals))
        trace->deals.push_back(read.heading(deal, true));
    const std::vector<JsonField> steps = Read::list(object, "steps", 1, maxSearchSteps);
    for (const JsonField& step : steps)
        trace->steps.push_back(readStep(step, read, trace->moves.size()));
    if (trace->steps.back().phase != MctsTrace::Phase::Result)
        steps.back().refuse(Text("The last step must have the phase \"result\"."));
    return trace;
}

} // namespace glasstable
