#include "app/platform/draft_path.h"
#include "app/platform/files.h"
#include "app/platform/handle_windows.h"
#include "core/base/input_error.h"

namespace glasstable {
namespace {

namespace fs = std::filesystem;

Handle openToWrite(const fs::path& path, DWORD disposition)
{
    return owned(CreateFileW(path.c_str(), GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_WRITE,
                             nullptr, disposition, FILE_ATTRIBUTE_NORMAL, nullptr));
}

void writeAll(HANDLE file, std::string_view bytes)
{
    constexpr std::size_t maxBlockBytes = 1U << 30U;
    for (DWORD written = 0; !bytes.empty(); bytes.remove_prefix(written)) {
        const auto count = static_cast<DWORD>(std::min(bytes.size(), maxBlockBytes));
        require(WriteFile(file, bytes.data(), count, &written, nullptr));
    }
}

/// The full path of a pipe or a device, such as NUL, starts with a prefix of its own.
bool isDevice(const fs::path& path)
{
    std::error_code ignored;
    return fs::absolute(path, ignored).native().starts_with(LR"(\\.\)");
}

/// Windows cannot replace a file that is open, and virus scanners open each new file for a moment.
void moveOver(const fs::path& draft, const fs::path& target)
{
    constexpr int maxAttempts = 40;
    constexpr DWORD pauseMs = 25;
    constexpr DWORD flags = MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH;
    for (int attempt = 1; !MoveFileExW(draft.c_str(), target.c_str(), flags); ++attempt) {
        const DWORD error = GetLastError();
        require(attempt < maxAttempts
                && (error == ERROR_ACCESS_DENIED || error == ERROR_SHARING_VIOLATION));
        Sleep(pauseMs);
    }
}

void replace(const fs::path& path, std::string_view contents)
{
    if (isDevice(path)) {
        writeAll(openToWrite(path, OPEN_EXISTING).get(), contents);
        return;
    }
    const fs::path draft = draftPathFor(path);
    Handle file = openToWrite(draft, CREATE_NEW);
    try {
        writeAll(file.get(), contents);
        require(FlushFileBuffers(file.get()));
        file.reset();
        moveOver(draft, path);
    } catch (const std::system_error&) {
        file.reset();
        DeleteFileW(draft.c_str());
        throw;
    }
}

} // namespace

bool wouldReplaceFile(const fs::path& path)
{
    std::error_code ignored;
    return !isDevice(path) && fs::is_regular_file(path, ignored);
}

void writeFileSafely(const fs::path& path, std::string_view contents)
{
    try {
        replace(path, contents);
    } catch (const std::system_error& error) {
        const int code = error.code().value();
        const bool mayBeOpen = (code == ERROR_ACCESS_DENIED || code == ERROR_SHARING_VIOLATION)
                               && wouldReplaceFile(path);
        throw InputError(
            Text::sentences(
                {Text("The file could not be saved: %1. Any earlier copy is untouched.")
                     .arg(error.code().message()),
                 mayBeOpen ? Text("If it is open in another program, close it there.") : Text()}))
            .inFile(path.string());
    }
}

} // namespace glasstable
