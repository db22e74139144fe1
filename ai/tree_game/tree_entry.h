#pragma once

#include "ai/tree_game/tree_game.h"
#include "core/match/case_file.h"

// The agents that search typed trees. The game "tree" is not in the catalog, because nobody sits
// down to play it.
namespace glasstable {

/// The game with its built-in agents. It can run the same programs as the catalog's games.
const GameEntry& treeEntry(const Catalog& catalog);

/// Like `readCases`, but a case may also be a typed tree.
std::vector<Case> readCasesOrTrees(std::string_view text, const std::string& fileName,
                                   const Catalog& catalog, std::optional<Seed> seed = {});

/// Asks an agent for its move at the root, with its whole search. Throws InputError.
Decision decideOnTree(const TypedTree& tree, const AgentSpec& agent, Seed seed, Job job = {});

/// The last search tree among a decision's traces, or null if there is none.
const TreeTrace* lastSearchOf(const Decision& decision);
/// A node's value for MAX of the typed tree. A program that plays MIN scores for its own seat.
double valueForMax(const TreeTrace& search, TreeNode::Id node = TreeTrace::root);

/// What our own search finds.
struct TreeSolution {
    /// The root's value for MAX.
    double value = 0;
    /// Every move that achieves it.
    std::vector<std::string> moves = {};
    /// The moves that alpha-beta prunes, searching from left to right.
    std::vector<std::string> pruned = {};
    /// That search, or expectimax if the tree has a chance node.
    std::shared_ptr<const TreeTrace> search = {};
};

TreeSolution solveTree(const TypedTree& tree);

} // namespace glasstable
