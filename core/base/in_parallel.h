#pragma once

#include <algorithm>
#include <atomic>
#include <future>
#include <vector>

namespace glasstable {

/// Runs `work(index)` for each index below `count`, on this thread and `threads - 1` others. The
/// order is not fixed, so each index must keep its result apart.
template <class Work>
void inParallel(int count, int threads, Work work)
{
    std::atomic<int> next = 0;
    const auto doShare = [&] {
        for (int index = next++; index < count; index = next++)
            work(index);
    };
    std::vector<std::future<void>> others;
    while (std::ssize(others) + 1 < std::min(threads, count))
        others.push_back(std::async(std::launch::async, doShare));
    doShare();
    for (std::future<void>& other : others)
        other.get();
}

} // namespace glasstable
