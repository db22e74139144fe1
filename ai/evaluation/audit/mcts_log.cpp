#include "ai/evaluation/audit/mcts_log.h"

#include "ai/evaluation/audit/value_range.h"
#include "ai/trace/tree/tree_positions.h"

#include <array>

namespace glasstable {
namespace {

/// The program's tree, rebuilt from its log.
class LoggedTree {
public:
    struct Node {
        NodePosition position;
        std::map<std::string, int> children = {};
        int visits = 0;
        double total = 0;
        /// The parent's visits before this node was added.
        int parentVisitsBefore = 0;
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

    LoggedTree(const MctsTrace& trace, const Observation& observation)
        : m_trace(trace), m_seat(observation.seat), m_root(positionOf(observation))
    {
    }

    const Node& operator[](int id) const { return m_nodes[id]; }

    /// Calls `check(step)` for every step in order, until it returns a finding.
    std::optional<AuditFinding> replay(const auto& check)
    {
        m_nodes.assign(1, {m_root});
        for (int playout = 0; playout < std::ssize(m_trace.log); ++playout) {
            const auto& path = m_trace.log[playout].path;
            std::vector<int> ids{0};
            for (std::size_t level = 0; level < path.size(); ++level) {
                const Node& parent = m_nodes[ids.back()];
                const auto known = parent.children.find(path[level].move);
                const Node* child =
                    known == parent.children.end() ? nullptr : &m_nodes[known->second];
                const auto chooser = level == 0                  ? m_seat
                                     : parent.position.isCertain ? parent.position.state->actor()
                                                                 : std::optional<Seat>();
                if (auto finding =
                        check(Step{playout, level, parent, child, path[level], chooser})) {
                    finding->step = playout;
                    for (std::size_t above = 0; above <= level; ++above)
                        finding->path.push_back(path[above].move);
                    return finding;
                }
                ids.push_back(child ? known->second : add(ids.back(), path[level].move));
            }
            ++m_nodes.front().visits;
            for (std::size_t level = 0; level < path.size(); ++level) {
                m_nodes[ids[level + 1]].visits = path[level].visits;
                m_nodes[ids[level + 1]].total = path[level].total;
            }
        }
        return std::nullopt;
    }

private:
    int add(int parent, const std::string& move)
    {
        Node node{positionAfterMove(m_nodes[parent].position, move)};
        node.parentVisitsBefore = m_nodes[parent].visits;
        if (node.position.isCertain)
            node.position.moves = node.position.state->legalMoves();
        m_nodes.push_back(std::move(node));
        return m_nodes[parent].children[move] = static_cast<int>(m_nodes.size()) - 1;
    }

    const MctsTrace& m_trace;
    std::optional<Seat> m_seat;
    NodePosition m_root;
    std::vector<Node> m_nodes;
};

/// The rewards that the moves of one side received, by how the playout ended for that side.
class RewardScale {
public:
    void add(Result result, double reward)
    {
        if (result == Result::Draw)
            return;
        ValueRange& range = result == Result::Win ? m_wins : m_losses;
        range = {std::min(range.low, reward), std::max(range.high, reward)};
    }

    bool hasBoth() const { return m_wins.low <= m_wins.high && m_losses.low <= m_losses.high; }
    bool rises() const { return isAtMost(m_losses.high, m_wins.low); }
    bool falls() const { return isAtMost(m_wins.high, m_losses.low); }
    bool overlaps() const
    {
        return isAtMost(m_wins.low, m_losses.high) && isAtMost(m_losses.low, m_wins.high);
    }
    /// 1 if a win earns more than a loss, -1 if it earns less, and 0 if that is not known.
    int sign() const { return hasBoth() ? int{rises()} - int{falls()} : 0; }

private:
    ValueRange m_wins{infinity, -infinity};
    ValueRange m_losses{infinity, -infinity};
};

class LogChecker {
public:
    using Found = std::optional<AuditFinding>;
    using Step = LoggedTree::Step;

