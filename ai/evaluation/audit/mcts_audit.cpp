#include "ai/evaluation/audit/mcts_audit.h"

#include "ai/evaluation/audit/mcts_log.h"
#include "ai/evaluation/audit/side_check.h"
#include "ai/evaluation/audit/ucb1_terms.h"
#include "ai/trace/tree/tree_positions.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace glasstable {
namespace {

class MctsChecker {
public:
    using Phase = MctsTrace::Phase;

    MctsChecker(const MctsTrace& trace, int index, Examination& found)
        : m_trace(trace), m_index(index), m_found(found),
          m_last(static_cast<int>(trace.steps.size()) - 1)
    {
    }

    void run()
    {
        if (m_trace.log.empty()) {
            checkSteps();
        } else if (auto finding = checkPlayoutLog(m_trace, m_found)) {
            const int playout = finding->step.value_or(std::ssize(m_trace.log));
            report(*std::move(finding), stepAfter(playout));
        }
        const auto isSearch = [](const TracePtr& trace) {
            return trace->kind() == MctsTrace::kindName;
        };
        // Several searches may vote.
        if (std::ranges::count_if(m_found.decision.traces, isSearch) == 1)
            checkFinalChoice();
    }

private:
    static constexpr double slack = 2e-3;

    int stepAfter(int playout) const
    {
        const auto found = std::ranges::find_if(
            m_trace.steps, [&](const MctsTrace::Step& step) { return step.playouts > playout; });
        return std::min(m_last, static_cast<int>(found - m_trace.steps.begin()));
    }

    void report(AuditFinding finding, int step, std::optional<int> node = {},
                std::string question = {})
    {
        finding.trace = m_index;
        finding.step = step;
        finding.node = node;
        const std::vector<MctsTrace::Node>& tree = m_trace.steps[step].tree;
        for (int id = node.value_or(0); id > 0; id = tree[id].parent)
            finding.path.insert(finding.path.begin(), tree[id].move.notation);
        m_found.suspect(std::move(finding), std::move(question));
    }

    void checkSteps()
    {
        bool hasSelections = false;
        for (int step = 0; step <= m_last; ++step) {
            checkVisits(step);
            if (step > 0 && m_trace.steps[step].phase == Phase::BackUp
                && m_trace.steps[step - 1].phase < Phase::BackUp)
                checkBackUp(step);
            for (const UcbSelection& selection : m_trace.steps[step].selections)
                checkSelection(selection, step);
            hasSelections = hasSelections || !m_trace.steps[step].selections.empty();
        }
        if (hasSelections)
            m_found.traits.insert(AgentTrait::Ucb1);
        else if (!m_trace.replay)
            m_found.traits.insert(AgentTrait::NoPlayoutLog);
        checkMeans();
    }

    void checkVisits(int index)
    {
        const MctsTrace::Step& step = m_trace.steps[index];
        std::int64_t visits = 0;
        for (const MctsTrace::Tally& tally : step.tallies)
            visits += tally.visits;
        // The first playout may start from the root itself.
        if (step.playouts > 0 && std::abs(visits - step.playouts) > 1) {
            report(findingOf(AuditFault::WrongVisits,
                             Text("After %1 playouts, the root's moves have %2 visits in all.")
                                 .arg(step.playouts)
                                 .arg(visits)),
                   index);
        }
        std::vector<std::int64_t> below(step.tree.size());
        for (std::size_t id = 1; id < step.tree.size(); ++id)
            below[step.tree[id].parent] += step.tree[id].visits;
        for (int id = 1; id < std::ssize(below); ++id) {
            if (below[id] > step.tree[id].visits) {
                report(findingOf(AuditFault::WrongVisits,
                                 Text("This node has %1 visits, but its children have %2 in all.")
                                     .arg(step.tree[id].visits)
                                     .arg(below[id])),
                       index, id);
            }
        }
    }

