#pragma once

#include "ai/algorithms/search_memory.h"
#include "ai/trace/tree/branch_tracer.h"
#include "ai/trace/tree/tree_trace.h"

#include <map>
#include <span>

namespace glasstable {

/// How many levels of a search are recorded. Depth 3 of Triple Triad is up to 52,000 nodes.
inline constexpr int recordedDepth = 3;

/// The tracer that turns alpha-beta or expectimax into a TreeTrace. `Problem` must also have
/// `name(move)`.
template <class Problem>
class TreeRecorder {
public:
    using Move = typename Problem::Move;

    TreeRecorder(const Problem& problem, TreeTrace& tree, int depthLimit)
        : m_problem(problem), m_tree(tree), m_depthLimit(depthLimit)
    {
    }

    template <class Value>
    void enter(bool isLeaf, bool isMax, BasicWindow<Value> window)
    {
        enter(isLeaf, isMax ? Mover::Max : Mover::Min);
        if (m_depth > m_depthLimit)
            return;
        TreeNode& node = m_tree.nodes[m_current];
        node.onEntry = node.onExit = window.template as<double>();
    }

    void enter(bool isLeaf, Mover mover)
    {
        ++m_visited;
        if (++m_depth > m_depthLimit)
            return;
        const auto inner = TreeNode::typeOf(mover);
        TreeNode& node = addNode(isLeaf ? TreeNode::Type::Leaf : inner, m_depth, m_nextMove);
        node.isFrontier = !isLeaf && m_depth == m_depthLimit;
        node.visited = m_visited; // For now the count on entry; `leave` takes the difference.
        m_current = m_tree.size() - 1;
    }

    void tryMove(const Move& move)
    {
        if (m_depth < m_depthLimit)
            m_nextMove = indexOf(move);
    }

    template <class Value = double>
    void weigh(bool isNewBest, Value best, BasicWindow<Value> window = {})
    {
        if (m_depth > m_depthLimit)
            return;
        TreeNode& node = m_tree.nodes[m_current];
        node.onExit = window.template as<double>();
        if (node.isFrontier)
            return;
        TreeNode& child = m_tree.nodes[m_returned];
        child.wasNewBest = isNewBest;
        child.parentBest = best;
        child.parentWindow = node.onExit;
        if (isNewBest)
            node.bestChild = m_returned;
    }

    void addOutcome(double probability, double sum)
    {
        if (m_depth >= m_depthLimit)
            return;
        m_tree.nodes[m_returned].probability = probability;
        m_tree.nodes[m_returned].parentBest = sum;
    }

    void prune(std::span<const Move> moves)
    {
        if (m_depth > m_depthLimit)
            return;
        m_tree.nodes[m_current].prunedMoves = static_cast<int>(moves.size());
        if (m_depth == m_depthLimit)
            return;
        for (const Move& move : moves)
            addNode(TreeNode::Type::Pruned, m_depth + 1, indexOf(move));
    }

    void leave(double value)
    {
        if (m_depth-- > m_depthLimit)
            return;
        TreeNode& node = m_tree.nodes[m_current];
        node.value = value;
        node.end = m_tree.size();
        node.visited = m_visited - node.visited + 1;
        if (node.type != TreeNode::Type::Table)
            node.bound = m_tree.boundOf(m_current);
        m_returned = m_current;
        m_current = node.parent;
    }

    int currentNode() const { return m_depth > m_depthLimit ? TreeNode::none : m_current; }

    void recall(int twin, ValueBound bound)
    {
        if (m_depth > m_depthLimit)
            return;
        TreeNode& node = m_tree.nodes[m_current];
        node.type = TreeNode::Type::Table;
        node.isFrontier = false;
        node.twin = twin;
        node.bound = bound;
    }

private:
    TreeNode& addNode(TreeNode::Type type, int depth, int move)
    {
        TreeNode& node = m_tree.nodes.emplace_back();
        node.parent = m_current;
        node.end = m_tree.size();
        node.move = move;
        node.depth = depth;
        node.type = type;
        return node;
    }

    int indexOf(const Move& move)
    {
        const auto [entry, isNew] = m_moveIndexes.emplace(move, m_tree.moves.size());
        if (isNew)
            m_tree.moves.push_back(m_problem.name(move));
        return entry->second;
    }

