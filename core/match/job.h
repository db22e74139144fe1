#pragma once

#include <cstdint>
#include <exception>
#include <functional>
#include <stop_token>

namespace glasstable {

/// Unwinds work whose answer is no longer wanted.
class Cancelled : public std::exception {
public:
    const char* what() const noexcept override { return "cancelled"; }
};

/// How a piece of work is run. Nothing in here may change its answer.
struct Job {
    bool tracing = false;
    std::stop_token stop = {};
    /// Told, on the working thread, how many more nodes have been searched.
    std::function<void(std::uint64_t)> progress = {};

    /// Many like it will follow, so a large table that they can share is worth its making.
    bool isOneOfMany = false;
    /// How many threads it may use.
    int threads = 1;

    /// A search calls this at every node, with its count so far. Throws Cancelled.
    void checkpoint(std::uint64_t nodes) const
    {
        constexpr std::uint64_t interval = 4096;
        if (nodes % interval != 0)
            return;
        if (stop.stop_requested())
            throw Cancelled();
        if (progress)
            progress(interval);
    }
};

} // namespace glasstable
