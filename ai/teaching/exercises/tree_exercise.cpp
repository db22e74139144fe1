#include "ai/teaching/exercises/kinds.h"
#include "ai/teaching/exercises/pruning.h"
#include "ai/trace/tree/tree_narrator.h"
#include "ai/trace/tree/tree_values.h"
#include "core/base/strings.h"

#include <nlohmann/json.hpp>

#include <numeric>

namespace glasstable {
namespace {

constexpr int exerciseDepth = 3;
constexpr int exerciseBranching = 2;
constexpr int maxWhatIfs = 3;

/// Draws a random shape in bracket notation, and deals its leaves from `deck`.
std::string drawSubtree(int depth, Difficulty level, std::vector<int>& deck, Rng& rng)
{
    const bool endsEarly = depth >= 2 && rng.below(level == Difficulty::Hard ? 2 : 4) == 0;
    if (depth == byLevel(level, 2, 3, 4) || endsEarly) {
        std::ranges::rotate(deck, deck.end() - 1);
        return std::to_string(deck.front());
    }
    const int fewest = depth == 0 && level == Difficulty::Easy ? 3 : 2;
    std::vector<std::string> children(fewest + (rng.below(3) == 0 ? 1 : 0));
    for (std::string& child : children)
        child = drawSubtree(depth + 1, level, deck, rng);
    return "(" + join(children, " ") + ")";
}

/// Trees of one level differ in shape, but take about the same work.
bool suitsLevel(const TypedTree& tree, Difficulty level)
{
    const std::vector<bool> visited = visitedNodes(tree);
    int leaves = 0;
    int prunedLeaves = 0;
    int searchedNodes = 0;
    int depth = 0;
    for (int node = 0; node < std::ssize(visited); ++node) {
        leaves += tree.isOver(node) ? 1 : 0;
        prunedLeaves += tree.isOver(node) && !visited[node] ? 1 : 0;
        searchedNodes += !tree.isOver(node) && visited[node] ? 1 : 0;
        depth = std::max(depth, visited[node] ? tree.nodes()[node].depth : 0);
    }
    const auto isNear = [](int count, int least, int slack) {
        return count >= least && count <= least + slack;
    };
    return depth == byLevel(level, 2, 3, 4) && isNear(leaves, byLevel(level, 8, 9, 11), 2)
           && isNear(prunedLeaves, byLevel(level, 1, 2, 3), 2)
           && isNear(searchedNodes, byLevel(level, 4, 6, 8), 1);
}

/// Draws up to `count` questions, each about two leaves of its own.
Json drawWhatIfs(const TypedTree& tree, std::size_t count, Rng& rng)
{
    constexpr int maxTries = 30;
    std::vector<int> leaves = leavesInOrder(tree);
    Json questions = Json::array();
    for (int tries = 0; tries < maxTries && questions.size() < count; ++tries) {
        // A leaf has most effect on those that come soon after it.
        const std::size_t first = rng.below(leaves.size() - 1);
        const std::size_t second = std::min(first + 1 + rng.below(3), leaves.size() - 1);
        const WhatIf question{leaves[first], leaves[second]};
        if (!pruningRange(tree, question))
            continue;
        questions.push_back({{"change", tree.nodes()[question.changed].name},
                             {"prune", tree.nodes()[question.pruned].name}});
        std::erase(leaves, question.changed);
        std::erase(leaves, question.pruned);
    }
    return questions;
}

/// No two leaves are equal, so it never matters whether a textbook prunes when β = α.
Json generateTree(const Catalog& /*catalog*/, Seed seed, Difficulty level)
{
    constexpr int spread = 20;
    std::vector<int> deck(2 * spread + 1);
    std::iota(deck.begin(), deck.end(), -spread);
    const std::size_t count = level == Difficulty::Hard ? 2 : 1;
    for (Rng rng(seed);;) {
        shuffle(deck, rng);
        const TypedTree tree = TypedTree::read(drawSubtree(0, level, deck, rng));
        if (!suitsLevel(tree, level))
            continue;
        if (const Json questions = drawWhatIfs(tree, count, rng); questions.size() == count)
            return {{"tree", tree.toString()}, {"what_if", questions}};
    }
}

/// Shrinks a real search tree to the size of an exercise, keeping at most two moves at each node.
/// Returns the tree in bracket notation.
std::string shrunkTree(const TreeTrace& whole, const TreeTrace::Path& path)
{
    const TreeTrace below = whole.searchAgain(path, {}, {});
    if (!below[TreeTrace::root].isInner() || std::ssize(path) == exerciseDepth)
        return TypedTree::formatValue(below[TreeTrace::root].value);
    std::vector<TreeNode::Id> children = below.children(TreeTrace::root);
    // The first and the last move tend to differ the most.
    if (std::ssize(children) > exerciseBranching)
        children = {children.front(), children.back()};
    std::vector<std::string> parts;
    for (const TreeNode::Id child : children) {
        TreeTrace::Path longer = path;
        longer.push_back(below.moveTo(child).notation);
        parts.push_back(shrunkTree(whole, longer));
    }
    return "(" + join(parts, " ") + ")";
}

Json treeFromTrace(const Trace& trace, const Setup& /*setup*/)
{
    const auto& searched = dynamic_cast<const TreeTrace&>(trace);
    if (searched.settings.isExpectimax || !searched.searchAgain)
        throw InputError(Text(
            "Only a built-in minimax or alpha-beta search can become an alpha-beta exercise."));
    return {{"tree", TypedTree::read(shrunkTree(searched, {})).toString()}};
}

std::string signedAnswer(double value)
{
    return Wording().spell(treeValue(value));
}

enum class NodeBox : std::uint8_t { Visited, Value, Alpha, Beta };

std::vector<std::string> followBox(const FollowedNode& node, NodeBox box)
{
    if (box == NodeBox::Visited)
        return {node.isDue ? yesMark : noMark};
    if (!node.isEntered)
        return {noMark};
    if (box == NodeBox::Value)
        return {spellAnswer(node.value)};
    const auto bound = [box](const Window& window) {
        return spellAnswer(box == NodeBox::Alpha ? window.alpha : window.beta);
    };
    // Some textbooks test for a cut-off first, and return without updating the bound.
    return {bound(node.fromOwnValue), bound(node.onExit),
            bound(node.onExit.isClosed() ? node.beforeLastChild : node.onExit)};
}

class TreeBlankBuilder {
public:
    TreeBlankBuilder(const TypedTree& tree, Exercise& exercise)
        : m_tree(std::make_shared<const TypedTree>(tree)), m_trace(tree.search({})),
          m_exercise(exercise)
    {
    }

