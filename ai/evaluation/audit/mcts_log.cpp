#include "ai/evaluation/audit/mcts_log.h"

#include "ai/evaluation/audit/logged_tree.h"
#include "ai/evaluation/audit/ucb1_terms.h"
#include "ai/evaluation/audit/value_range.h"

#include <array>
#include <numbers>

namespace glasstable {
namespace {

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

    /// Says what wins and losses earned. Both must have occurred.
    Text inWords(const Text& side) const
    {
        return Text("A move by %1 gains %2 from a playout that %1 wins, and %3 from one that %1 "
                    "loses.")
            .arg(side)
            .arg(rangeInWords(m_wins))
            .arg(rangeInWords(m_losses));
    }

private:
    static Text rangeInWords(ValueRange range)
    {
        return (isSameValue(range.low, range.high) ? Text("%1") : Text("between %1 and %2"))
            .arg(Number{range.low, 2})
            .arg(Number{range.high, 2});
    }

    ValueRange m_wins{infinity, -infinity};
    ValueRange m_losses{infinity, -infinity};
};

class LogChecker {
public:
    using Found = std::optional<AuditFinding>;
    using Node = LoggedTree::Node;
    using Step = LoggedTree::Step;

    LogChecker(const MctsTrace& trace, Examination& found)
        : m_trace(trace), m_found(found), m_tree(trace, found.observation)
    {
    }

