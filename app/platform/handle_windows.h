#pragma once

#include <memory>
#include <system_error>
#include <windows.h>

namespace glasstable {

struct HandleCloser {
    void operator()(HANDLE handle) const { CloseHandle(handle); }
};

using Handle = std::unique_ptr<void, HandleCloser>;

inline std::error_code lastError()
{
    return {static_cast<int>(GetLastError()), std::system_category()};
}

/// Takes the result of a Windows call. Throws std::system_error if the call failed.
inline void require(bool succeeded)
{
    if (!succeeded)
        throw std::system_error(lastError());
}

/// Takes the result of a call that opens a handle. Throws std::system_error if the call failed.
inline Handle owned(HANDLE handle)
{
    require(handle != nullptr && handle != INVALID_HANDLE_VALUE);
    return Handle(handle);
}

} // namespace glasstable
