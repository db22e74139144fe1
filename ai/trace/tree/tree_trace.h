#pragma once

#include "ai/algorithms/search_problem.h"
#include "ai/algorithms/weighted_features.h"
#include "ai/trace/trace_kind.h"
#include "core/match/job.h"
#include "core/match/seat.h"

#include <array>
#include <functional>
#include <map>
#include <optional>

namespace glasstable {

struct TreeNode {
    using Id = int;
    static constexpr Id none = -1;

    /// A Pruned node is a move that the search never made. It has no value and no window. A Table
    /// node is a position whose value the search found in its transposition table.
    enum class Type : std::uint8_t { Max, Min, Leaf, Pruned, Chance, Table };
    using Bound = ValueBound;
    // The names that JSON uses.
    static constexpr std::array typeNames{"max", "min", "leaf", "pruned", "chance", "table"};
    static constexpr std::array boundNames{"exact", "upper", "lower"};

    Id parent = none;
    /// The id after its last descendant, which is its next sibling if it has one.
    Id end = 0;
    /// A chance node has no best child.
    Id bestChild = none;
    /// For a Table node, the earlier node with the same position, if that was recorded.
    Id twin = none;
    /// An index into TreeTrace::moves. The root has no move.
    int move = -1;
    int depth = 0;
    Type type = Type::Leaf;
    /// The node was searched, but its descendants were not recorded.
    bool isFrontier = false;
    /// When the node returned, it was its parent's best child so far.
    bool wasNewBest = false;
    /// False if a program did not record α and β here, so that `onEntry` is only inferred.
    bool hasWindow = true;
    /// A negamax program recorded the opposite of this value, and of this window.
    bool isNegated = false;
    /// The seat to move, if a program recorded it.
    std::optional<Seat> seat;

    /// Only the child of a chance node has a probability.
    std::optional<double> probability;
    double value = 0;
    Bound bound = Bound::Exact;
    Window onEntry;
    Window onExit;
    /// The parent's best value and window, after the parent took this node's value into account.
    /// For a chance node, the best value is its sum so far.
    double parentBest = 0;
    Window parentWindow;

    /// How many of its moves were cut.
    int prunedMoves = 0;
    /// Nodes visited from here down, itself included, whether recorded or not.
    std::uint64_t visited = 0;

    bool isPruned() const { return type == Type::Pruned; }
    bool isChance() const { return type == Type::Chance; }
    bool isInner() const { return type == Type::Max || type == Type::Min || isChance(); }
    bool isCut() const { return prunedMoves > 0; }

    static Type typeOf(Mover mover)
    {
        return std::array{Type::Max, Type::Min, Type::Chance}.at(static_cast<std::size_t>(mover));
    }
};

/// A position in the game tree, whether or not the search visited it. Its children and its value
/// are computed on demand.
struct ProblemNode {
    struct Value {
        double minimax = 0;
        /// The nodes that were searched to find it.
        std::uint64_t cost = 0;
    };

    /// The move that leads here. The root has none.
    MoveName move;
    /// Never Pruned.
    TreeNode::Type type = TreeNode::Type::Leaf;
    /// In the order in which the search tries them. A leaf has none.
    std::function<std::vector<ProblemNode>()> children;
    /// The exact value, at the search's own depth.
    std::function<Value()> value;
    std::optional<double> probability = {};
};

/// How many nodes each search option visits, in one position and at one depth.
struct SearchComparison {
    struct Run {
        Text title;
        std::vector<std::uint64_t> nodesByDepth;
    };

    int depth = 0;
    /// The effective branching factor b: the last level of minimax's tree has b^depth nodes.
    double branching = 1;
    /// Plain minimax comes first. The others are all alpha-beta.
    std::vector<Run> runs;
};

/// A value as JSON: an integer if it is whole, and "inf" or "-inf" if it is infinite.
Json treeValueJson(double value);

/// A minimax, alpha-beta or expectimax search. The nodes are in one flat list, in the order in
/// which the search visited them.
class TreeTrace : public Trace {
public:
    using Id = TreeNode::Id;
    using Path = std::vector<std::string>;
    static constexpr Id root = 0;
    /// A finite value must be smaller than this, so that whole numbers stay exact.
    static constexpr double valueLimit = 1e15;

    struct Side {
        Seat seat = 0;
        Text name;
    };

    std::vector<TreeNode> nodes;
    std::vector<MoveName> moves;
    SearchSettings settings;
    Side max;
    Side min;
    /// What a value counts, such as "Red's cards less Blue's".
    Text valueMeaning;
    /// How to read the labels of moves, if they need it.
    Text labelMeaning;
    /// Every line was searched to the end of the game.
    bool reachesEnd = false;
    /// The counts for the whole search, including the levels that were not recorded.
    std::vector<std::uint64_t> visitedByDepth;
    /// The nodes that plain minimax would visit. Empty if the problem cannot count them.
    std::vector<std::uint64_t> minimaxByDepth;

