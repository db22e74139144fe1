#include "ai/algorithms/expectimax.h"
#include "ai/teaching/exercises/kinds.h"
#include "ai/trace/tree/tree_values.h"
#include "core/base/strings.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace glasstable {
namespace {

double expectimaxValue(const TypedTree& tree, int node)
{
    const Job job;
    NoExpectimaxTracer none;
    return Expectimax(tree, TypedTree::maxLevels, job, none).run(node).value;
}

/// Draws a chance node in bracket notation, with up to `levels` levels of inner nodes below it.
std::string drawChanceNode(int levels, Rng& rng)
{
    const auto leaf = [&] { return std::to_string(drawBetween(rng, -10, 30)); };
    std::vector<std::string> outcomes;
    for (const int tenths : drawParts(rng, rng.below(3) == 0 ? 3 : 2, 10)) {
        std::string outcome = leaf();
        if (levels > 0 && rng.below(5) < 2) {
            const bool goesDeeper = levels > 1 && rng.below(2) == 0;
            outcome =
                fmt::format("min({} {})", goesDeeper ? drawChanceNode(0, rng) : leaf(), outcome);
        }
        outcomes.push_back(fmt::format("0.{}*{}", tenths, outcome));
    }
    return "chance(" + join(outcomes, " ") + ")";
}

/// Whether the leaf is an outcome of a chance node that Max may choose at the root. That move's
/// value is then a linear function of the leaf.
bool allowsBreakEven(const TypedTree& tree, int leaf)
{
    const TypedTree::Node& node = tree.nodes()[leaf];
    return tree.isOver(leaf) && node.depth == 2 && tree.isMaxToMove(0) && tree.moves(0).size() > 1
           && tree.moverAt(node.parent) == Mover::Chance && tree.probability(node.parent, leaf) > 0;
}

Json generateExpectimax(const Catalog& /*catalog*/, Seed seed, Difficulty level)
{
    const int levels = byLevel(level, 0, 1, 2);
    for (Rng rng(seed);;) {
        std::vector<std::string> moves(byLevel(level, 4, 3, 3));
        for (std::string& move : moves)
            move = drawChanceNode(levels, rng);
        const TypedTree tree = TypedTree::read("(" + join(moves, " ") + ")");
        const auto innerNodes = std::ranges::count_if(
            tree.nodes(), [](const TypedTree::Node& node) { return !node.children.empty(); });
        const auto leaf = static_cast<int>(rng.below(tree.nodes().size()));
        if (innerNodes != byLevel(level, 5, 7, 9)
            || std::ssize(tree.nodes()) - innerNodes > byLevel(level, 10, 11, 13)
            || std::ranges::max(tree.nodes(), {}, &TypedTree::Node::depth).depth != levels + 2
            || !allowsBreakEven(tree, leaf))
            continue;
        // The question is about a move that is not the best, and the best one is clear.
        const double best = expectimaxValue(tree, 0);
        const auto isClose = [&](int move) { return expectimaxValue(tree, move) > best - 0.1; };
        if (std::ranges::count_if(tree.moves(0), isClose) == 1
            && !isClose(tree.nodes()[leaf].parent))
            return {{"tree", tree.toString()}, {"what_if", tree.nodes()[leaf].name}};
    }
}

/// The values of a node's children, from some source.
using ChildValues = std::vector<double>;

ChildValues trueChildValues(const TypedTree& tree, int node)
{
    ChildValues values(tree.moves(node).size());
    std::ranges::transform(tree.moves(node), values.begin(),
                           [&](int child) { return expectimaxValue(tree, child); });
    return values;
}

ChildValues writtenChildValues(const TypedTree& tree, int node, const EarlierAnswers& earlier)
{
    ChildValues values(tree.moves(node).size());
    std::ranges::transform(tree.moves(node), values.begin(), [&](int child) {
        return tree.isOver(child) ? tree.evaluate(child)
                                  : earlier.number(tree.nodes()[child].name + ".value");
    });
    return values;
}

double backedUpValue(const TypedTree& tree, int node, const ChildValues& values)
{
    if (tree.moverAt(node) != Mover::Chance)
        return tree.isMaxToMove(node) ? std::ranges::max(values) : std::ranges::min(values);
    double sum = 0;
    for (std::size_t place = 0; place < values.size(); ++place)
        sum += expectedPart(tree.probability(node, tree.moves(node)[place]), values[place]);
    return sum;
}

Text expectimaxReason(const TypedTree& tree, int node)
{
    const Number value = shortNumber(expectimaxValue(tree, node));
    if (tree.moverAt(node) != Mover::Chance) {
        return (tree.isMaxToMove(node) ? Text("Max takes the highest child, which is worth %1.")
                                       : Text("Min takes the lowest child, which is worth %1."))
            .arg(value);
    }
    Text sum;
    for (const int child : tree.moves(node)) {
        const Text term = Text("%1 × %2")
                              .arg(probabilityText(tree.probability(node, child)))
                              .arg(shortNumber(expectimaxValue(tree, child)));
        sum = sum.isEmpty() ? term : Text("%1 + %2").arg(sum).arg(term);
    }
    return Text("Each outcome counts in proportion to its probability: %1 = %2.")
        .arg(sum)
        .arg(value);
}

void askExpectimaxValues(const std::shared_ptr<const TypedTree>& tree, int node, Exercise& exercise)
{
    if (tree->isOver(node))
        return;
    for (const int child : tree->moves(node))
        askExpectimaxValues(tree, child, exercise);
    const std::string& name = tree->nodes()[node].name;
    const std::array topics{Text("a Max node's value"), Text("a Min node's value"),
                            Text("a chance node's value")};
    exercise.ask({.id = name + ".value",
                  .label = Text("the value of %1").arg(name),
                  .step = static_cast<int>(exercise.blanks.size()) + 1,
                  .key = spellAnswer(expectimaxValue(*tree, node), 3),
                  .reason = expectimaxReason(*tree, node),
                  .topic = topics.at(static_cast<std::size_t>(tree->moverAt(node))),
                  .tolerance = twoDecimals,
                  .follow = followNumber([tree, node](const EarlierAnswers& earlier) {
                      return backedUpValue(*tree, node, writtenChildValues(*tree, node, earlier));
                  })});
}

std::vector<std::string> bestRootMoves(const TypedTree& tree, ChildValues values)
{
    if (!tree.isMaxToMove(0))
        std::ranges::transform(values, values.begin(), std::negate());
    std::vector<std::string> names;
    for (const std::size_t place : placesOfHighest(values))
        names.push_back(tree.nodes()[tree.moves(0)[place]].name);
    return names;
}

Sheet::Cell askRootMove(const std::shared_ptr<const TypedTree>& tree, Exercise& exercise)
{
    const std::string best = bestRootMoves(*tree, trueChildValues(*tree, 0)).front();
    return exercise.ask({.id = "move",
                         .label = Text("the move chosen at the root"),
                         .step = static_cast<int>(exercise.blanks.size()) + 1,
                         .type = Blank::Type::Word,
                         .key = best,
                         .reason = Text("The root takes its value from %1.").arg(best),
                         .topic = Text("the move chosen at the root"),
                         .weight = easyToGuess,
                         .follow = [tree](const EarlierAnswers& earlier) {
                             return bestRootMoves(*tree, writtenChildValues(*tree, 0, earlier));
                         }});
}

/// The value of a leaf at which its chance node ties with the best of the root's other moves.
double breakEvenValue(const TypedTree& tree, int leaf, ChildValues values)
{
    const int parent = tree.nodes()[leaf].parent;
    const std::vector<int> moves = tree.moves(0);
    const double own =
        std::exchange(values[std::ranges::find(moves, parent) - moves.begin()], -infinity);
    return tree.evaluate(leaf) + (std::ranges::max(values) - own) / tree.probability(parent, leaf);
}

Sheet::Cell askBreakEven(const std::shared_ptr<const TypedTree>& tree, int leaf, Exercise& exercise)
{
    const TypedTree::Node& node = tree->nodes()[leaf];
    const double value = breakEvenValue(*tree, leaf, trueChildValues(*tree, 0));
    return exercise.ask(
        {.id = "what_if",
         .label = Text("the break-even value of %1").arg(node.name),
         .step = static_cast<int>(exercise.blanks.size()) + 1,
         .key = spellAnswer(value, 3),
         .reason = Text("Each point that %1 gains adds %2 to %3, which ties with the best other "
                        "move when %1 is %4.")
                       .arg(node.name)
                       .arg(probabilityText(tree->probability(node.parent, leaf)))
                       .arg(tree->nodes()[node.parent].name)
                       .arg(shortNumber(value)),
         .topic = Text("a leaf's break-even value"),
         .tolerance = twoDecimals,
         .follow = followNumber([tree, leaf](const EarlierAnswers& earlier) {
             return breakEvenValue(*tree, leaf, writtenChildValues(*tree, 0, earlier));
         })});
}

Exercise buildExpectimax(const JsonField& problem, const Catalog& /*catalog*/)
{
    problem.allowOnly({"tree", "what_if"});
    const auto tree = std::make_shared<const TypedTree>(readExerciseTree(problem["tree"]));
    const auto isFinite = [](const TypedTree::Node& node) { return std::isfinite(node.value); };
    if (tree->isOver(0) || !std::ranges::all_of(tree->nodes(), isFinite))
        problem["tree"].refuse(
            Text("An expectimax exercise needs a tree whose leaves are finite."));

    Exercise exercise;
    exercise.tree = *tree;
    exercise.statement = Text::lines(
        {Text("Write the value of each inner node, working up from the leaves. Max takes its "
              "highest child, and Min its lowest. A chance node is worth the average of its "
              "children, weighted by the probabilities on the edges."),
         Text("Give two decimals, or a fraction.")});
    askExpectimaxValues(tree, 0, exercise);
    if (tree->moverAt(0) != Mover::Chance) {
        exercise.sheets.push_back(
            {Text("The choice"),
             {},
             {{{Text("Child chosen at the root")}, askRootMove(tree, exercise)}}});
    }
    if (const auto name = problem.find("what_if")) {
        const int leaf = leafNamed(*tree, *name);
        if (!allowsBreakEven(*tree, leaf))
            name->refuse(Text("This leaf must be an outcome of one of Max's moves at the root."));
        const TypedTree::Node& node = tree->nodes()[leaf];
        exercise.statement = Text::lines(
            {exercise.statement,
             Text("Then find the break-even value of %1: the value that this leaf would need for "
                  "%2 to tie with the best of Max's other moves.")
                 .arg(node.name)
                 .arg(tree->nodes()[node.parent].name)});
        exercise.sheets.push_back({Text("What if?"),
                                   {},
                                   {{{Text("Break-even value of %1").arg(node.name)},
                                     askBreakEven(tree, leaf, exercise)}}});
    }
    return exercise;
}

} // namespace

ExerciseKind expectimaxKind()
{
    return {
        "expectimax",   Text("Expectimax"), Text("Find the values in a tree with chance nodes."),
        "tree",         generateExpectimax, nullptr,
        buildExpectimax};
}

} // namespace glasstable
