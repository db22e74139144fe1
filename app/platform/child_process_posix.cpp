#include "app/platform/child_process.h"
#include "app/platform/run_command.h"
#include "core/match/program.h"

#include <array>
#include <atomic>
#include <csignal>
#include <cstring>
#include <fcntl.h>
#include <mutex>
#include <poll.h>
#include <spawn.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <thread>
#include <unistd.h>
#include <utility>
#ifdef __APPLE__
#include <crt_externs.h>
#endif

namespace glasstable {
namespace {

/// A child that leaves the process group still inherits this variable, and is found by it.
constexpr std::string_view markName = "GLASSTABLE_AGENT=";

[[noreturn]] void refuseToStart(int error)
{
    throw HostError(
        Text("No process could be started: %1.").arg(std::generic_category().message(error)));
}

#ifdef __APPLE__

// macOS cannot open a pipe and mark it in one step, so no process may start in between.
std::mutex spawnGuard;

bool openPipe(std::array<int, 2>& ends)
{
    const std::scoped_lock lock(spawnGuard);
    return pipe(ends.data()) == 0 && fcntl(ends[0], F_SETFD, FD_CLOEXEC) == 0
           && fcntl(ends[1], F_SETFD, FD_CLOEXEC) == 0;
}

void closeOtherFiles(posix_spawn_file_actions_t& /*actions*/, posix_spawnattr_t& attributes)
{
    short flags = 0;
    posix_spawnattr_getflags(&attributes, &flags);
    posix_spawnattr_setflags(&attributes, flags | POSIX_SPAWN_CLOEXEC_DEFAULT);
}

char** ownEnvironment()
{
    return *_NSGetEnviron();
}

#else

bool openPipe(std::array<int, 2>& ends)
{
    return pipe2(ends.data(), O_CLOEXEC) == 0;
}

void closeOtherFiles(posix_spawn_file_actions_t& actions, posix_spawnattr_t& /*attributes*/)
{
    posix_spawn_file_actions_addclosefrom_np(&actions, STDERR_FILENO + 1);
}

char** ownEnvironment()
{
    return environ;
}

#endif

} // namespace

struct Pipe {
    enum End : std::uint8_t { Reading, Writing };

    Pipe()
    {
        if (!openPipe(ends))
            refuseToStart(errno);
    }
    ~Pipe()
    {
        shut(Reading);
        shut(Writing);
    }
    Pipe(const Pipe&) = delete;
    Pipe& operator=(const Pipe&) = delete;

    void shut(End end)
    {
        if (ends.at(end) >= 0)
            close(std::exchange(ends.at(end), -1));
    }

    bool readInto(std::string& text)
    {
        thread_local std::array<char, 65536> block{};
        const ssize_t count = read(ends[Reading], block.data(), block.size());
        if (count == 0)
            shut(Reading);
        if (count > 0)
            text.append(block.data(), static_cast<std::size_t>(count));
        return count > 0;
    }

    std::array<int, 2> ends{-1, -1};
};

namespace {

/// Starts a shell in a new process group. A negative descriptor connects that stream to /dev/null.
pid_t spawnShell(std::string command, std::array<int, 3> streams, ChildProcess::OpenFiles files,
                 std::string mark = {})
{
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    for (int stream = 0; stream < std::ssize(streams); ++stream) {
        if (streams.at(stream) >= 0)
            posix_spawn_file_actions_adddup2(&actions, streams.at(stream), stream);
        else
            posix_spawn_file_actions_addopen(&actions, stream, "/dev/null", O_RDWR, 0);
    }
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
    if (files == ChildProcess::OpenFiles::Closed)
        closeOtherFiles(actions, attributes);

    std::vector<char*> variables;
    for (char** variable = ownEnvironment(); *variable; ++variable) {
        if (!std::string_view(*variable).starts_with(markName))
            variables.push_back(*variable);
    }
    if (!mark.empty())
        variables.push_back(mark.data());
    variables.push_back(nullptr);
    std::string shell = "/bin/sh";
    std::string flag = "-c";
    const std::array<char*, 4> words{shell.data(), flag.data(), command.data(), nullptr};

#ifdef __APPLE__
    const std::scoped_lock lock(spawnGuard);
#endif
    pid_t child = 0;
    const int error =
        posix_spawn(&child, shell.c_str(), &actions, &attributes, words.data(), variables.data());
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    if (error != 0)
        refuseToStart(error);
    return child;
}

void killGroup(pid_t leader)
{
    if (leader == 0)
        return;
    kill(-leader, SIGKILL);
    kill(leader, SIGKILL);
    while (waitpid(leader, nullptr, 0) < 0 && errno == EINTR) {
    }
}

} // namespace

struct ChildProcess::System {
    System() = default;
    System(const System&) = delete;
    System& operator=(const System&) = delete;
    ~System()
    {
        killGroup(watcher);
        killGroup(child);
        constexpr int maxSweeps = 100;
        for (int sweep = 0; sweep < maxSweeps; ++sweep) {
            const std::vector<pid_t> left = processesWithVariable(mark);
            if (left.empty())
                break;
            for (const pid_t process : left)
                kill(process, SIGKILL);
            std::this_thread::sleep_for(std::chrono::milliseconds(2));
        }
    }

