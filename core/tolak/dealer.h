#pragma once

#include "core/base/rng.h"
#include "core/tolak/state.h"

namespace glasstable::tolak {

/// 26 of the 28 values 1, 2.5, 5 and 7.5 times 10^3 to 10^9.
template <RandomSource Source>
Board drawMysteryBoard(Source& source)
{
    std::vector<Money> values;
    for (Money tenth = 100; tenth <= 100'000'000; tenth *= 10) {
        for (const Money tenths : {10, 25, 50, 75})
            values.push_back(tenths * tenth);
    }
    shuffle(values, source);
    Board board{};
    std::copy_n(values.begin(), boxCount, board.begin());
    std::ranges::sort(board);
    return board;
}

/// Shuffles the values that a view does not place into the boxes that it does not know.
template <RandomSource Source>
State completeView(const View& view, Source& source)
{
    State state{view};
    Values unplaced = view.closedAfter(0);
    for (const Money value : view.contents)
        unplaced.remove(value);
    shuffle(unplaced, source);
    std::size_t next = 0;
    for (Money& value : state.contents)
        value = value == 0 ? unplaced[next++] : value;
    if (view.awaitsSecondAnswer() && !view.secret)
        state.secret = source.below(2) == 1;
    return state;
}

} // namespace glasstable::tolak
