#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <vector>

// What the operating system can tell about this computer and its processes.
namespace glasstable {

/// The number of cores that this process may use, which follows its CPU affinity. At least 1.
int availableCores();

/// The file of the program that is running.
std::filesystem::path ownPath();
/// The folder in which Glasstable keeps this user's data. It may not exist yet.
std::filesystem::path userDataFolder();

/// Makes the standard streams carry UTF-8 and "\n" unchanged. Each program calls this first.
void prepareStandardStreams();

bool isRootUser();
bool isStandardErrorATerminal();

/// Totals since the processes started. All are 0 on a system that does not report them.
struct ProcessUsage {
    std::int64_t cpuMs = 0;
    /// The time spent ready to run while every core was busy. It includes the calling thread's
    /// waiting, because a program cannot go on until that thread has answered its question.
    std::int64_t queuedMs = 0;
    /// The memory in use now. A page that several processes share counts once.
    std::int64_t memoryMiB = 0;
};

// These two are for POSIX systems. On Windows, a job object knows its own processes.
/// The total usage of a process and all its descendants.
ProcessUsage usageOfTree(int root);
/// The processes that were started with "NAME=value" in their environment. Empty on a system with
/// no /proc.
std::vector<int> processesWithVariable(const std::string& assignment);

/// A new folder that only this user can enter. It is removed, with its contents, with this object.
class TemporaryFolder {
public:
    /// Throws HostError.
    TemporaryFolder();
    ~TemporaryFolder();
    TemporaryFolder(const TemporaryFolder&) = delete;
    TemporaryFolder& operator=(const TemporaryFolder&) = delete;

    const std::filesystem::path& path() const { return m_path; }

private:
    std::filesystem::path m_path;
};

} // namespace glasstable