    /// We keep its reading end open too, so that a write never raises SIGPIPE.
    Pipe input;
    Pipe output;
    Pipe errors;
    /// Never written to. When it closes, we have died, and the watcher kills the child's group.
    Pipe lifeline;
    std::string mark;
    std::int64_t bytesSent = 0;
    pid_t child = 0;
    pid_t watcher = 0;
};

ChildProcess::ChildProcess(const std::string& command, OpenFiles files, const std::string& folder)
    : m_system(std::make_unique<System>())
{
    static std::atomic<std::uint64_t> started = 0;
    System& system = *m_system;
    system.mark =
        std::string(markName) + std::to_string(getpid()) + "." + std::to_string(++started);
    const std::string enter = folder.empty() ? "" : "cd " + shellWord(folder) + " || exit 127; ";
    system.child = spawnShell(enter + command,
                              {system.input.ends[Pipe::Reading], system.output.ends[Pipe::Writing],
                               system.errors.ends[Pipe::Writing]},
                              files, system.mark);
    system.watcher = spawnShell("read -r _; kill -s KILL -- -" + std::to_string(system.child),
                                {system.lifeline.ends[Pipe::Reading], -1, -1}, OpenFiles::Closed);
    system.lifeline.shut(Pipe::Reading);
    for (Pipe* pipe : {&system.output, &system.errors})
        pipe->shut(Pipe::Writing);
    for (const int end : {system.input.ends[Pipe::Writing], system.output.ends[Pipe::Reading],
                          system.errors.ends[Pipe::Reading]})
        fcntl(end, F_SETFL, O_NONBLOCK);
}

ChildProcess::~ChildProcess() = default;

void ChildProcess::flush()
{
    const ssize_t count =
        write(m_system->input.ends[Pipe::Writing], m_unsent.data(), m_unsent.size());
    if (count > 0) {
        m_unsent.erase(0, static_cast<std::size_t>(count));
        m_system->bytesSent += count;
    }
}

bool ChildProcess::hasRead()
{
    int waiting = 0;
    ioctl(m_system->input.ends[Pipe::Reading], FIONREAD, &waiting);
    return waiting < m_system->bytesSent;
}

void ChildProcess::closeInput()
{
    m_system->input.shut(Pipe::Writing);
}

bool ChildProcess::pump(int milliseconds, std::string& output, std::string& errors)
{
    System& system = *m_system;
    std::array streams{
        pollfd{system.output.ends[Pipe::Reading], POLLIN, 0},
        pollfd{system.errors.ends[Pipe::Reading], POLLIN, 0},
        pollfd{m_unsent.empty() ? -1 : system.input.ends[Pipe::Writing], POLLOUT, 0}};
    // A program that has closed its output is about to end, and nothing would wake us for that.
    const int wait = streams[0].fd < 0 ? std::min(milliseconds, 1) : milliseconds;
    if (poll(streams.data(), streams.size(), wait) <= 0)
        return false;
    if (streams[2].revents != 0)
        flush();
    const bool hasOutput = streams[0].revents != 0 && system.output.readInto(output);
    const bool hasErrors = streams[1].revents != 0 && system.errors.readInto(errors);
    return hasOutput || hasErrors;
}

std::optional<ChildProcess::Ending> ChildProcess::ending() const
{
    // It is not reaped yet, so that no other process can take its group's number.
    siginfo_t news{};
    if (waitid(P_PID, m_system->child, &news, WEXITED | WNOHANG | WNOWAIT) != 0 || news.si_pid == 0)
        return std::nullopt;
    if (news.si_code != CLD_EXITED)
        return Ending{0, strsignal(news.si_status)};
    // If a signal kills a shell's command, the shell exits with 128 plus the signal's number.
    constexpr int signalBase = 128;
    const int signal = news.si_status - signalBase;
    return Ending{news.si_status, signal > 0 && signal <= SIGSYS ? strsignal(signal) : ""};
}

int ChildProcess::living() const
{
    return static_cast<int>(processesWithVariable(m_system->mark).size());
}

ProcessUsage ChildProcess::usage() const
{
    return usageOfTree(m_system->child);
}

void checkRoomForProcesses()
{
    const CommandResult trial = runCommand("( ( ( ( (:) && :) && :) && :) && :) && :");
    if (!trial.hasSucceeded)
        throw HostError(Text("No process could be started: %1.").arg(trial.errors));
}

} // namespace glasstable
