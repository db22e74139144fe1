#pragma once

#include "app/python/binding/convert.h"

#include <chrono>

namespace glasstable::python {

/// Lets Ctrl-C stop work that runs without the GIL. The work calls this often, on the thread that
/// Python called, and it throws the KeyboardInterrupt. It seldom takes the GIL, because another
/// Python thread may make it wait.
class InterruptCheck {
public:
    void operator()(std::uint64_t /*nodes*/ = 0, std::uint64_t /*total*/ = 0)
    {
        const auto now = std::chrono::steady_clock::now();
        if (now < m_next)
            return;
        m_next = now + interval;
        const py::gil_scoped_acquire gil;
        if (PyErr_CheckSignals() != 0)
            throw py::error_already_set();
    }

private:
    static constexpr std::chrono::milliseconds interval{100};

    std::chrono::steady_clock::time_point m_next = std::chrono::steady_clock::now() + interval;
};

} // namespace glasstable::python
