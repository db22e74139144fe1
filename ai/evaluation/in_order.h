#pragma once

#include "core/match/job.h"

#include <algorithm>
#include <chrono>
#include <condition_variable>
#include <functional>
#include <map>
#include <mutex>
#include <thread>
#include <vector>

namespace glasstable {

/// Computes numbered items on several threads, and delivers them strictly in order. So even in a
/// run that ends early, the delivered items are those that a single thread would have produced. For
/// work that needs only its final result, inParallel is simpler.
template <class Item>
class InOrder {
public:
    /// Computes one item, on any thread. It may throw Cancelled once a stop is requested.
    using Work = std::function<Item(std::uint64_t index, const std::stop_token&)>;
    /// Receives one item at a time. It returns false to end the run after that item.
    using Take = std::function<bool(Item)>;

    InOrder(std::uint64_t first, std::uint64_t end, Work work, Take take)
        : m_work(std::move(work)), m_take(std::move(take)), m_end(end), m_started(first),
          m_taken(first)
    {
    }

    /// Returns the index of the first item that was not taken. `progress` is called regularly with
    /// that index, on the calling thread. Rethrows the first exception of any thread, or throws
    /// Cancelled if `stop` ended the run. With 0 threads, the calling thread does the work itself
    /// and reports no progress.
    std::uint64_t run(int threads, const std::stop_token& stop,
                      const std::function<void(std::uint64_t)>& progress)
    {
        {
            const std::stop_callback relay(stop, [this] { m_halt.request_stop(); });
            std::vector<std::jthread> workers;
            haltOnError([&] {
                const std::uint64_t wanted = std::min<std::uint64_t>(threads, m_end - m_taken);
                while (workers.size() < wanted)
                    workers.emplace_back([this] { haltOnError([this] { workUntilHalt(); }); });
                if (threads == 0)
                    workUntilHalt();
                else if (wanted > 0)
                    reportUntilHalt(progress);
            });
        }
        if (m_error)
            std::rethrow_exception(m_error);
        if (m_taken < m_end && stop.stop_requested())
            throw Cancelled();
        return m_taken;
    }

private:
    /// Limits the number of results that can wait in memory behind one slow item.
    static constexpr std::uint64_t maxAhead = 2048;

    void haltOnError(const std::function<void()>& action)
    {
        try {
            action();
        } catch (...) {
            // After a halt, exceptions come only from work that is no longer wanted.
            if (m_halt.request_stop())
                m_error = std::current_exception();
        }
    }

    void workUntilHalt()
    {
        const std::stop_token halt = m_halt.get_token();
        std::unique_lock lock(m_guard);
        while (m_advanced.wait(lock, halt, [this] { return m_started - m_taken < maxAhead; })
               && m_started < m_end && !halt.stop_requested()) {
            const std::uint64_t index = m_started++;
            lock.unlock();
            Item item = m_work(index, halt);
            lock.lock();
            m_ready.emplace(index, std::move(item));
            while (!halt.stop_requested() && m_ready.contains(m_taken)) {
                const bool wantsMore = m_take(std::move(m_ready.extract(m_taken++).mapped()));
                if (!wantsMore || m_taken == m_end)
                    m_halt.request_stop();
                m_advanced.notify_all();
            }
        }
    }

    void reportUntilHalt(const std::function<void(std::uint64_t)>& progress)
    {
        const std::stop_token halt = m_halt.get_token();
        std::condition_variable_any timer;
        while (!halt.stop_requested()) {
            std::unique_lock lock(m_guard);
            timer.wait_for(lock, halt, std::chrono::milliseconds(200), [] { return false; });
            const std::uint64_t taken = m_taken;
            lock.unlock();
            if (!halt.stop_requested())
                progress(taken);
        }
    }

    Work m_work;
    Take m_take;
    std::uint64_t m_end;
    std::stop_source m_halt;
    std::exception_ptr m_error;

    std::mutex m_guard;
    std::condition_variable_any m_advanced;
    std::uint64_t m_started;
    std::uint64_t m_taken;
    std::map<std::uint64_t, Item> m_ready;
};

} // namespace glasstable
