#pragma once

#include "ai/trace/tree/expectimax_recorder.h"
#include "core/match/agent.h"

namespace glasstable {

/// Chooses a move by expectimax, and records the search if the job asks for a trace. Besides what
/// `recordExpectimax` needs, `Problem` must have `reason(tree)`, which explains the choice.
template <ChanceProblem Problem>
Decision decideByExpectimax(const Problem& problem, const typename Problem::Position& root,
                            int depth, const Job& job)
{
    if (!job.tracing) {
        NoExpectimaxTracer none;
        const auto result = Expectimax(problem, depth, job, none).run(root);
        return {problem.name(result.move.value()).notation, {}, result.nodes};
    }
    const auto tree = std::make_shared<TreeTrace>();
    const auto result = recordExpectimax(problem, root, depth, job, *tree);
    return {tree->bestMove(), problem.reason(*tree), result.nodes, {tree}};
}

} // namespace glasstable