    const Problem& m_problem;
    TreeTrace& m_tree;
    int m_depthLimit;
    int m_depth = -1;
    std::uint64_t m_visited = 0;
    TreeNode::Id m_current = TreeNode::none;
    TreeNode::Id m_returned = TreeNode::none;
    int m_nextMove = -1;
    std::map<Move, int> m_moveIndexes;
};

/// Plays the moves of a trace's path.
template <class Problem>
typename Problem::Position positionAfter(const Problem& problem,
                                         typename Problem::Position position,
                                         const TreeTrace::Path& path)
{
    for (const std::string& notation : path) {
        const auto moves = problem.moves(position);
        const auto move = std::ranges::find(
            moves, notation, [&](const auto& each) { return problem.name(each).notation; });
        assert(move != moves.end());
        position = problem.after(position, *move);
    }
    return position;
}

/// `settings.depth` is the number of moves that the search looks ahead from `position`.
template <SearchProblem Problem>
ProblemNode problemNodeOf(const std::shared_ptr<const Problem>& problem,
                          const typename Problem::Position& position, SearchSettings settings,
                          const std::shared_ptr<const BestMoves<typename Problem::Move>>& earlier,
                          MoveName move = {})
{
    const bool isLeaf = settings.depth == 0 || problem->isOver(position);
    const bool isMax = problem->isMaxToMove(position);
    const auto children = [=] {
        std::vector<ProblemNode> nodes;
        if (isLeaf)
            return nodes;
        const Job job;
        NoSearchTracer none;
        Iteration<typename Problem::Move> iteration{earlier};
        const auto ordered = [&](const auto& search) {
            return search.orderedMoves(position, isMax);
        };
        for (const auto& each : withAlphaBeta(*problem, settings, job, none, iteration, ordered))
            nodes.push_back(problemNodeOf(problem, problem->after(position, each),
                                          settings.below(1), earlier, problem->name(each)));
        return nodes;
    };
    const auto value = [=] {
        const Job job;
        NoSearchTracer none;
        const auto result = AlphaBeta(*problem, {.depth = settings.depth}, job, none).run(position);
        return ProblemNode::Value{static_cast<double>(result.value), result.nodes};
    };
    const auto inner = isMax ? TreeNode::Type::Max : TreeNode::Type::Min;
    return {std::move(move), isLeaf ? TreeNode::Type::Leaf : inner, children, value};
}

/// Runs one search from `root`, and records its top `levels` in `tree`. `Problem` must also have
/// `describe(root, tree)`, which fills in the sides and the heading, and may have
/// `terms(position)`.
template <SearchProblem Problem>
SearchResult<typename Problem::Move, ValueOf<Problem>>
recordIteration(const Problem& problem, const typename Problem::Position& root,
                SearchSettings settings, Window window, const Job& job, TreeTrace& tree, int levels,
                Iteration<typename Problem::Move>& iteration)
{
    const auto run = [root, window](auto search) {
        return search.run(root, window.as<ValueOf<Problem>>());
    };
    tree.settings = settings;
    TreeRecorder recorder(problem, tree, levels);
    auto result = withAlphaBeta(problem, settings, job, recorder, iteration, run);
    tree.visitedByDepth = result.nodesByDepth;
    problem.describe(root, tree);

    const auto kept = std::make_shared<const Problem>(problem);
    const auto earlier = iteration.earlier;
    tree.problem = problemNodeOf(kept, root, settings, earlier);
    tree.searchAgain = [=](const TreeTrace::Path& path, Window from, const Job& laterJob) {
        TreeTrace subtree;
        Iteration<typename Problem::Move> again{earlier};
        recordIteration(*kept, positionAfter(*kept, root, path),
                        settings.below(static_cast<int>(path.size())), from, laterJob, subtree,
                        levels, again);
        return subtree;
    };
    if (settings.usesTable) {
        tree.replayBranch = [=](const TreeTrace::Path& path, const Job& laterJob) {
            TreeTrace subtree;
            subtree.settings = settings.below(static_cast<int>(path.size()));
            TreeRecorder branchRecorder(*kept, subtree, levels);
            BranchTracer branch(*kept, path, branchRecorder);
            Iteration<typename Problem::Move> again{earlier};
            withAlphaBeta(*kept, settings, laterJob, branch, again, run);
            return subtree;
        };
    }
    if constexpr (requires { problem.terms(root); }) {
        tree.termsAt = [kept, root](const TreeTrace::Path& path) {
            return kept->terms(positionAfter(*kept, root, path));
        };
    }
    return result;
}

} // namespace glasstable
