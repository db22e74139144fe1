#pragma once

#include "ai/algorithms/expectimax.h"
#include "ai/trace/tree/tree_recorder.h"

namespace glasstable {

/// `depth` is the number of levels that the search looks ahead from `position`.
template <ChanceProblem Problem>
ProblemNode chanceProblemNodeOf(const std::shared_ptr<const Problem>& problem,
                                const typename Problem::Position& position, int depth,
                                MoveName move = {})
{
    const bool isLeaf = depth == 0 || problem->isOver(position);
    const auto type = isLeaf ? TreeNode::Type::Leaf : TreeNode::typeOf(problem->moverAt(position));
    const auto children = [=] {
        std::vector<ProblemNode> nodes;
        if (isLeaf)
            return nodes;
        for (const auto& each : problem->moves(position)) {
            nodes.push_back(chanceProblemNodeOf(problem, problem->after(position, each), depth - 1,
                                                problem->name(each)));
            if (type == TreeNode::Type::Chance)
                nodes.back().probability = problem->probability(position, each);
        }
        return nodes;
    };
    const auto value = [=] {
        const Job job;
        NoExpectimaxTracer none;
        const auto result = Expectimax(*problem, depth, job, none).run(position);
        return ProblemNode::Value{result.value, result.nodes};
    };
    return {std::move(move), type, children, value};
}

/// Runs expectimax from `root`, and records its top `levels` in `tree`. `Problem` must also have
/// `name(move)`, and `describe(root, tree)`, which fills in the sides and the heading. The trace
/// keeps a copy of the problem, to open its frontier nodes.
template <ChanceProblem Problem>
SearchResult<typename Problem::Move, double>
recordExpectimax(const Problem& problem, const typename Problem::Position& root, int depth,
                 const Job& job, TreeTrace& tree, int levels = recordedDepth)
{
    tree.settings = {.depth = depth, .pruning = false, .isExpectimax = true};
    TreeRecorder recorder(problem, tree, levels);
    auto result = Expectimax(problem, depth, job, recorder).run(root);
    tree.visitedByDepth = result.nodesByDepth;
    problem.describe(root, tree);

    const auto kept = std::make_shared<const Problem>(problem);
    tree.problem = chanceProblemNodeOf(kept, root, depth);
    tree.searchAgain = [kept, root, depth, levels](const TreeTrace::Path& path, Window /*window*/,
                                                   const Job& laterJob) {
        TreeTrace subtree;
        recordExpectimax(*kept, positionAfter(*kept, root, path),
                         depth - static_cast<int>(path.size()), laterJob, subtree, levels);
        return subtree;
    };
    return result;
}

} // namespace glasstable
