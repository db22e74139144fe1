#pragma once

#include "core/tolak/state.h"

#include <vector>

namespace glasstable::test {

/// At the end of a game, a listed outcome has the values of the boxes that nobody held or opened in
/// increasing order. This puts a real game's view into that form.
inline tolak::View withSpareBoxesSorted(tolak::View view)
{
    std::vector<tolak::Money> spare;
    for (tolak::Box box = 0; box < tolak::boxCount; ++box) {
        if (view.isFree(box))
            spare.push_back(view.contents[box]);
    }
    std::ranges::sort(spare);
    std::size_t next = 0;
    for (tolak::Box box = 0; box < tolak::boxCount; ++box) {
        if (view.isFree(box))
            view.contents[box] = spare[next++];
    }
    return view;
}

} // namespace glasstable::test