    LogChecker(const MctsTrace& trace, Examination& found)
        : m_trace(trace), m_found(found), m_tree(trace, found.observation)
    {
    }

    Found run()
    {
        if (Found finding = m_tree.replay(std::bind_front(&LogChecker::checkCounts, this)))
            return finding;
        if (m_hasPriors)
            return std::nullopt;
        if (Found finding = m_tree.replay(std::bind_front(&LogChecker::checkReward, this)))
            return finding;
        return checkSelections();
    }

private:
    /// One reading of the program's numbers.
    struct Reading {
        /// Whether the deciding seat, and then the others, maximise (1) or minimise (-1) the mean.
        std::array<int, 2> signs;
        /// Information set MCTS counts only the parent's visits since a child was added.
        bool usesAvailability = false;
    };

    std::size_t sideOf(const Step& step) const
    {
        return step.chooser == m_found.observation.seat ? 0 : 1;
    }

    Found checkCounts(const Step& step)
    {
        const int before = step.child ? step.child->visits : 0;
        const NodePosition& position = step.parent.position;
        // A node may start with some visits, or come from the tree of the previous move.
        m_hasPriors = m_hasPriors || (!step.child && step.after.visits > 1);
        if (step.after.visits != before + 1 && (step.child || step.after.visits == 0)) {
            return findingOf(AuditFault::WrongVisits,
                             Text("Playout %1 passes through this node, but its visit count goes "
                                  "from %2 to %3.")
                                 .arg(step.playout + 1)
                                 .arg(before)
                                 .arg(step.after.visits));
        }
        if (position.isCertain && std::ranges::count(position.moves, step.after.move) == 0) {
            return findingOf(AuditFault::IllegalMove,
                             Text("The search tries %1, which is not legal in that position.")
                                 .arg(step.after.move));
        }
        return std::nullopt;
    }

    Found checkReward(const Step& step)
    {
        const double reward = step.after.total - (step.child ? step.child->total : 0);
        m_rewards = {std::min(m_rewards.low, reward), std::max(m_rewards.high, reward)};
        const std::vector<Result>& results = m_trace.log[step.playout].results;
        if (results.empty() || !step.chooser)
            return std::nullopt;
        RewardScale& scale = m_scales.at(sideOf(step));
        scale.add(results[*step.chooser], reward);
        // Among several players, a loss for one need not be a win for the seat that is rewarded.
        const bool isOrdered =
            sideOf(step) == 0 ? !scale.overlaps() : scale.rises() || scale.falls();
        if (!scale.hasBoth() || isOrdered)
            return std::nullopt;
        return findingOf(AuditFault::WrongReward,
                         Text("Playout %1 adds %2 to this node, so the rewards of %3's moves do "
                              "not depend on whether %3 won.")
                             .arg(step.playout + 1)
                             .arg(Number{reward, 2})
                             .arg(m_trace.seatNames[*step.chooser]));
    }

    Found checkSelections()
    {
        Found latest;
        bool fitsWrongSigns = false;
        for (int bits = 0; bits < 8; ++bits) {
            const Reading reading{{bits % 2 == 0 ? 1 : -1, bits / 2 % 2 == 0 ? 1 : -1}, bits >= 4};
            const bool hasRightSigns =
                reading.signs[0] != -m_scales[0].sign() && reading.signs[1] != -m_scales[1].sign();
            Found finding = tryReading(reading);
            if (!finding && hasRightSigns)
                return checkConstant();
            fitsWrongSigns = fitsWrongSigns || !finding;
            if (finding && hasRightSigns && (!latest || finding->step > latest->step))
                latest = std::move(finding);
        }
        if (!latest || !fitsWrongSigns)
            return latest;
        AuditFinding finding =
            findingOf(AuditFault::WrongReward,
                      Text("In playout %1 this move is selected because it has been bad for the "
                           "player who makes it: the search maximises another seat's rewards.")
                          .arg(latest->step.value_or(0) + 1));
        finding.step = latest->step;
        finding.path = latest->path;
        return finding;
    }

