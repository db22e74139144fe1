#include "ai/triad/evaluation.h"

#include "core/triad/rules.h"

#include <numeric>

namespace glasstable::triad {
namespace {

int cornersOwned(const State& state, Seat seat)
{
    constexpr Cells corners = only(0) | only(2) | only(6) | only(8);
    return std::popcount(state.board.owned[seat] & corners);
}

int enclosedCards(const State& state, Seat seat)
{
    int count = 0;
    for (Cell cell = 0; cell < cellCount; ++cell) {
        const auto isOpen = [&](Side side) {
            const Cell next = neighbour(cell, side);
            return next != wall && state.board.isEmpty(next);
        };
        if (contains(state.board.owned[seat], cell) && std::ranges::none_of(sides, isOpen))
            ++count;
    }
    return count;
}

int ranksInHand(const State& state, Seat seat)
{
    int sum = 0;
    for (const Held<Card>& held : state.hands[seat])
        sum = std::accumulate(held.card.ranks.begin(), held.card.ranks.end(), sum);
    return sum;
}

/// Turns a count for one seat into MAX's lead in that count, while the game lasts.
auto leadIn(int (*count)(const State&, Seat))
{
    return [count](const State& state, Seat max) {
        return state.board.isFull() ? 0 : count(state, max) - count(state, opponent(max));
    };
}

} // namespace

WeightedEvaluation::Features evaluationFeatures()
{
    return {{"cards", Text("Cards"), Text("The lead in cards, on the board and in hand."),
             TriadRules::standing, 1},
            {"corners", Text("Corners"),
             Text("The lead in corner cards, which can be attacked from only two sides."),
             leadIn(cornersOwned)},
            {"safe", Text("Safe cards"),
             Text("The lead in cards that have no empty cell beside them."), leadIn(enclosedCards)},
            {"hand", Text("Ranks in hand"),
             Text("The lead in the sum of the ranks of the cards that are still in hand."),
             leadIn(ranksInHand)}};
}

} // namespace glasstable::triad
