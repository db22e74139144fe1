#include "app/platform/child_process.h"
#include "app/platform/command_windows.h"
#include "app/platform/pipe_windows.h"
#include "core/base/strings.h"
#include "core/match/program.h"

#include <fmt/format.h>

#include <array>
#include <psapi.h>
#include <utility>

namespace glasstable {
namespace {

/// A job holds a process and all its descendants. They are killed when its handle closes, which the
/// system does for us if we die.
Handle makeJob()
{
    Handle job = owned(CreateJobObjectW(nullptr, nullptr));
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
    // The second flag keeps a crashed program from waiting behind a dialog.
    limits.BasicLimitInformation.LimitFlags =
        JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
    require(SetInformationJobObject(job.get(), JobObjectExtendedLimitInformation, &limits,
                                    sizeof limits));
    return job;
}

/// The job's running processes, without the console host that Windows adds to it.
std::vector<Handle> processesIn(HANDLE job)
{
    // This has the layout of JOBOBJECT_BASIC_PROCESS_ID_LIST, with room for more than one id.
    struct {
        DWORD assigned = 0;
        DWORD listed = 0;
        std::array<ULONG_PTR, 1024> ids{};
    } list;
    QueryInformationJobObject(job, JobObjectBasicProcessIdList, &list, sizeof list, nullptr);
    std::vector<Handle> processes;
    for (const ULONG_PTR id : std::span(list.ids).first(list.listed)) {
        Handle process(OpenProcess(PROCESS_QUERY_LIMITED_INFORMATION | SYNCHRONIZE, FALSE,
                                   static_cast<DWORD>(id)));
        if (!process || WaitForSingleObject(process.get(), 0) != WAIT_TIMEOUT)
            continue;
        std::array<char, MAX_PATH> file{};
        DWORD size = MAX_PATH;
        QueryFullProcessImageNameA(process.get(), 0, file.data(), &size);
        if (!lowerCase(file.data()).ends_with("\\conhost.exe"))
            processes.push_back(std::move(process));
    }
    return processes;
}

/// Our own variables and two more, in the sorted block that CreateProcess takes. The kit looks for
/// the first. The second makes Python read and write UTF-8, as it does on other systems.
std::wstring childsEnvironment()
{
    std::vector<std::wstring> variables{L"GLASSTABLE_AGENT=1", L"PYTHONUTF8=1"};
    const std::unique_ptr<wchar_t, BOOL (*)(wchar_t*)> own(GetEnvironmentStringsW(),
                                                           FreeEnvironmentStringsW);
    for (const wchar_t* next = own.get(); *next != 0; next += std::wcslen(next) + 1) {
        const std::wstring_view variable = next;
        if (!variable.starts_with(L"GLASSTABLE_AGENT=") && !variable.starts_with(L"PYTHONUTF8="))
            variables.emplace_back(variable);
    }
    std::ranges::sort(variables, [](const std::wstring& first, const std::wstring& second) {
        return CompareStringOrdinal(first.c_str(), -1, second.c_str(), -1, TRUE) == CSTR_LESS_THAN;
    });
    std::wstring block;
    for (const std::wstring& variable : variables)
        block += variable + L'\0';
    return block;
}

/// The process is in the job from its first moment, and inherits only its three streams.
Handle startInJob(WindowsCommand command, const std::filesystem::path& folder, HANDLE job,
                  const std::array<Handle, 3>& streams)
{
    constexpr DWORD attributeCount = 2;
    SIZE_T size = 0;
    InitializeProcThreadAttributeList(nullptr, attributeCount, 0, &size);
    std::vector<std::byte> storage(size);
    STARTUPINFOEXW startup{};
    startup.lpAttributeList = reinterpret_cast<LPPROC_THREAD_ATTRIBUTE_LIST>(storage.data());
    require(InitializeProcThreadAttributeList(startup.lpAttributeList, attributeCount, 0, &size));
    const std::unique_ptr<_PROC_THREAD_ATTRIBUTE_LIST, void (*)(LPPROC_THREAD_ATTRIBUTE_LIST)>
        attributes(startup.lpAttributeList, DeleteProcThreadAttributeList);

    std::array<HANDLE, 3> inherited{streams[0].get(), streams[1].get(), streams[2].get()};
    require(UpdateProcThreadAttribute(attributes.get(), 0, PROC_THREAD_ATTRIBUTE_HANDLE_LIST,
                                      inherited.data(), sizeof inherited, nullptr, nullptr));
    require(UpdateProcThreadAttribute(attributes.get(), 0, PROC_THREAD_ATTRIBUTE_JOB_LIST, &job,
                                      sizeof job, nullptr, nullptr));
    startup.StartupInfo.cb = sizeof startup;
    startup.StartupInfo.dwFlags = STARTF_USESTDHANDLES;
    startup.StartupInfo.hStdInput = inherited[0];
    startup.StartupInfo.hStdOutput = inherited[1];
    startup.StartupInfo.hStdError = inherited[2];

    // A hidden console of its own also keeps our Ctrl-C from reaching it.
    constexpr DWORD flags =
        EXTENDED_STARTUPINFO_PRESENT | CREATE_UNICODE_ENVIRONMENT | CREATE_NO_WINDOW;
    std::wstring environment = childsEnvironment();
    PROCESS_INFORMATION started{};
    require(CreateProcessW(nullptr, command.line.data(), nullptr, nullptr, TRUE, flags,
                           environment.data(), folder.empty() ? nullptr : folder.c_str(),
                           &startup.StartupInfo, &started));
    CloseHandle(started.hThread);
    return Handle(started.hProcess);
}

/// Whether a failure to start a process is the fault of its file, and not of this computer.
bool blamesProgram(const std::error_code& error)
{
    constexpr std::array<int, 6> errors{ERROR_FILE_NOT_FOUND, ERROR_PATH_NOT_FOUND,
                                        ERROR_ACCESS_DENIED,  ERROR_BAD_EXE_FORMAT,
                                        ERROR_BAD_FORMAT,     ERROR_EXE_MACHINE_TYPE_MISMATCH};
    return std::ranges::count(errors, error.value()) > 0;
}

} // namespace

struct ChildProcess::System {
    System() = default;
    System(const System&) = delete;
    System& operator=(const System&) = delete;
    ~System()
    {
        // Killing only begins the end of a process, and its files stay locked until that is over.
        constexpr DWORD maxWaitMs = 5000;
        const std::vector<Handle> processes = processesIn(job.get());
        TerminateJobObject(job.get(), 1);
        for (const Handle& each : processes)
            WaitForSingleObject(each.get(), maxWaitMs);
    }

