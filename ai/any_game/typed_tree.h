#pragma once

#include "ai/algorithms/transposition_table.h"
#include "ai/trace/tree/tree_trace.h"
#include "core/base/rng.h"
#include "core/match/agent.h"
#include "core/match/options.h"

namespace glasstable {

template <class Move>
struct SearchRun;

/// A game tree given node by node, as in a textbook. Unless a node says otherwise, MAX moves at
/// the root, and the players alternate.
class TypedTree {
public:
    /// Both are indices into `nodes`: a move is the child that it leads to.
    using Position = int;
    using Move = int;

    struct Node {
        std::string name;
        std::vector<int> children;
        /// An inner node is worth 0 to an early search of iterative deepening.
        double value = 0;
        int depth = 0;
        Mover mover = Mover::Max;
        /// Empty if the outcomes of the parent are equally likely, or the parent is a player.
        std::optional<double> probability = {};
        int parent = -1;
    };

    static constexpr int maxNodes = 2000;
    static constexpr int maxLevels = 12;
    /// In the order of Mover.
    static constexpr std::array<std::string_view, 3> moverNames{"max", "min", "chance"};

    /// Reads "((3 5) (2 9))", with names as in "A(B(x=3 y=5) C(2 9))", or with kinds and
    /// probabilities as in "max(chance(0.25*8 0.75*B=min(1 2)) 2.5)". Square brackets and commas
    /// are also accepted. Throws an InputError that quotes the faulty place.
    static TypedTree read(std::string_view text);
    /// Reads a leaf's value: a decimal number, "inf" or "-inf".
    static std::optional<double> parseValue(std::string_view text);
    static std::string formatValue(double value);
    /// Every inner node has `branching` children, and the leaves run from -`spread` to `spread`.
    /// Throws InputError if that is too many nodes.
    static TypedTree generate(int depth, int branching, int spread, Rng& rng);
    /// Figure 1 of the Triple Triad paper. The paper gives no values to the pruned leaves, so we
    /// chose those.
    static TypedTree figureOne();

    /// The first node added is the root, and its parent is -1. Returns the new node.
    int add(const std::string& name, int parent, double value = 0);
    void setValue(int leaf, double value) { m_nodes[leaf].value = value; }
    /// Call this before adding the node's children.
    void setMover(int node, Mover mover) { m_nodes[node].mover = mover; }
    void setProbability(int node, double probability) { m_nodes[node].probability = probability; }
    bool hasChance() const;
    /// Whether MAX moves at the root, the players alternate, and every leaf is a whole number.
    bool isPlain() const;
    const std::vector<Node>& nodes() const { return m_nodes; }
    /// The tree in the notation that `read` accepts.
    std::string toString(int node = 0) const;
    /// Searches to the leaves, whatever `settings.depth` says, and records every node. The last
    /// trace chose the move. Throws InputError if the search does not fit the tree.
    Decision decide(SearchSettings settings) const;
    /// Returns just the last trace of `decide`.
    std::shared_ptr<TreeTrace> search(const SearchSettings& settings) const;

    /// The options that a user may set. See search_parameters.h.
    static std::span<const OptionSpec> searchOptions();
    /// Reads "minimax", "expectimax", or "alphabeta" with any ":key=value,key=value". Throws
    /// InputError.
    static SearchSettings settingsOf(std::string_view agent);

    // As a SearchProblem and a ChanceProblem.
    bool isOver(int node) const { return m_nodes[node].children.empty(); }
    bool isMaxToMove(int node) const { return moverAt(node) == Mover::Max; }
    Mover moverAt(int node) const { return m_nodes[node].mover; }
    double probability(int node, int outcome) const;
    std::vector<int> moves(int node) const { return m_nodes[node].children; }
    static int after(int /*node*/, int move) { return move; }
    double evaluate(int node) const { return m_nodes[node].value; }
    /// Two subtrees with the same shape and the same leaves count as the same position.
    PositionKey key(int node) const;

    // For the trace.
    MoveName name(int move) const;
    void describe(int root, TreeTrace& tree) const;

private:
    /// Names the nodes that have no name. Inner nodes get letters, level by level, and a leaf gets
    /// its parent's name and a number.
    void nameTheRest();
    SearchRun<int> run(SearchSettings settings) const;
    /// Who moves at a child of `parent` that does not state its kind.
    Mover defaultMoverBelow(int parent) const;

    std::vector<Node> m_nodes;
};

} // namespace glasstable