    /// Adds the blanks of a subtree in post-order, which is the order in which the search returns.
    /// `id` is the node in the trace or, if the node was never reached, its pruned ancestor.
    void askSubtree(int node, TreeNode::Id id)
    {
        const TreeNode& searched = (*m_trace)[id];
        for (const int child : m_tree->moves(node))
            askSubtree(child, searched.isPruned() ? id : m_trace->child(id, nameOf(child)).value());
        ++m_step;
        if (m_tree->isOver(node))
            askLeaf(node, searched);
        else
            askInnerNode(node, searched);
    }

    /// Adds the blanks of a question, and returns its row of a table.
    std::vector<Sheet::Cell> askWhatIf(const JsonField& field, std::size_t index)
    {
        field.allowOnly({"change", "prune"});
        const WhatIf question{leafNamed(*m_tree, field["change"]),
                              leafNamed(*m_tree, field["prune"])};
        const auto range = pruningRange(*m_tree, question);
        if (!range)
            field.refuse(Text("This question has no answer. The values of the first leaf that "
                              "prune the second must form one range."));
        const std::string& changed = nameOf(question.changed);
        const std::string& pruned = nameOf(question.pruned);
        const std::string id = idAt("what_if", index);
        ++m_step;
        const auto askEnd = [&](const char* part, const Text& label, double ValueRange::*end) {
            const auto follow = [tree = m_tree, question, end](const EarlierAnswers& earlier) {
                const auto ranges = followPruningRanges(*tree, question, earlier);
                std::vector<std::string> ends(std::max<std::size_t>(ranges.size(), 1), noMark);
                std::ranges::transform(ranges, ends.begin(), [end](const ValueRange& own) {
                    return spellAnswer(own.*end);
                });
                return ends;
            };
            return m_exercise.ask(
                {.id = id + part,
                 .label = label.arg(changed).arg(pruned),
                 .step = m_step,
                 .key = signedAnswer((*range).*end),
                 .reason = Text("If %1 is from %2 to %3, then β ≤ α before the search reaches %4. "
                                "With any other value, %4 is visited.")
                               .arg(changed)
                               .arg(treeValue(range->lowest))
                               .arg(treeValue(range->highest))
                               .arg(pruned),
                 .topic = Text("the values for which a leaf is pruned"),
                 .weight = 1.5,
                 .group = id,
                 .follow = follow});
        };
        return {
            {Text::plain(changed)},
            {Text::plain(pruned)},
            askEnd(".lowest", Text("the lowest value of %1 that prunes %2"), &ValueRange::lowest),
            askEnd(".highest", Text("the highest value of %1 that prunes %2"),
                   &ValueRange::highest)};
    }

private:
    const std::string& nameOf(int node) const { return m_tree->nodes()[node].name; }