    void start(const std::string& text, const std::filesystem::path& folder)
    {
        const std::array streams{input.takeChildsEnd(), output.takeChildsEnd(),
                                 errors.takeChildsEnd()};
        const WindowsCommand command = WindowsCommand::parse(text, folder);
        if (command.program.empty()) {
            refusal = Text("There is no such program.");
            return;
        }
        try {
            process = startInJob(command, folder, job.get(), streams);
        } catch (const std::system_error& error) {
            if (!blamesProgram(error.code()))
                throw;
            refusal = Text::plain(error.code().message());
        }
    }

    Handle job = makeJob();
    ChildPipe input{ChildPipe::Direction::ToChild};
    ChildPipe output{ChildPipe::Direction::FromChild};
    ChildPipe errors{ChildPipe::Direction::FromChild};
    /// Null if the program could not be run.
    Handle process;
    /// Why it could not. This is passed on as its standard error, as a shell's message would be.
    Text refusal;
    bool hasRead = false;
    /// Closing the pipe would cancel a write, so that waits until the child has read everything.
    bool isInputClosing = false;
};

ChildProcess::ChildProcess(const std::string& command, OpenFiles /*files*/,
                           const std::string& folder)
{
    try {
        m_system = std::make_unique<System>();
        m_system->start(command, folder);
    } catch (const std::system_error& error) {
        throw HostError(Text("No process could be started: %1.").arg(error.code().message()));
    }
}

ChildProcess::~ChildProcess() = default;

void ChildProcess::flush()
{
    System& system = *m_system;
    system.hasRead = !system.input.collect().empty() || system.hasRead;
    if (system.input.isBusy())
        return;
    if (!m_unsent.empty())
        system.input.startWriting(std::exchange(m_unsent, {}));
    else if (system.isInputClosing)
        system.input.close();
}

bool ChildProcess::hasRead()
{
    flush();
    return m_system->hasRead;
}

void ChildProcess::closeInput()
{
    m_system->isInputClosing = true;
    flush();
}

bool ChildProcess::pump(int milliseconds, std::string& output, std::string& errors)
{
    System& system = *m_system;
    if (!system.refusal.isEmpty()) {
        errors += std::exchange(system.refusal, {}).english();
        return true;
    }
    system.output.startReading();
    system.errors.startReading();
    std::vector<HANDLE> events;
    for (const ChildPipe* pipe : {&system.output, &system.errors, &system.input}) {
        if (pipe->isBusy())
            events.push_back(pipe->event());
    }
    if (system.process)
        events.push_back(system.process.get());
    WaitForMultipleObjects(static_cast<DWORD>(events.size()), events.data(), FALSE, milliseconds);

    flush();
    const std::size_t before = output.size() + errors.size();
    output += system.output.collect();
    errors += system.errors.collect();
    return output.size() + errors.size() > before;
}

std::optional<ChildProcess::Ending> ChildProcess::ending() const
{
    HANDLE process = m_system->process.get();
    if (!process)
        return Ending{notFound, {}};
    DWORD status = 0;
    if (WaitForSingleObject(process, 0) != WAIT_OBJECT_0 || !GetExitCodeProcess(process, &status))
        return std::nullopt;
    // A crash ends a process with the code of its exception, such as 0xC0000005 for a bad address.
    const bool hasCrashed = status >> 28U == 0xC;
    return Ending{static_cast<int>(status),
                  hasCrashed ? fmt::format("exception 0x{:X}", status) : ""};
}

int ChildProcess::living() const
{
    return static_cast<int>(processesIn(m_system->job.get()).size());
}

ProcessUsage ChildProcess::usage() const
{
    constexpr std::int64_t ticksPerMs = 10'000;
    JOBOBJECT_BASIC_ACCOUNTING_INFORMATION times{};
    QueryInformationJobObject(m_system->job.get(), JobObjectBasicAccountingInformation, &times,
                              sizeof times, nullptr);
    std::int64_t bytes = 0;
    for (const Handle& process : processesIn(m_system->job.get())) {
        PROCESS_MEMORY_COUNTERS memory{};
        K32GetProcessMemoryInfo(process.get(), &memory, sizeof memory);
        bytes += static_cast<std::int64_t>(memory.WorkingSetSize);
    }
    return {.cpuMs = (times.TotalUserTime.QuadPart + times.TotalKernelTime.QuadPart) / ticksPerMs,
            .memoryMiB = bytes >> 20U};
}

void checkRoomForProcesses()
{
    // No shell stands between us and a program, so the constructor has already reported any lack.
}

} // namespace glasstable