    Found run()
    {
        if (Found finding = m_tree.replay(std::bind_front(&LogChecker::checkCounts, this)))
            return finding;
        if (Found finding = m_tree.replay(std::bind_front(&LogChecker::checkEnding, this)))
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
                                 .arg(m_found.nameOfMove(step.after.move)));
        }
        return std::nullopt;
    }

    /// A playout from a finished game can end in only one way.
    Found checkEnding(const Step& step) const
    {
        const std::vector<Result>& results = m_trace.log[step.playout].results;
        if (results.empty() || !step.child || !step.child->position.isCertain
            || !step.child->position.isOver())
            return std::nullopt;
        if (std::ranges::equal(results, step.child->position.state->outcome().seats, {}, {},
                               &SeatOutcome::result))
            return std::nullopt;
        return findingOf(AuditFault::WrongPlayout,
                         Text("This move ends the game, but playout %1 passes through it and has "
                              "another result.")
                             .arg(step.playout + 1));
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
        const Text& name = m_trace.seatNames[*step.chooser];
        return rewardFinding(
            step, {},
            Text::sentences(
                {Text("Playout %1 adds %2 to this node.")
                     .arg(step.playout + 1)
                     .arg(Number{reward, 2}),
                 scale.inWords(name),
                 Text("So the rewards do not tell %1's wins from %1's losses.").arg(name)}));
    }

    /// The step must have a chooser.
    AuditFinding rewardFinding(const Step& step, const std::string& rival, const Text& text) const
    {
        const Text& name = m_trace.seatNames[step.chooser.value()];
        AuditFinding finding = findingOf(AuditFault::WrongReward, text);
        finding.choices = m_tree.choicesAt(
            step, rival,
            {{Text("%1 won").arg(name), Text("%1 lost").arg(name)}, [](const Node& node) {
                 return std::vector{Text("%1").arg(node.count(Result::Win)),
                                    Text("%1").arg(node.count(Result::Loss))};
             }});
        return finding;
    }

    Found checkSelections()
    {
        Found latest;
        std::optional<Reading> misreading;
        for (int bits = 0; bits < 8; ++bits) {
            const Reading reading{{bits % 2 == 0 ? 1 : -1, bits / 2 % 2 == 0 ? 1 : -1}, bits >= 4};
            const bool hasRightSigns = !isReversed(reading, 0) && !isReversed(reading, 1);
            Found finding = tryReading(reading);
            if (!finding && hasRightSigns)
                return checkConstant();
            if (!finding && !misreading)
                misreading = reading;
            if (finding && hasRightSigns && (!latest || finding->step > latest->step))
                latest = std::move(finding);
        }
        if (!latest || !misreading)
            return latest;
        if (Found harm = findSelfHarm(*misreading))
            return harm;
        return latest;
    }

    /// Whether, by this reading, the side selects the moves with which it loses.
    bool isReversed(const Reading& reading, std::size_t side) const
    {
        return reading.signs.at(side) == -m_scales.at(side).sign();
    }

    /// The selections follow UCB1, but for another seat. This finds one that shows it clearly. If a
    /// side's rewards are right and it minimises them, the fault is in selection instead.
    Found findSelfHarm(const Reading& reading)
    {
        for (const int minGap : {6, 3, 1}) {
            const auto check = [&](const Step& step) {
                return step.child && step.chooser && isReversed(reading, sideOf(step))
                               && m_scales.at(sideOf(step)).sign() < 0
                           ? checkSelfHarm(step, minGap)
                           : std::nullopt;
            };
            if (Found finding = m_tree.replay(check))
                return finding;
        }
        return std::nullopt;
    }

    /// Looks for a rival that has done better for the chooser, by `minGap` in wins less losses.
    /// Exploration cannot explain passing it over if it has no more visits.
    Found checkSelfHarm(const Step& step, int minGap) const
    {
        const auto record = [](const Node& node) {
            return node.count(Result::Win) - node.count(Result::Loss);
        };
        const Node& own = *step.child;
        const Text& name = m_trace.seatNames[step.chooser.value()];
        for (const auto& [move, id] : step.parent.children) {
            const Node& rival = m_tree[id];
            if (&rival == &own || rival.visits > own.visits || record(rival) - record(own) < minGap
                || record(rival) * own.visits <= record(own) * rival.visits)
                continue;
            const Text choice =
                Text("So playout %1 selects this move, with which %2 has won %3 and lost %4 of %8 "
                     "playouts, instead of %5, with which %2 has won %6 and lost %7 of %9.")
                    .arg(step.playout + 1)
                    .arg(name)
                    .arg(own.count(Result::Win))
                    .arg(own.count(Result::Loss))
                    .arg(m_found.nameOfMove(move))
                    .arg(rival.count(Result::Win))
                    .arg(rival.count(Result::Loss))
                    .arg(own.visits)
                    .arg(rival.visits);
            const RewardScale& scale = m_scales.at(sideOf(step));
            const Text aim = Text("The search favours the highest mean.");
            return rewardFinding(step, move, Text::sentences({scale.inWords(name), aim, choice}));
        }
        return std::nullopt;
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
            return Ucb1Terms{.visits = node.visits, .parentVisits = count + offset}.exploration();
        };
        for (const std::string& move : step.parent.position.moves) {
            if (!step.parent.children.contains(move)) {
                return findingOf(AuditFault::WrongSelection,
                                 Text("Playout %1 selects this move again, although %2 has never "
                                      "been tried.")
                                     .arg(step.playout + 1)
                                     .arg(m_found.nameOfMove(move)));
            }
        }
        const double constant = std::clamp(std::numbers::sqrt2, m_constant.low, m_constant.high);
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
            if (m_constant.low > m_constant.high)
                return selectionFinding(step, reading, constant);
        }
        return std::nullopt;
    }

    /// `constant` must explain the earlier selections.
    AuditFinding selectionFinding(const Step& step, const Reading& reading, double constant) const
    {
        const int sign = reading.signs.at(sideOf(step));
        const auto termsOf = [&](const Node& node) {
            return Ucb1Terms{sign * node.total, node.visits,
                             step.parent.visits
                                 - (reading.usesAvailability ? node.parentVisitsBefore : 0),
                             constant};
        };
        const auto& [move, id] =
            *std::ranges::max_element(step.parent.children, {}, [&](const auto& each) {
                return termsOf(m_tree[each.second]).score();
            });
        const Text scores = Text("Playout %1 selects this move, which scores %2, instead of %3, "
                                 "which scores %4. The earlier choices fit c = %5, and no value "
                                 "of c fits both them and this one.")
                                .arg(step.playout + 1)
                                .arg(termsOf(*step.child).workedSum())
                                .arg(m_found.nameOfMove(move))
                                .arg(termsOf(m_tree[id]).workedSum())
                                .arg(Number{constant, 2});
        AuditFinding finding = findingOf(
            AuditFault::WrongSelection,
            Text::sentences({ucb1Formula(),
                             sign < 0 ? Text("This player minimises, so w is negated.") : Text(),
                             scores}));
        finding.choices = m_tree.choicesAt(
            step, move,
            {{Text("Exploration"), Text("UCB1")}, [&](const Node& node) {
                 return std::vector{Text("%1").arg(Number{termsOf(node).exploration(), 3}),
                                    Text("%1").arg(Number{termsOf(node).score(), 3})};
             }});
        return finding;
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
        return findingOf(
            AuditFault::WrongSelection,
            Text::sentences(
                {ucb1Formula(),
                 Text("This search never favours a move for having few visits, as if c were 0.")}));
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