    // These fields describe a trace from another program.
    /// The program recorded each value for the side to move. The nodes now hold values for MAX.
    bool isNegamax = false;
    /// The program searched the root's moves in a loop of its own, and gave the root no value.
    bool isRootImplied = false;
    /// The program says that it prunes.
    bool claimsPruning = false;
    /// The program says that it skips moves, or varies the depth, on purpose.
    bool isSelective = false;
    /// How many determinizations the program asked for during the decision.
    int determinizations = 0;
    std::map<Id, Text> notes;
    /// The position that the program believed it had at a node, as some of a view's keys.
    std::map<Id, std::shared_ptr<const Json>> boards;

    /// The root of the game tree. A trace from another program has none.
    std::optional<ProblemNode> problem;
    /// The user typed the tree, so its shape is known before the search starts.
    bool isTyped = false;
    /// Runs the same search on the subtree at the end of a path. Safe on any thread.
    std::function<TreeTrace(const Path&, Window, const Job&)> searchAgain;
    /// Repeats the whole search and records one branch. It is set for a search with a transposition
    /// table, and for a program that can be asked again. See `openFrontier`.
    std::function<TreeTrace(const Path&, const Job&)> replayBranch;
    /// The terms of the evaluation at the end of a path, if the evaluation is made of features.
    std::function<std::vector<EvaluationTerm>(const Path&)> termsAt;
    /// Searches the root again with each option. Only a built-in minimax or alpha-beta has this.
    std::function<SearchComparison(const Job&)> compareOptions;

    const TreeNode& operator[](Id id) const { return nodes[id]; }
    int size() const { return static_cast<int>(nodes.size()); }
    const MoveName& moveTo(Id id) const { return moves[nodes[id].move]; }
    /// These return the side to move at a MAX or MIN node, and the other side.
    const Side& chooserAt(Id id) const { return nodes[id].type == TreeNode::Type::Max ? max : min; }
    const Side& opponentAt(Id id) const
    {
        return nodes[id].type == TreeNode::Type::Max ? min : max;
    }

    bool has(TreeNode::Type type) const;
    std::vector<Id> children(Id id) const;
    std::optional<Id> child(Id id, std::string_view move) const;
    /// Whether `inner` is `outer` or lies below it.
    bool contains(Id outer, Id inner) const { return inner >= outer && inner < nodes[outer].end; }
    Path pathTo(Id id) const;
    /// Returns the principal variation from `id`: the chain of best children, as far as it was
    /// recorded.
    std::vector<Id> bestLine(Id id = root) const;
    /// Returns whether a finished node's value is exact, an upper bound or a lower bound.
    TreeNode::Bound boundOf(Id id) const;
    /// Whether a MAX node took its lowest child's value, or a MIN node its highest. Only another
    /// program's search can have this bug.
    bool swapsMaxAndMin(Id id) const;
    /// Returns the fraction of plain minimax's nodes that this search did not visit.
    std::optional<double> skippedShare() const;

    /// Returns the work that records what the search did below a frontier node. It is safe on any
    /// thread, and needs `searchAgain` or `replayBranch`.
    std::function<TreeTrace(const Job&)> openFrontier(Id frontier) const;
    /// Returns the part of this tree that lies below a node, with that node as its root.
    TreeTrace branch(Id top) const;
    /// Returns a copy with `subtree`, from `openFrontier`, attached below a frontier node. Nodes up
    /// to `frontier` keep their ids, and later ids grow by the number of nodes added.
    TreeTrace grafted(Id frontier, const TreeTrace& subtree) const;

    static constexpr const char* kindName = "tree";
    /// Returns null for a search that returned from its root at once, as there is nothing to draw.
    static std::shared_ptr<TreeTrace> fromJson(const JsonField& object, const TraceReader& read);
    TextTable table(std::optional<int> wanted, bool blank) const;
    std::string dot(std::optional<int> step, bool blank) const;
    void print(std::ostream& out) const;
    /// Fail-hard and fail-soft values of the same search count as equal.
    std::optional<Difference> differenceFrom(const TreeTrace& reference) const;

    std::string_view kind() const override { return kindName; }
    std::string bestMove() const override;
    Text whyNot(std::string_view move) const override;
    void addTo(Digest& digest) const override;

protected:
    void writeFacts(Json& object) const override;
};

} // namespace glasstable