    /// Everything that one cut-off prunes is marked as one step, with the visited leaves beside it.
    std::string cutGroup(int node, const TreeNode& searched) const
    {
        while (m_tree->nodes()[node].depth >= std::max(searched.depth, 1))
            node = m_tree->nodes()[node].parent;
        return nameOf(node) + ".cut";
    }

    void askBox(int node, const TreeNode& searched, NodeBox box, Blank blank)
    {
        blank.id = nameOf(node) + blank.id;
        blank.label = blank.label.arg(nameOf(node));
        blank.step = m_step;
        blank.follow = [tree = m_tree, node, box](const EarlierAnswers& earlier) {
            return followBox(followSearch(*tree, earlier)[node], box);
        };
        if (searched.isPruned()) {
            blank.key = noMark;
            blank.reason = Text::lines({Text("%1 is never visited.").arg(nameOf(node)),
                                        TreeNarrator(*m_trace).whyCut(searched.parent)});
            blank.topic = Text("a cut-off that was missed");
            blank.weight = 1;
            blank.group = cutGroup(node, searched);
        }
        m_exercise.ask(std::move(blank));
    }

    void askLeaf(int node, const TreeNode& searched)
    {
        askBox(
            node, searched, NodeBox::Visited,
            {.id = ".visited",
             .label = Text("leaf %1"),
             .type = Blank::Type::Word,
             .key = yesMark,
             .reason = Text("No cut-off has pruned %1, so the search visits it.").arg(nameOf(node)),
             .choices = {yesMark, noMark},
             .topic = Text("a leaf that is visited"),
             // Most leaves are visited, so it shows little to say that this one is.
             .weight = easyToGuess / 2,
             .group = cutGroup(node, searched)});
    }

