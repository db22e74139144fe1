#include "ai/trace/mcts/ucb_selection.h"

#include <algorithm>
#include <cmath>
#include <functional>
#include <numeric>

namespace glasstable {

std::vector<int> UcbSelection::ranking() const
{
    std::vector<int> order(children.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater(), [this](int id) { return children[id].ucb1; });
    return order;
}

/// Returns three decimals, or as many more as it takes to see that the chosen child is ahead.
int UcbSelection::decimals() const
{
    constexpr int maxDecimals = 6;
    const double best = children[chosen].ucb1;
    int count = 3;
    const auto looksTied = [&](const Child& child) {
        const double scale = std::pow(10.0, count);
        return child.ucb1 != best && std::round(child.ucb1 * scale) == std::round(best * scale);
    };
    while (count < maxDecimals && std::ranges::any_of(children, looksTied))
        ++count;
    return count;
}

std::vector<Number> UcbSelection::termsOf(int child) const
{
    const Child& terms = children[child];
    const int places = decimals();
    return {{terms.wins, terms.wins == std::round(terms.wins) ? 0 : 1},
            {static_cast<double>(terms.visits)},
            {static_cast<double>(terms.availability)},
            {terms.mean, places},
            {terms.exploration, places},
            {terms.ucb1, places}};
}

std::vector<Text> UcbSelection::termTitles()
{
    return {Text("Wins"), Text("Visits"),      Text("Available"),
            Text("Mean"), Text("Exploration"), Text("UCB1")};
}

Text UcbSelection::workedSum(int child) const
{
    Text sum = Text("%1 / %2 + %7 × √(ln %3 / %2) = %4 + %5 = %6");
    for (const Number& term : termsOf(child))
        sum = sum.arg(term);
    return sum.arg(Number{constant, 2});
}

Text UcbSelection::place(const Text& moverName) const
{
    return path.empty() ? Text("At the root, %1 is to move.").arg(moverName)
                        : Text("After %2, %1 is to move.").arg(moverName).arg(path.back().phrase);
}

} // namespace glasstable
