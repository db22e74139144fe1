#include "ai/triad/agents.h"
#include "ai/triad/problem.h"
#include "core/triad/rules.h"

#include <cstdlib>

namespace glasstable::triad {
namespace {

/// Names the cards that changed sides between two states. The Text is empty if none did.
Text flipsBetween(const State& before, const State& after)
{
    std::vector<Text> names;
    for (Cell cell = 0; cell < cellCount; ++cell) {
        if (before.board.isEmpty(cell) || before.board.owner(cell) == after.board.owner(cell))
            continue;
        const NamedCard* named = findInSet(before.board.cards[cell], before.config.imported);
        const Text name =
            named ? Text("%1").arg(named->name) : Text("the card %1").arg(placeName(cell));
        names.push_back(name);
    }
    if (names.size() < 2)
        return Text::list(names);
    const Text last = names.back();
    names.pop_back();
    return Text("%1 and %2").arg(Text::list(names)).arg(last);
}

/// Says how easily the card that was just played can be attacked, which needs no hidden card.
Text exposureOf(const Board& board, Cell cell)
{
    std::optional<int> weakest;
    for (const Side side : {Top, Right, Bottom, Left}) {
        const Cell next = neighbour(cell, side);
        if (next != wall && board.isEmpty(next))
            weakest = std::min(weakest.value_or(board.printedRank(cell, side)),
                               board.printedRank(cell, side));
    }
    if (!weakest)
        return board.isFull() ? Text() : Text("No empty cell is left beside your card.");
    return Text("The lowest rank that your card shows to an empty cell is %1.").arg(*weakest);
}

Text describeFlips(const Observation& observation, const std::string& move,
                   const std::string& reply)
{
    // A flip does not depend on the hidden cards, so any determinization will do.
    const Determinizations sample(observation.view->as<View>(), 1, observation.seed);
    const State& before = sample.states.front();
    const Move played = TriadRules::parse(move);
    const State after = Problem::after(before, played);
    const Text won = flipsBetween(before, after);
    const Text gain =
        won.isEmpty() ? Text("This move flips no card.") : Text("This move flips %1.").arg(won);
    if (reply.empty())
        return Text::sentences({gain, exposureOf(after.board, played.cell)});

    const Move answer = TriadRules::parse(reply);
    const Text lost = flipsBetween(after, Problem::after(after, answer));
    return Text::sentences({gain, (lost.isEmpty() ? Text("%1's best answer, %2, flips no card.")
                                                  : Text("%1's best answer, %2, flips %3."))
                                      .arg(TriadRules::info().seatNames[after.toMove])
                                      .arg(TriadRules::describe(after.config, answer))
                                      .arg(lost)});
}

/// Both sides' cards always add up to ten, so a lead is never one card.
Text describeLeadInCards(int value)
{
    if (value == 0)
        return Text("level on cards");
    return (value > 0 ? Text("%1 cards ahead") : Text("%1 cards behind")).arg(std::abs(value));
}

} // namespace

Coach coach()
{
    return {.describeEffect = describeFlips, .describeLead = describeLeadInCards};
}

} // namespace glasstable::triad