    void askInnerNode(int node, const TreeNode& searched)
    {
        const bool isMax = m_tree->isMaxToMove(node);
        const Text best =
            isMax ? Text("Max takes the highest value among the children that were searched, which "
                         "is %1.")
                  : Text("Min takes the lowest value among the children that were searched, which "
                         "is %1.");
        askBox(node, searched, NodeBox::Value,
               {.id = ".value",
                .label = Text("the value of %1"),
                .key = signedAnswer(searched.value),
                .reason = best.arg(treeValue(searched.value)),
                .topic = isMax ? Text("a Max node's value") : Text("a Min node's value")});

        const Text inherited = Text("%1 inherits this bound, %2, from its parent. Only Max nodes "
                                    "raise α, and only Min nodes lower β.")
                                   .arg(nameOf(node));
        const Window in = searched.onEntry;
        const Text raised = Text("At a Max node, α becomes the higher of the inherited α (%1) and "
                                 "the node's value (%2).")
                                .arg(treeValue(in.alpha))
                                .arg(treeValue(searched.value));
        const Text lowered = Text("At a Min node, β becomes the lower of the inherited β (%1) and "
                                  "the node's value (%2).")
                                 .arg(treeValue(in.beta))
                                 .arg(treeValue(searched.value));
        // One of the two bounds is often infinite, so they count only together.
        askBox(node, searched, NodeBox::Alpha,
               {.id = ".alpha",
                .label = Text("α at %1"),
                .key = signedAnswer(searched.onExit.alpha),
                .reason = isMax ? raised : inherited.arg(treeValue(in.alpha)),
                .topic = isMax ? Text("α at a Max node") : Text("α at a Min node"),
                .group = nameOf(node) + ".window"});
        askBox(node, searched, NodeBox::Beta,
               {.id = ".beta",
                .label = Text("β at %1"),
                .key = signedAnswer(searched.onExit.beta),
                .reason = isMax ? inherited.arg(treeValue(in.beta)) : lowered,
                .topic = isMax ? Text("β at a Max node") : Text("β at a Min node"),
                .group = nameOf(node) + ".window"});
    }

    std::shared_ptr<const TypedTree> m_tree;
    std::shared_ptr<const TreeTrace> m_trace;
    Exercise& m_exercise;
    int m_step = 0;
};

Exercise buildTree(const JsonField& problem, const Catalog& /*catalog*/)
{
    problem.allowOnly({"tree", "what_if"});
    const TypedTree tree = readExerciseTree(problem["tree"]);
    if (!tree.isPlain())
        problem["tree"].refuse(Text("An exercise needs a tree in which Max moves first, the "
                                    "players alternate, and every leaf is a whole number."));
    Exercise exercise;
    exercise.statement = Text::lines(
        {Text("Run alpha-beta search from left to right. Max moves at the root, with α "
              "= −∞ and β = +∞. Prune a node's remaining children as soon as β ≤ α."),
         Text("At each inner node, write the value that it returns (the best value "
              "among the children that were searched), and α and β at the moment when "
              "it returns. At a cut-off, you may give the bound from either before or after "
              "its last update. Write inf for ∞."),
         Text("Mark each leaf ✓ if it is visited, or x if it is pruned. Write x in all "
              "three boxes of a node that is never visited.")});
    TreeBlankBuilder builder(tree, exercise);
    builder.askSubtree(0, TreeTrace::root);
    if (const auto questions = problem.find("what_if")) {
        Sheet table{Text("For which values is a leaf pruned?"),
                    {Text("Change"), Text("To prune"), Text("Lowest"), Text("Highest")}};
        for (const JsonField& question : itemsBetween(*questions, 1, maxWhatIfs))
            table.rows.push_back(builder.askWhatIf(question, table.rows.size()));
        exercise.sheets = {table};
        exercise.statement = Text::lines(
            {exercise.statement,
             Text("In each row of the table, the first leaf may be changed to any whole number. "
                  "Give the lowest and the highest value for which the second leaf is pruned, or "
                  "-inf or inf if there is no limit.")});
    }
    exercise.tree = tree;
    return exercise;
}

} // namespace

ExerciseKind treeKind()
{
    return {"tree",   Text("Alpha-beta"), Text("Search and prune a game tree by hand."),
            "tree",   generateTree,       treeFromTrace,
            buildTree};
}

} // namespace glasstable
