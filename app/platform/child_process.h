#pragma once

#include "app/platform/host.h"

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

namespace glasstable {

/// Runs a shell command with its three standard streams on pipes. No function blocks for longer
/// than the time that it is given. The command and all its descendants are killed when this object
/// is destroyed, or when this process dies.
///
/// Windows starts the program itself, with no shell. It reads the command's quotes as a shell does,
/// so `shellWord` serves on every system.
class ChildProcess {
public:
    struct Ending {
        int status = 0;
        /// The signal that killed it, such as "Segmentation fault". Empty after a normal exit.
        std::string signal;
    };

    /// Whether the command also gets the other files that this process inherited.
    enum class OpenFiles : std::uint8_t { Inherited, Closed };

    /// A shell's exit statuses for a command that it may not run, or cannot find.
    static constexpr int notRunnable = 126;
    static constexpr int notFound = 127;

    /// An empty `folder` means the current one. Throws HostError.
    explicit ChildProcess(const std::string& command, OpenFiles files = OpenFiles::Inherited,
                          const std::string& folder = {});
    ~ChildProcess();
    ChildProcess(const ChildProcess&) = delete;
    ChildProcess& operator=(const ChildProcess&) = delete;

    /// Writes to the command's input. Whatever does not fit in the pipe is written by `pump`.
    void send(std::string_view text)
    {
        m_unsent += text;
        flush();
    }
    std::size_t unsent() const { return m_unsent.size(); }
    /// Whether the command has read any of its input.
    bool hasRead();
    void closeInput();
    /// Waits for output, and appends at most one block of each stream. Returns false if none came.
    bool pump(int milliseconds, std::string& output, std::string& errors);

    /// How the command ended, or nothing while it is running.
    std::optional<Ending> ending() const;
    /// The number of running processes among the command and its descendants.
    int living() const;
    ProcessUsage usage() const;

private:
    struct System;

    /// Moves as much of m_unsent into the pipe as it will take without waiting.
    void flush();

    std::unique_ptr<System> m_system;
    std::string m_unsent;
};

/// A program is often started through a few scripts, and fails if one of them cannot start the
/// next. Throws HostError if such a chain of processes cannot be started now either.
void checkRoomForProcesses();

} // namespace glasstable
