#pragma once

#include <cstdint>
#include <exception>
#include <functional>
#include <stop_token>

namespace glasstable {

/// Thrown to stop work whose result is no longer wanted.
class Cancelled : public std::exception {
public:
    const char* what() const noexcept override { return "cancelled"; }
};

/// How a piece of work is run. None of these settings may change its result.
struct Job {
    bool tracing = false;
    std::stop_token stop = {};
    /// Called on the worker thread with the number of nodes searched since the last call.
    std::function<void(std::uint64_t)> progress = {};

    /// True if many similar jobs will follow, so that it pays to build a large shared table.
    bool isOneOfMany = false;
    /// The number of threads that the work may use.
    int threads = 1;
    /// True if a trace should hold the whole run, as an audit needs, and not only what a panel
    /// shows at first.
    bool tracesInFull = false;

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
