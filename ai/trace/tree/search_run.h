#pragma once

#include "ai/trace/tree/search_comparison.h"
#include "ai/trace/tree/tree_narrator.h"
#include "ai/trace/tree/tree_recorder.h"

namespace glasstable {

/// A finished search, with its trees if it was traced.
template <class Move>
struct SearchRun {
    Move move;
    std::uint64_t nodes = 0;
    /// One for each iteration of iterative deepening, and otherwise just one. The last one chose
    /// the move.
    std::vector<std::shared_ptr<TreeTrace>> trees = {};

    /// Sums up a traced search.
    Text reason() const
    {
        const Text deepening = Text("Iterative deepening visited %1 nodes in %2 searches.");
        return Text::lines({TreeNarrator(*trees.back()).headline(),
                            trees.size() > 1 ? deepening.arg(nodes).arg(trees.size()) : Text()});
    }
};

/// Searches with every option in `settings`, and records the search if the job is traced. The root
/// must have a move.
template <KeyedProblem Problem>
SearchRun<typename Problem::Move>
runSearch(const Problem& problem, const typename Problem::Position& root,
          const SearchSettings& settings, const Job& job, int levels = recordedDepth)
{
    if (!job.tracing) {
        const auto result = searchUntraced(problem, root, settings, job);
        return {result.move.value(), result.nodes};
    }

    constexpr std::uint64_t maxNodesInFull = 100'000;
    if (job.tracesInFull && settings.depth > levels
        && searchUntraced(problem, root, settings, {.stop = job.stop}).nodes <= maxNodesInFull)
        levels = settings.depth;
    std::vector<std::shared_ptr<TreeTrace>> trees;
    const auto record = [&](const SearchSettings& once, auto& iteration) {
        TreeTrace& tree = *trees.emplace_back(std::make_shared<TreeTrace>());
        auto result = recordIteration(problem, root, once, {}, job, tree, levels, iteration);
        if (settings.deepens)
            tree.heading.title = Text("Depth %1").arg(once.depth);
        tree.compareOptions = [problem, root, settings](const Job& laterJob) {
            return compareSearches(problem, root, settings.cutsOnEqual, laterJob);
        };
        return result;
    };
    const auto result = forEachIteration<Problem>(settings, record);
    if (trees.size() > 1)
        trees.back()->heading.opensFirst = true;
    return {result.move.value(), result.nodes, std::move(trees)};
}

} // namespace glasstable
