#pragma once

#include "ai/trace/tree/tree_trace.h"
#include "core/match/agent.h"

namespace glasstable {

/// What the rules say about one node of a recorded search.
struct NodePosition {
    /// Null if the moves that lead here could not be played.
    StatePtr state = {};
    /// False if `state` is only one of the states that the search may have had here, because the
    /// trace does not say which cards were hidden or drawn.
    bool isCertain = false;
    /// The legal moves, if the node has children.
    std::vector<std::string> moves = {};

    bool isOver() const { return isCertain && !state->actor(); }
};

/// Plays a tree's moves by the rules, from the position in its heading. Returns one item for each
/// node. Pruned moves are not played.
std::vector<NodePosition> replayTree(const TreeTrace& tree, const Observation& observation);

/// Returns a determinization of the seat's view, which is certain if nothing is hidden.
NodePosition positionOf(const Observation& observation);
/// Plays one of `from.moves`.
NodePosition positionAfterMove(const NodePosition& from, std::string_view move);

} // namespace glasstable
