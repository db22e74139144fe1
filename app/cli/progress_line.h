#pragma once

#include "ai/teaching/exercises/class_plans.h"
#include "app/cli/command_line.h"

#include <ostream>

namespace glasstable::cli {

/// Shows a long task's status on one line of a terminal, and erases the line at the end.
class ProgressLine {
public:
    explicit ProgressLine(Console& console) : m_console(console) {}
    ProgressLine(const ProgressLine&) = delete;
    ProgressLine& operator=(const ProgressLine&) = delete;
    ~ProgressLine() { show({}); }

    ProgressReport report() const
    {
        return [this](const Text& status, double /*fraction*/) { show(status.english()); };
    }

private:
    void show(const std::string& status) const
    {
        if (m_console.errIsTerminal)
            m_console.err << "\r\033[K" + status << std::flush;
    }

    Console& m_console;
};

} // namespace glasstable::cli
