#pragma once

#include "ai/evaluation/audit/audit.h"
#include "ai/trace/mcts/mcts_trace.h"
#include "ai/trace/tree/tree_positions.h"

#include <array>

namespace glasstable {

/// A program's Monte Carlo search tree, rebuilt from its log of playouts. The trace and the
/// observation must outlive it.
class LoggedTree {
public:
    struct Node {
        NodePosition position;
        std::map<std::string, int> children = {};
        int visits = 0;
        double total = 0;
        /// The parent's visits before this node was added.
        int parentVisitsBefore = 0;
        /// How its playouts ended for the seat that made its move, indexed by Result.
        std::array<int, 3> endings = {};

        int count(Result result) const { return endings.at(static_cast<std::size_t>(result)); }
    };

    /// One node of one playout's path, before that playout was backed up.
    struct Step {
        int playout = 0;
        std::size_t level = 0;
        const Node& parent;
        /// Null if the playout added this node.
        const Node* child = nullptr;
        const MctsTrace::Playout::Visit& after;
        /// The seat that chose the move, if that is certain.
        std::optional<Seat> chooser = {};
    };

    /// More columns for a table of moves.
    struct Columns {
        std::vector<Text> titles;
        std::function<std::vector<Text>(const Node&)> cellsOf;
    };

    using Check = std::function<std::optional<AuditFinding>(const Step&)>;

    LoggedTree(const MctsTrace& trace, const Observation& observation);

    const Node& operator[](int id) const { return m_nodes[id]; }

    /// Calls `check` for every step in order until it returns a finding, and locates that finding.
    std::optional<AuditFinding> replay(const Check& check);
    /// Lists the step's move, `rival` and the most visited of the other moves at that node.
    TextTable choicesAt(const Step& step, const std::string& rival, const Columns& columns) const;

private:
    int add(int parent, const std::string& move);
    std::optional<Seat> chooserAt(int id) const;
    void backUp(const MctsTrace::Playout& playout, const std::vector<int>& ids);
    /// `ids` are the nodes from the root down to the step's parent.
    void locate(AuditFinding& finding, const Step& step, const std::vector<int>& ids) const;
    MctsTrace::Step pictureOf(const std::vector<std::string>& path,
                              const std::vector<int>& ids) const;
    /// Returns a few of a node's moves: those of `first` that it has, and then the most visited.
    std::vector<std::string> notableMoves(const Node& node,
                                          const std::vector<std::string>& first) const;

    const MctsTrace& m_trace;
    const Observation& m_observation;
    NodePosition m_root;
    std::vector<Node> m_nodes;
    /// The lowest and the highest reward so far. A picture shows means on this scale.
    std::pair<double, double> m_scale;
};

} // namespace glasstable
