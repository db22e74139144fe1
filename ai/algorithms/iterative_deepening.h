#pragma once

#include "ai/algorithms/transposition_table.h"

#include <algorithm>
#include <cassert>
#include <memory>

namespace glasstable {

/// The best move that a search found in each position.
template <class Move>
using BestMoves = std::unordered_map<PositionKey, Move>;

/// What one search of iterative deepening is told, and what it passes on.
template <class Move>
struct Iteration {
    /// The previous search's best moves, which this one tries first. Null if there was none.
    std::shared_ptr<const BestMoves<Move>> earlier = {};
    BestMoves<Move> found = {};
    /// Some line stopped at the depth limit, and not at the end of the game.
    bool metDepthLimit = false;
};

/// Iterative deepening (Slate and Atkin, 1977) calls `search(depth, iteration)` for depth 1, 2, 3
/// and so on. The repeated work is small, because most of a tree's nodes are in its last level.
/// Alpha-beta often wins that work back, because trying the best move first prunes more.
///
/// Returns the last search's value and move, with the node counts of all the searches together.
template <class Move, class Value, class Search>
SearchResult<Move, Value> deepenIteratively(int depthLimit, const Search& search)
{
    assert(depthLimit >= 1);
    SearchResult<Move, Value> total;
    Iteration<Move> iteration;
    for (int depth = 1; depth <= depthLimit; ++depth) {
        const SearchResult<Move, Value> result = search(depth, iteration);
        total.value = result.value;
        total.move = result.move;
        total.nodes += result.nodes;
        total.nodesByDepth.resize(std::max(total.nodesByDepth.size(), result.nodesByDepth.size()));
        for (std::size_t level = 0; level < result.nodesByDepth.size(); ++level)
            total.nodesByDepth[level] += result.nodesByDepth[level];

        if (!iteration.metDepthLimit)
            break; // A deeper search would see nothing new.
        iteration = {std::make_shared<const BestMoves<Move>>(std::move(iteration.found))};
    }
    return total;
}

} // namespace glasstable
