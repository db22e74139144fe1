#pragma once

#include <atomic>
#include <functional>

namespace glasstable::ui {

/// A function on its way to another thread through one of Qt's queues. The queue already orders the
/// two threads, but ThreadSanitizer cannot see into Qt, so this says it again.
class Handover {
public:
    explicit Handover(std::function<void()> act) : m_act(std::move(act)) { m_isSent = true; }
    Handover(const Handover& other) : Handover(other.m_act) {}
    Handover(Handover&& other) noexcept : Handover(std::move(other.m_act)) {}
    Handover& operator=(const Handover&) = delete;
    ~Handover() { m_isSent.load(); }

    void operator()() const
    {
        if (m_isSent)
            m_act();
    }

private:
    std::function<void()> m_act;
    std::atomic<bool> m_isSent = false;
};

} // namespace glasstable::ui
