#include "ai/teaching/exercises/pruning.h"

#include "ai/algorithms/alpha_beta.h"

#include <cmath>
#include <set>

namespace glasstable {
namespace {

struct VisitTracer : NoSearchTracer {
    std::vector<bool> visited;

    void tryMove(int node) { visited[node] = true; }
};

/// What a student wrote at a node.
struct WrittenNode {
    double value = 0;
    /// Whether the node's first leaf is marked as visited.
    bool isEntered = false;
};

std::vector<WrittenNode> writtenNodes(const TypedTree& tree, const EarlierAnswers& earlier)
{
    std::vector<WrittenNode> written(tree.nodes().size());
    // A child comes after its parent in the list.
    for (auto id = std::ssize(written) - 1; id >= 0; --id) {
        const TypedTree::Node& node = tree.nodes()[id];
        if (node.children.empty())
            written[id] = {node.value, earlier.is(node.name + ".visited", yesMark)};
        else
            written[id] = {earlier.number(node.name + ".value"),
                           written[node.children.front()].isEntered};
    }
    return written;
}

/// Walks the whole tree as alpha-beta would, but goes on from what the student wrote at each node.
class SearchFollower {
public:
    /// From the leaf `changed` onwards, if there is one, the student's answers no longer apply.
    SearchFollower(const TypedTree& tree, const std::vector<WrittenNode>& written, int changed = -1)
        : m_tree(tree), m_written(written), m_changed(changed), m_nodes(written.size())
    {
        m_nodes[0] = {true, true};
        visit(0, {});
    }

    const std::vector<FollowedNode>& nodes() const { return m_nodes; }

private:
    double visit(int id, Window window)
    {
        m_usesAnswers = m_usesAnswers && id != m_changed;
        if (m_tree.isOver(id))
            return m_written[id].value;
        FollowedNode& node = m_nodes[id];
        const bool isMax = m_tree.isMaxToMove(id);
        node.value = isMax ? -infinity : infinity;
        node.fromOwnValue = window;
        const FollowedNode* previous = nullptr;
        for (const int child : m_tree.nodes()[id].children) {
            m_nodes[child] = previous ? decideOn(child, previous->isEntered, window)
                                      : FollowedNode{node.isDue, node.isEntered};
            previous = &m_nodes[child];
            const double value = visit(child, window);
            if (!m_nodes[child].isEntered)
                continue;
            node.beforeLastChild = window;
            node.value = isMax ? std::max(node.value, value) : std::min(node.value, value);
            tighten(window, isMax, value);
        }
        node.onExit = window;
        const double own =
            m_usesAnswers && !std::isnan(m_written[id].value) ? m_written[id].value : node.value;
        tighten(node.fromOwnValue, isMax, own);
        return own;
    }

    static void tighten(Window& window, bool isMax, double value)
    {
        if (isMax)
            window.alpha = std::max(window.alpha, value);
        else
            window.beta = std::min(window.beta, value);
    }

    FollowedNode decideOn(int child, bool followsVisit, Window window) const
    {
        const bool isDue = followsVisit && !window.isClosed();
        // A wrong cut-off is followed only where the student had two bounds to compare. Otherwise
        // one x would excuse them from the rest of the tree.
        const bool isChoice = m_usesAnswers && followsVisit && std::isfinite(window.alpha)
                              && std::isfinite(window.beta);
        return {isDue, isChoice ? m_written[child].isEntered : isDue};
    }

    const TypedTree& m_tree;
    const std::vector<WrittenNode>& m_written;
    int m_changed;
    bool m_usesAnswers = true;
    std::vector<FollowedNode> m_nodes;
};

/// The search only compares values, so it can change course only at one of `values`.
std::vector<ValueRange> rangesWhere(const std::vector<double>& values,
                                    const std::function<bool(double)>& holds)
{
    std::set<double> trials;
    for (const double value : values) {
        if (std::isfinite(value))
            trials.insert({std::floor(value) - 1, std::floor(value), std::floor(value) + 1});
    }
    std::vector<ValueRange> ranges;
    bool heldBefore = false;
    for (const double trial : trials) {
        const bool holdsHere = holds(trial);
        if (holdsHere && !heldBefore)
            ranges.push_back({trial == *trials.begin() ? -infinity : trial});
        if (holdsHere)
            ranges.back().highest = trial == *trials.rbegin() ? infinity : trial;
        heldBefore = holdsHere;
    }
    return ranges;
}

} // namespace

std::vector<bool> visitedNodes(const TypedTree& tree)
{
    VisitTracer tracer{{}, std::vector<bool>(tree.nodes().size())};
    tracer.visited[0] = true;
    const Job job;
    AlphaBeta<TypedTree, VisitTracer>(tree, {.depth = TypedTree::maxLevels}, job, tracer).run(0);
    return tracer.visited;
}

std::vector<int> leavesInOrder(const TypedTree& tree, int node)
{
    if (tree.isOver(node))
        return {node};
    std::vector<int> leaves;
    for (const int child : tree.nodes()[node].children)
        std::ranges::copy(leavesInOrder(tree, child), std::back_inserter(leaves));
    return leaves;
}

std::optional<ValueRange> pruningRange(const TypedTree& tree, WhatIf question)
{
    std::vector<double> values(tree.nodes().size());
    std::ranges::transform(tree.nodes(), values.begin(), &TypedTree::Node::value);
    TypedTree changed = tree;
    const std::vector<ValueRange> ranges = rangesWhere(values, [&](double value) {
        changed.setValue(question.changed, value);
        return !visitedNodes(changed)[question.pruned];
    });
    if (ranges.size() != 1 || (std::isinf(ranges[0].lowest) && std::isinf(ranges[0].highest)))
        return std::nullopt;
    return ranges.front();
}

std::vector<FollowedNode> followSearch(const TypedTree& tree, const EarlierAnswers& earlier)
{
    return SearchFollower(tree, writtenNodes(tree, earlier)).nodes();
}

std::vector<ValueRange> followPruningRanges(const TypedTree& tree, WhatIf question,
                                            const EarlierAnswers& earlier)
{
    std::vector<WrittenNode> written = writtenNodes(tree, earlier);
    std::vector<double> values(written.size());
    std::ranges::transform(written, values.begin(), &WrittenNode::value);
    return rangesWhere(values, [&](double value) {
        written[question.changed].value = value;
        return !SearchFollower(tree, written, question.changed).nodes()[question.pruned].isEntered;
    });
}

} // namespace glasstable
