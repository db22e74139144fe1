#include "app/platform/handle_windows.h"
#include "app/platform/interrupt.h"

namespace glasstable {
namespace {

/// It is signalled by the first Ctrl-C, and stays so.
HANDLE interruptEvent()
{
    static const Handle event = owned(CreateEventW(nullptr, TRUE, FALSE, nullptr));
    return event.get();
}

/// Returning FALSE leaves the key to the system, which ends the process.
BOOL WINAPI onConsoleKey(DWORD key)
{
    if (key != CTRL_C_EVENT || WaitForSingleObject(interruptEvent(), 0) == WAIT_OBJECT_0)
        return FALSE;
    return SetEvent(interruptEvent());
}

} // namespace

InterruptWatch::InterruptWatch()
{
    ResetEvent(interruptEvent());
    SetConsoleCtrlHandler(onConsoleKey, TRUE);
    m_watcher = std::jthread([this](const std::stop_token& done) {
        constexpr DWORD pollMs = 20;
        while (!done.stop_requested() && !m_interrupt.stop_requested()) {
            if (WaitForSingleObject(interruptEvent(), pollMs) == WAIT_OBJECT_0)
                m_interrupt.request_stop();
        }
        SetConsoleCtrlHandler(onConsoleKey, FALSE);
    });
}

} // namespace glasstable
