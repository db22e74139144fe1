#include "app/platform/pipe_windows.h"

#include <atomic>

namespace glasstable {
namespace {

constexpr DWORD pipeBlockBytes = 65536;

} // namespace

// Only a named pipe can be used without blocking.
ChildPipe::ChildPipe(Direction direction)
    : m_event(owned(CreateEventW(nullptr, TRUE, FALSE, nullptr)))
{
    static std::atomic<std::uint64_t> made = 0;
    const std::string name = R"(\\.\pipe\glasstable-)" + std::to_string(GetCurrentProcessId()) + "-"
                             + std::to_string(++made);
    const bool isInput = direction == Direction::ToChild;
    // With no buffer for the child's input, the end of a write shows that the child has read it.
    const DWORD bufferBytes = isInput ? 0 : pipeBlockBytes;
    m_ourEnd = owned(CreateNamedPipeA(name.c_str(),
                                      (isInput ? PIPE_ACCESS_OUTBOUND : PIPE_ACCESS_INBOUND)
                                          | FILE_FLAG_OVERLAPPED | FILE_FLAG_FIRST_PIPE_INSTANCE,
                                      PIPE_TYPE_BYTE | PIPE_REJECT_REMOTE_CLIENTS, 1, bufferBytes,
                                      bufferBytes, 0, nullptr));
    SECURITY_ATTRIBUTES inheritable{sizeof(SECURITY_ATTRIBUTES), nullptr, TRUE};
    const DWORD access =
        isInput ? GENERIC_READ | FILE_WRITE_ATTRIBUTES : GENERIC_WRITE | FILE_READ_ATTRIBUTES;
    m_childsEnd =
        owned(CreateFileA(name.c_str(), access, 0, &inheritable, OPEN_EXISTING, 0, nullptr));
    m_transfer.hEvent = m_event.get();
}

void ChildPipe::startReading()
{
    if (!m_ourEnd || m_isBusy)
        return;
    m_bytes.resize(pipeBlockBytes);
    noteStart(ReadFile(m_ourEnd.get(), m_bytes.data(), pipeBlockBytes, nullptr, &m_transfer));
}

void ChildPipe::startWriting(std::string text)
{
    if (!m_ourEnd || m_isBusy)
        return;
    m_bytes = std::move(text);
    noteStart(WriteFile(m_ourEnd.get(), m_bytes.data(), static_cast<DWORD>(m_bytes.size()), nullptr,
                        &m_transfer));
}

void ChildPipe::noteStart(bool hasEndedAtOnce)
{
    m_isBusy = hasEndedAtOnce || GetLastError() == ERROR_IO_PENDING;
    if (!m_isBusy)
        close();
}

std::string_view ChildPipe::collect()
{
    if (!m_isBusy || WaitForSingleObject(event(), 0) != WAIT_OBJECT_0)
        return {};
    m_isBusy = false;
    DWORD count = 0;
    if (GetOverlappedResult(m_ourEnd.get(), &m_transfer, &count, FALSE))
        return {m_bytes.data(), count};
    close();
    return {};
}

void ChildPipe::close()
{
    if (m_isBusy) {
        // The system may use the buffer until the cancelled transfer has ended.
        CancelIoEx(m_ourEnd.get(), &m_transfer);
        WaitForSingleObject(event(), INFINITE);
    }
    m_isBusy = false;
    m_ourEnd.reset();
}

} // namespace glasstable
