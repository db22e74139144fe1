#include "ai/trace/mcts/mcts_narrator.h"

#include <algorithm>
#include <cmath>

namespace glasstable {

namespace {

Number share(double mean)
{
    return Number::percent(mean, 1);
}

/// Returns the nodes on the playout's path, without the root.
std::vector<const MctsTrace::Node*> pathOf(const MctsTrace::Step& step)
{
    std::vector<const MctsTrace::Node*> path;
    for (const MctsTrace::Node& node : step.tree) {
        if (node.isOnPath && node.parent >= 0)
            path.push_back(&node);
    }
    return path;
}

} // namespace

Text MctsNarrator::summary() const
{
    const MctsTrace::Step& result = m_trace.steps.back();
    return Text("Chooses %1, which scored %2 on average in %3 simulated games.")
        .arg(m_trace.moves[m_trace.chosen].phrase)
        .arg(Number::percent(result.tallies[m_trace.chosen].mean))
        .arg(result.tallies[m_trace.chosen].visits);
}

Text MctsNarrator::heading(int step) const
{
    const MctsTrace::Step& shown = m_trace.steps[step];
    if (shown.phase >= MctsTrace::Phase::Progress)
        return Text("After %1 playouts").arg(shown.playouts);
    const std::array phases{Text("Selection"), Text("Expansion"), Text("Simulation"),
                            Text("Backpropagation")};
    return Text("Playout %1: %2")
        .arg(shown.playoutNumber())
        .arg(phases.at(static_cast<std::size_t>(shown.phase)));
}

Text MctsNarrator::step(int step) const
{
    const MctsTrace::Step& shown = m_trace.steps[step];
    switch (shown.phase) {
    case MctsTrace::Phase::Select:
        return selection(shown);
    case MctsTrace::Phase::Expand:
        if (!shown.grewTree)
            return Text("The game ends inside the tree, so there is no node to add.");
        return Text("%1 has not tried %2 here yet, so the search adds a node for that move.")
            .arg(m_trace.seatNames[pathOf(shown).back()->mover])
            .arg(pathOf(shown).back()->move.phrase);
    case MctsTrace::Phase::Simulate:
        return Text("From that node, everyone plays at random. Moves until the game ends: %1. %2 "
                    "scores %3.")
            .arg(shown.randomMoves)
            .arg(m_trace.seatNames[m_trace.seat])
            .arg(Number::percent(shown.reward));
    case MctsTrace::Phase::BackUp:
        return backUp(shown);
    case MctsTrace::Phase::Progress:
        return progress(step);
    case MctsTrace::Phase::Result:
        break;
    }
    return Text::sentences({m_trace.verdict, m_trace.method});
}

Text MctsNarrator::selection(const MctsTrace::Step& step) const
{
    std::vector<Text> parts;
    const bool isAtRoot = step.selections.empty() || step.selections.front().path.empty();
    parts.reserve(step.selections.size());
    for (const UcbSelection& choice : step.selections)
        parts.push_back(standing(choice, choice.chosen));

    std::vector<Text> moves;
    for (const MctsTrace::Node* node : pathOf(step)) {
        if (node->visits > 0)
            moves.push_back(node->move.phrase);
    }
    if (!step.selections.empty()) {
        parts.push_back(formula(step.selections.front()));
    } else {
        parts.push_back(
            moves.empty()
                ? Text("Some moves have not been tried yet, so the search stays at the root.")
                : Text("Every move has been tried, so the search follows the highest mean plus a "
                       "bonus for rarely visited moves (UCB1): %1.")
                      .arg(Text::list(moves)));
    }
    if (!m_trace.deals.empty() && isAtRoot) {
        parts.push_back(Text("The hidden cards are dealt at random, which gives sampled deal %1 (a "
                             "determinization).")
                            .arg(step.deal + 1));
    }
    return Text::lines(parts);
}

Text MctsNarrator::standing(const UcbSelection& selection, int child)
{
    const UcbSelection::Child& best = selection.children[selection.chosen];
    const UcbSelection::Child& own = selection.children[child];
    const bool isTied =
        own.ucb1 == best.ucb1
        && std::ranges::count(selection.children, best.ucb1, &UcbSelection::Child::ucb1) > 1;
    return Text::sentences(
        {(child == selection.chosen ? Text("UCB1 selects %1: %2.")
                                    : Text("The UCB1 of %1 is %2. The search selects %3, with %4."))
             .arg(own.move.phrase)
             .arg(selection.workedSum(child))
             .arg(best.move.phrase)
             .arg(selection.termsOf(selection.chosen).back()),
         isTied ? Text("A tie goes to the earlier move.") : Text()});
}

Text MctsNarrator::formula(const UcbSelection& selection)
{
    return Text("UCB1 is w / n + c × √(ln N / n), with c = %1. A move has w wins in n visits, and "
                "a draw is half a win. N counts the playouts in which the move was available, from "
                "its first visit to this playout.")
        .arg(Number{selection.constant, 2});
}

Text MctsNarrator::backUp(const MctsTrace::Step& step) const
{
    std::vector<Text> parts{Text("Each node on the path gains one visit. Its mean is updated with "
                                 "the result of the player who made that move.")};
    for (const MctsTrace::Node* node : pathOf(step)) {
        const double halves = std::round(2 * node->mean * node->visits);
        parts.push_back(Text("%1, %2: %3 / %4 = %5.")
                            .arg(m_trace.seatNames[node->mover])
                            .arg(node->move.phrase)
                            .arg(Number{halves / 2, std::fmod(halves, 2) == 0 ? 0 : 1})
                            .arg(node->visits)
                            .arg(share(node->mean)));
    }
    return Text::lines(parts);
}

Text MctsNarrator::sample(int move, int deal) const
{
    return Text("This is one of the %1 playouts of %2, and %3 scored %4 in it. The hidden cards in "
                "it are a guess, and not the real cards.")
        .arg(m_trace.steps.back().tallies[move].visits)
        .arg(m_trace.moves[move].phrase)
        .arg(m_trace.seatNames[m_trace.seat])
        .arg(Number::percent(m_trace.samples.at(move).at(deal).reward));
}

Text MctsNarrator::progress(int step) const
{
    const std::vector<MctsTrace::Tally>& tallies = m_trace.steps[step].tallies;
    const int leader = m_trace.ranking(step).front();
    const Text lead = (m_trace.isElimination ? Text("%1 leads, with a mean of %2.")
                                             : Text("%1 has the most visits, and a mean of %2."))
                          .arg(m_trace.moves[leader].phrase)
                          .arg(share(tallies[leader].mean));
    if (!m_trace.isElimination)
        return Text::sentences({lead, Text("The search visits promising moves most often, so their "
                                           "confidence intervals narrow first.")});
    return Text::sentences(
        {lead, Text("Moves not yet dropped: %1 of %2. All are played out on the same sampled "
                    "deals, so the luck of the deal cancels out.")
                   .arg(std::ranges::count(tallies, false, &MctsTrace::Tally::isDropped))
                   .arg(tallies.size())});
}

Text MctsNarrator::fate(int move, int step) const
{
    const MctsTrace::Step& shown = m_trace.steps[step];
    const MctsTrace::Tally& own = shown.tallies[move];
    const bool isOver = shown.phase == MctsTrace::Phase::Result;
    if (own.visits == 0)
        return isOver ? Text("The playouts ran out before that move was tried.")
                      : Text("That move has not been played out yet.");
    if (own.isDropped && m_trace.drops.contains(move))
        return m_trace.drops.at(move).explanation;
    Text score = Text("%1 scored %2, give or take %3. Playouts: %4.")
                     .arg(m_trace.moves[move].phrase)
                     .arg(share(own.mean))
                     .arg(share((own.high - own.low) / 2))
                     .arg(own.visits);
    if (!isOver)
        return score;
    // Successive elimination compares moves deal by deal, so its verdict is more precise than a
    // comparison of their intervals.
    const MctsTrace::Tally& best = shown.tallies[m_trace.chosen];
    if (move == m_trace.chosen || m_trace.isElimination)
        return Text::sentences({score, m_trace.verdict});
    Text comparison = Text("%1 scored %2, so the two are too close to call.");
    if (own.high < best.low)
        comparison = Text("That is clearly below %1, which scored %2.");
    else if (own.mean > best.mean)
        comparison = Text("That is above %1, which scored %2.");
    return Text::sentences(
        {score, comparison.arg(m_trace.moves[m_trace.chosen].phrase).arg(share(best.mean)),
         own.mean > best.mean ? m_trace.verdict : Text()});
}

Text MctsNarrator::remark(int move, int step) const
{
    if (!m_trace.steps[step].tallies[move].isDropped)
        return {};
    return m_trace.drops.contains(move) ? m_trace.drops.at(move).remark : Text("dropped");
}

std::vector<Text> MctsNarrator::pseudocode() const
{
    if (m_trace.isElimination) {
        return {Text("while the budget lasts:"), Text("  sample more deals"),
                Text("  play out each move on each deal"),
                Text("  drop the moves that fall behind"), Text("play the best move that is left")};
    }
    return {m_trace.deals.empty() ? Text("for each playout:")
                                  : Text("for each playout, on a new deal:"),
            Text("  select: follow the highest UCB1"),
            Text("  expand: add an untried move"),
            Text("  simulate: play on at random"),
            Text("  back up the result"),
            Text("play the most visited move")};
}

int MctsNarrator::lineOf(int step) const
{
    const MctsTrace::Phase phase = m_trace.steps[step].phase;
    if (phase == MctsTrace::Phase::Result)
        return static_cast<int>(pseudocode().size()) - 1;
    if (phase == MctsTrace::Phase::Progress)
        return m_trace.isElimination ? 3 : 0;
    return static_cast<int>(phase) + 1;
}

} // namespace glasstable
