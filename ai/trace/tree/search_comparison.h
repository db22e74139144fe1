#pragma once

#include "ai/algorithms/search_memory.h"
#include "ai/trace/tree/tree_trace.h"

#include <cmath>

namespace glasstable {

/// Searches one position with each option in turn. All the searches have the same depth: the
/// greatest at which plain minimax visits at most about `nodeLimit` nodes.
template <KeyedProblem Problem>
SearchComparison compareSearches(const Problem& problem, const typename Problem::Position& root,
                                 bool cutsOnEqual, const Job& job, double nodeLimit = 3e6)
{
    constexpr int maxDepth = 12;
    std::vector<std::uint64_t> minimax;
    for (int depth = 1; depth <= maxDepth; ++depth) {
        minimax =
            searchUntraced(problem, root, {.depth = depth, .pruning = false}, job).nodesByDepth;
        if (std::ssize(minimax) <= depth)
            break;
        const auto last = static_cast<double>(minimax[depth]);
        if (last * last / static_cast<double>(minimax[depth - 1]) > nodeLimit)
            break;
    }

    SearchComparison comparison;
    comparison.depth = static_cast<int>(minimax.size()) - 1;
    comparison.branching = std::pow(static_cast<double>(minimax.back()), 1.0 / comparison.depth);
    comparison.runs.push_back({Text("Minimax"), minimax});
    const auto add = [&](const Text& title, SearchSettings settings) {
        settings.depth = comparison.depth;
        settings.cutsOnEqual = cutsOnEqual;
        comparison.runs.push_back(
            {title, searchUntraced(problem, root, settings, job).nodesByDepth});
    };
    add(Text("Pessimal order"), {.order = MoveOrder::Pessimal});
    add(Text("Natural order"), {});
    add(Text("Iterative deepening"), {.deepens = true});
    add(Text("Transposition table"), {.usesTable = true});
    add(Text("Optimal order"), {.order = MoveOrder::Optimal});
    return comparison;
}

} // namespace glasstable
