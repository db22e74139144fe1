#include "app/platform/handle_windows.h"
#include "app/platform/host.h"
#include "core/base/seeds.h"
#include "core/match/program.h"

#include <bit>
#include <cstdio>
#include <cstdlib>
#include <fcntl.h>
#include <io.h>
#include <iostream>
#include <thread>

namespace glasstable {

int availableCores()
{
    DWORD_PTR allowed = 0;
    DWORD_PTR all = 0;
    if (GetProcessAffinityMask(GetCurrentProcess(), &allowed, &all) && allowed != 0)
        return std::popcount(allowed);
    return std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
}

std::filesystem::path ownPath()
{
    constexpr DWORD longestPath = 32'768;
    std::wstring name(longestPath, L'\0');
    name.resize(GetModuleFileNameW(nullptr, name.data(), longestPath));
    return name;
}

std::filesystem::path userDataFolder()
{
    // The window finds the same folder through QStandardPaths::GenericDataLocation.
    const char* folder = std::getenv("LOCALAPPDATA");
    return std::filesystem::path(folder ? folder : "") / "glasstable";
}

void prepareStandardStreams()
{
    for (std::FILE* stream : {stdin, stdout, stderr})
        _setmode(_fileno(stream), _O_BINARY);

    // With no buffer, a console would get each letter's bytes one at a time.
    for (std::FILE* stream : {stdout, stderr})
        std::setvbuf(stream, nullptr, _IOFBF, BUFSIZ);
    if (DWORD mode = 0; GetConsoleMode(GetStdHandle(STD_OUTPUT_HANDLE), &mode))
        std::cout << std::unitbuf;

    // The console belongs to the user's shell, so its code page is put back afterwards.
    static const UINT formerCodePage = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
    std::atexit([] {
        std::fflush(nullptr);
        SetConsoleOutputCP(formerCodePage);
    });
    // The progress line is erased with an escape sequence.
    HANDLE errors = GetStdHandle(STD_ERROR_HANDLE);
    if (DWORD mode = 0; GetConsoleMode(errors, &mode))
        SetConsoleMode(errors, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
}

bool isStandardErrorATerminal()
{
    DWORD mode = 0;
    return GetConsoleMode(GetStdHandle(STD_ERROR_HANDLE), &mode);
}

// Each user's temporary folder is private, and a new folder inherits that.
TemporaryFolder::TemporaryFolder()
{
    std::error_code error;
    const std::filesystem::path parent = std::filesystem::temp_directory_path(error);
    while (!error) {
        m_path = parent / ("glasstable-" + std::to_string(freshSeed()));
        if (std::filesystem::create_directory(m_path, error))
            return;
    }
    throw HostError(Text("No temporary folder could be made: %1.").arg(error.message()));
}

TemporaryFolder::~TemporaryFolder()
{
    std::error_code ignored;
    std::filesystem::remove_all(m_path, ignored);
}

} // namespace glasstable