    static std::vector<int> pathOf(const MctsTrace::Step& step)
    {
        std::vector<int> path;
        for (int id = 1; id < std::ssize(step.tree); ++id) {
            if (step.tree[id].isOnPath)
                path.push_back(id);
        }
        return path;
    }

    void checkBackUp(int index)
    {
        const MctsTrace::Step& step = m_trace.steps[index];
        const std::vector<int> path = pathOf(step);
        const std::vector<int> earlier = pathOf(m_trace.steps[index - 1]);
        for (std::size_t level = 0; level < std::min(path.size(), earlier.size()); ++level) {
            const MctsTrace::Node& before = m_trace.steps[index - 1].tree[earlier[level]];
            const MctsTrace::Node& after = step.tree[path[level]];
            const double added = after.mean * after.visits - before.mean * before.visits;
            const double error = slack * after.visits;
            const bool isSame = std::abs(added - step.reward) <= error;
            const bool isOpposite = std::abs(added - (1 - step.reward)) <= error;
            // A reward of 0 may only mean that the program left it out.
            const bool isWrong =
                step.reward > 0 && isSame != isOpposite
                && (after.mover == m_trace.seat ? isOpposite
                                                : isSame && m_found.observation.seatCount == 2);
            if (after.visits != before.visits + 1) {
                report(findingOf(AuditFault::WrongVisits,
                                 Text("Playout %1 passes through this node, but its visit count "
                                      "goes from %2 to %3.")
                                     .arg(step.playoutNumber())
                                     .arg(before.visits)
                                     .arg(after.visits)),
                       index, path[level]);
            } else if (isWrong) {
                report(findingOf(AuditFault::WrongReward,
                                 Text("Playout %1 adds %2 to this node, but %3 made its move, and "
                                      "%3's reward is %4.")
                                     .arg(step.playoutNumber())
                                     .arg(Number{added, 2})
                                     .arg(m_trace.seatNames[after.mover])
                                     .arg(Number{1 - added, 2})),
                       index, path[level]);
            }
        }
    }

    static bool followsUcb1(const UcbSelection& selection, const UcbSelection::Child& child)
    {
        if (child.visits == 0)
            return true;
        // Some books keep a factor of 2 under the root.
        for (const double factor : {1.0, 2.0}) {
            for (const int count :
                 {child.availability, selection.parentVisits, selection.parentVisits + 1}) {
                const double bonus =
                    explorationBonus(selection.constant, factor * std::log(count), child.visits);
                if (std::abs(child.mean + bonus - child.ucb1) <= slack)
                    return true;
            }
        }
        return false;
    }

    void checkSelection(const UcbSelection& selection, int step)
    {
        const auto accuse = [&](const UcbSelection::Child& child, const Text& text) {
            AuditFinding finding = findingOf(AuditFault::WrongSelection, text);
            for (const MoveName& move : selection.path)
                finding.path.push_back(move.notation);
            finding.path.push_back(child.move.notation);
            report(std::move(finding), step);
        };
        const UcbSelection::Child& chosen = selection.children[selection.chosen];
        for (const UcbSelection::Child& child : selection.children) {
            if (!followsUcb1(selection, child)) {
                accuse(child, Text::sentences(
                                  {ucb1Formula(),
                                   Text("This move's UCB1 is given as %1, but it should be %2.")
                                       .arg(Number{child.ucb1, 3})
                                       .arg(Ucb1Terms{child.mean * child.visits, child.visits,
                                                      selection.parentVisits, selection.constant}
                                                .workedSum())}));
            } else if (chosen.visits > 0 && child.ucb1 > chosen.ucb1 + slack) {
                accuse(chosen,
                       Text::sentences(
                           {ucb1Formula(),
                            Text("This move is selected with a UCB1 of %1, although %2 has %3.")
                                .arg(Number{chosen.ucb1, 3})
                                .arg(m_found.nameOfMove(child.move.notation))
                                .arg(Number{child.ucb1, 3})}));
            }
        }
    }

