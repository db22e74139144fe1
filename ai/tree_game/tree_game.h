#pragma once

#include "ai/any_game/typed_tree.h"

// A typed tree as an ordinary game, so that an agent in another program can search it. MAX sits in
// seat 0 and MIN in seat 1, and a move is the name of a child. No state lies at a chance node: a
// move that leads to one has that node's children as its outcomes.
namespace glasstable {

/// What a view of this game holds.
struct TreePosition {
    std::shared_ptr<const TypedTree> tree;
    int node = 0;

    /// The part of the tree from this node down. The nodes keep their names.
    TypedTree subtree() const;
};

const Game& treeGame();

/// What the player at the root is told. If the root is a chance node, there are no moves.
Observation observeTree(const TypedTree& tree, Seed seed = 0);

} // namespace glasstable