    Found tryReading(const Reading& reading)
    {
        m_constant = {0, infinity};
        m_selections = 0;
        return m_tree.replay([&](const Step& step) { return checkSelection(step, reading); });
    }

    /// Each selection narrows the range of constants that would explain all of them so far.
    Found checkSelection(const Step& step, const Reading& reading)
    {
        if (!step.child || !step.chooser)
            return std::nullopt;
        const auto mean = [&](const LoggedTree::Node& node) {
            return reading.signs.at(sideOf(step)) * node.total / node.visits;
        };
        // Programs differ on whether the parent's count includes this playout, or its own first.
        const auto bonus = [&](const LoggedTree::Node& node, int offset) {
            const int count =
                step.parent.visits - (reading.usesAvailability ? node.parentVisitsBefore : 0);
            return std::sqrt(std::log(std::max(count + offset, 1)) / node.visits);
        };
        for (const std::string& move : step.parent.position.moves) {
            if (!step.parent.children.contains(move)) {
                return findingOf(AuditFault::WrongSelection,
                                 Text("Playout %1 selects this move again, although %2 has never "
                                      "been tried.")
                                     .arg(step.playout + 1)
                                     .arg(move));
            }
        }
        m_selections += step.parent.children.size() > 1 ? 1 : 0;
        for (const auto& [move, id] : step.parent.children) {
            const LoggedTree::Node& rival = m_tree[id];
            // UCB1 requires that lead + c * extra >= 0.
            const double lead = mean(*step.child) - mean(rival) + 1e-5;
            const double extra = bonus(*step.child, 1) - bonus(rival, -1);
            if (extra > 0)
                m_constant.low = std::max(m_constant.low, -lead / extra);
            else if (extra < 0)
                m_constant.high = std::min(m_constant.high, -lead / extra);
            if (m_constant.low <= m_constant.high)
                continue;
            return findingOf(
                AuditFault::WrongSelection,
                Text("Playout %1 selects this move, with mean %2 over %3 visits, instead of %4, "
                     "with mean %5 over %6, and no exploration constant explains both this choice "
                     "and the earlier ones.")
                    .arg(step.playout + 1)
                    .arg(Number{step.child->total / step.child->visits, 3})
                    .arg(step.child->visits)
                    .arg(move)
                    .arg(Number{rival.total / rival.visits, 3})
                    .arg(rival.visits));
        }
        return std::nullopt;
    }

    /// UCB1 with a constant of 0 never explores.
    Found checkConstant() const
    {
        constexpr int minSelections = 20;
        constexpr double minConstant = 0.02;
        if (m_selections < minSelections)
            return std::nullopt;
        m_found.traits.insert(AgentTrait::Ucb1);
        if (m_constant.low > 0 || m_constant.high >= minConstant * (m_rewards.high - m_rewards.low))
            return std::nullopt;
        return findingOf(AuditFault::WrongSelection,
                         Text("Selection never favours a move for having few visits, so the "
                              "exploration term has no effect."));
    }

    const MctsTrace& m_trace;
    Examination& m_found;
    LoggedTree m_tree;
    bool m_hasPriors = false;
    /// For the deciding seat, and for the others.
    std::array<RewardScale, 2> m_scales;
    ValueRange m_rewards{0, 0};
    ValueRange m_constant;
    int m_selections = 0;
};

} // namespace

std::optional<AuditFinding> checkPlayoutLog(const MctsTrace& trace, Examination& found)
{
    return LogChecker(trace, found).run();
}

bool keepsRootRewardsReversed(const MctsTrace& trace, Seat seat)
{
    RewardScale scale;
    std::map<std::string, double> totals;
    for (const MctsTrace::Playout& playout : trace.log) {
        if (playout.path.empty() || playout.results.empty())
            continue;
        double& total = totals[playout.path.front().move];
        scale.add(playout.results[seat], playout.path.front().total - total);
        total = playout.path.front().total;
    }
    return scale.sign() < 0;
}

} // namespace glasstable