    /// The root's means should rise with the results of random play.
    void checkMeans()
    {
        constexpr std::size_t maxMoves = 30;
        constexpr int playouts = 16;
        if (m_trace.replay)
            return; // A built-in search records its backpropagation, which says more.
        const NodePosition root = positionOf(m_found.observation);
        Rng rng(0);
        std::vector<ScoredPosition> scored;
        for (int move = 0; move < std::ssize(m_trace.moves) && scored.size() < maxMoves; ++move) {
            const MctsTrace::Tally& tally = m_trace.steps.back().tallies[move];
            const StatePtr state = positionAfterMove(root, m_trace.moves[move].notation).state;
            if (state && tally.visits > 0)
                scored.push_back(
                    {move, tally.mean, estimateByPlayouts(*state, m_trace.seat, playouts, rng)});
        }
        const SideVerdict verdict = compareWithEstimates(scored);
        const std::string question = fmt::format("means of seat {}", m_trace.seat);
        if (verdict.correlation)
            m_found.evidence.add(question, *verdict.correlation);
        if (!verdict.isReversed)
            return;
        AuditFinding finding =
            findingOf(AuditFault::WrongReward,
                      Text("Higher means go to worse moves: this move has a mean of %1 and %2 has "
                           "%3, but random play gives them %4 and %5.")
                          .arg(Number::percent(verdict.overrated.score))
                          .arg(m_found.nameOfMove(m_trace.moves[verdict.underrated.id].notation))
                          .arg(Number::percent(verdict.underrated.score))
                          .arg(Number::percent(verdict.overrated.estimate))
                          .arg(Number::percent(verdict.underrated.estimate)));
        finding.path = {m_trace.moves[verdict.overrated.id].notation};
        report(std::move(finding), m_last, {}, question);
    }

    /// The most visits, the best mean and the most wins are all accepted ways to choose.
    void checkFinalChoice()
    {
        const std::string& move = m_found.decision.move;
        const auto played = std::ranges::find(m_trace.moves, move, &MoveName::notation);
        if (played == m_trace.moves.end())
            return;
        const std::vector<MctsTrace::Tally>& tallies = m_trace.steps.back().tallies;
        const MctsTrace::Tally& own = tallies[played - m_trace.moves.begin()];
        const auto isBest = [&](const auto& measure) {
            return own.visits > 0 && std::ranges::all_of(tallies, [&](const auto& other) {
                       return other.visits == 0 || measure(other) <= measure(own) + 1e-6;
                   });
        };
        const bool isReversed = keepsRootRewardsReversed(m_trace, m_trace.seat);
        const auto mean = [&](const auto& tally) {
            return isReversed ? 1 - tally.mean : tally.mean;
        };
        if (isBest([](const auto& tally) { return tally.visits; }) || isBest(mean)
            || isBest([&](const auto& tally) { return mean(tally) * tally.visits; }))
            return;
        const auto most = std::ranges::max_element(tallies, {}, &MctsTrace::Tally::visits);
        AuditFinding finding =
            findingOf(AuditFault::WrongMove,
                      Text("The agent plays %1, which has neither the best mean nor the most "
                           "visits: it has %2 visits, and %3 has %4.")
                          .arg(m_found.nameOfMove(move))
                          .arg(own.visits)
                          .arg(m_found.nameOfMove(m_trace.moves[most - tallies.begin()].notation))
                          .arg(most->visits));
        finding.path = {move};
        report(std::move(finding), m_last);
    }

    const MctsTrace& m_trace;
    int m_index;
    Examination& m_found;
    int m_last;
};

} // namespace

void auditMcts(const MctsTrace& trace, int index, Examination& found)
{
    if (trace.isElimination)
        return;
    found.isTraced = true;
    found.size += static_cast<int>(trace.moves.size());
    found.traits.insert(AgentTrait::Mcts);
    MctsChecker(trace, index, found).run();
}

} // namespace glasstable
