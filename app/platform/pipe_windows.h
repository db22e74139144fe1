#pragma once

#include "app/platform/handle_windows.h"

#include <string>
#include <string_view>

namespace glasstable {

/// A pipe to or from a child process. Our end never blocks: one transfer at a time is started, and
/// its result is collected later.
class ChildPipe {
public:
    enum class Direction : std::uint8_t { ToChild, FromChild };

    /// Throws std::system_error.
    explicit ChildPipe(Direction direction);
    ~ChildPipe() { close(); }
    ChildPipe(const ChildPipe&) = delete;
    ChildPipe& operator=(const ChildPipe&) = delete;

    /// The end for the child to inherit. Close it once the child has started.
    Handle takeChildsEnd() { return std::move(m_childsEnd); }

    // These do nothing if the pipe is closed or busy.
    void startReading();
    /// The write ends only when the child has read all of the text.
    void startWriting(std::string text);

    bool isBusy() const { return m_isBusy; }
    /// It is signalled when the transfer ends.
    HANDLE event() const { return m_event.get(); }
    /// Returns the bytes of a transfer that has ended, once. A pipe whose other end has gone
    /// closes.
    std::string_view collect();
    void close();

private:
    void noteStart(bool hasEndedAtOnce);

    Handle m_event;
    Handle m_ourEnd;
    Handle m_childsEnd;
    OVERLAPPED m_transfer{};
    std::string m_bytes;
    bool m_isBusy = false;
};

} // namespace glasstable
