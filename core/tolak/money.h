#pragma once

#include "core/base/text.h"

#include <array>
#include <cassert>
#include <cmath>
#include <span>
#include <utility>

// The board, and the banker's arithmetic.
namespace glasstable::tolak {

/// An amount in the smallest unit: rupiah, or hundredths of a rupiah in Redenominasi.
using Money = std::int64_t;

inline constexpr int boxCount = 26;
inline constexpr int boxesPerRound = 3;
inline constexpr int roundCount = 8;
/// The banker's n runs from 0 to 5.
inline constexpr int offerChoices = 6;
/// The largest amount that a position may hold. The sum of a whole board times 100 still cannot
/// overflow.
inline constexpr Money maxMoney = 1'000'000'000'000;

/// The values in the boxes, lowest first.
using Board = std::array<Money, boxCount>;

/// Twenty of these values come from the game's paper. We added the six from 7.5 to 75 million.
inline constexpr Board defaultBoard{
    500,         1'000,       5'000,       10'000,        25'000,       50'000,      100'000,
    250'000,     500'000,     1'000'000,   2'500'000,     5'000'000,    7'500'000,   10'000'000,
    15'000'000,  30'000'000,  50'000'000,  75'000'000,    100'000'000,  150'000'000, 200'000'000,
    300'000'000, 400'000'000, 500'000'000, 1'000'000'000, 2'000'000'000};

/// The round that is in progress, or has just ended, when this many boxes are closed.
constexpr int roundWith(int closed)
{
    return (boxCount - closed + boxesPerRound - 1) / boxesPerRound;
}

/// Whether a round ends when this many boxes are closed.
constexpr bool endsRound(int closed)
{
    return closed < boxCount && (boxCount - closed) % boxesPerRound == 0;
}

/// The banker offers a percentage of the mean of the closed boxes.
struct Formula {
    int base = 0;
    int step = 10;

    constexpr int percent(int round, int n) const { return base + step * round + n; }

    /// The offer when the `closed` boxes add up to `sum`. It is rounded to a whole unit, with
    /// halves going to the even number.
    constexpr Money offer(int round, int n, Money sum, int closed) const
    {
        assert(n >= 0 && n < offerChoices);
        assert(closed > 0);
        const Money numerator = percent(round, n) * sum;
        const Money denominator = Money{100} * closed;
        const Money down = numerator / denominator;
        const Money twiceRest = 2 * (numerator % denominator);
        return down
               + (twiceRest > denominator || (twiceRest == denominator && down % 2 == 1) ? 1 : 0);
    }

    bool operator==(const Formula&) const = default;
};

/// The probability that accepting wins: the fraction of the closed values that are below the offer.
/// An equal value counts as half.
inline double chanceOnAccepting(std::span<const Money> closed, Money offer)
{
    assert(!closed.empty());
    int halves = 0;
    for (const Money value : closed)
        halves += (value < offer ? 1 : 0) + (value <= offer ? 1 : 0);
    return halves / (2.0 * static_cast<double>(closed.size()));
}

/// `decimals` is 2 if the smallest unit is a hundredth of a rupiah.
inline Number amountOf(Money money, int decimals)
{
    return {static_cast<double>(money) / (decimals == 2 ? 100 : 1), decimals};
}

inline Text inRupiah(Money money, int decimals)
{
    return Text("Rp %1").arg(amountOf(money, decimals));
}

/// An amount in a few characters, such as "2.5M".
inline Text inBrief(Money money, int decimals)
{
    const Number full = amountOf(money, decimals);
    for (const auto& [unit, form] :
         {std::pair(1e9, Text("%1B")), {1e6, Text("%1M")}, {1e3, Text("%1K")}}) {
        const double units = full.value / unit;
        if (units >= 1)
            return form.arg(
                Number{units, units < 100 && std::llround(units * 10) % 10 != 0 ? 1 : 0});
    }
    return Text("%1").arg(Number{full.value, full.value == std::floor(full.value) ? 0 : decimals});
}

} // namespace glasstable::tolak
