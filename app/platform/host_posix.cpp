#include "app/platform/host.h"
#include "core/base/strings.h"
#include "core/match/program.h"

#include <cstdlib>
#include <fstream>
#include <map>
#include <sched.h>
#include <sstream>
#include <thread>
#include <unistd.h>
#ifdef __APPLE__
#include <mach-o/dyld.h>
#endif

namespace glasstable {
namespace {

/// The entries of a folder in /proc whose names are numbers.
std::vector<int> idsIn(const std::string& folder)
{
    std::vector<int> ids;
    std::error_code error;
    for (std::filesystem::directory_iterator entry(folder, error), end; !error && entry != end;
         entry.increment(error)) {
        if (const auto id = parseInteger<int>(entry->path().filename().string()))
            ids.push_back(*id);
    }
    return ids;
}

/// A few fields of /proc/PID/stat. All are 0 if the process has gone.
struct ProcessStatus {
    int parent = 0;
    /// 0 for a kernel thread or a zombie.
    std::uint64_t memoryBytes = 0;
    /// 0 until an exec has loaded the new program.
    std::uint64_t codeAddress = 0;
    std::uint64_t stackAddress = 0;
};

std::string readProcessFile(int process, const char* name)
{
    std::ostringstream contents;
    contents << std::ifstream("/proc/" + std::to_string(process) + "/" + name).rdbuf();
    return contents.str();
}

ProcessStatus statusOf(int process)
{
    // Field 2 is the command's name, in brackets. The numbers are those of proc(5).
    const std::string line = readProcessFile(process, "stat");
    const auto fields = split(std::string_view(line).substr(line.rfind(')') + 1), ' ');
    const auto field = [&fields](std::size_t number) -> std::uint64_t {
        return number - 2 < fields.size()
                   ? parseInteger<std::uint64_t>(fields[number - 2]).value_or(0)
                   : 0;
    };
    return {static_cast<int>(field(4)), field(23), field(26), field(28)};
}

/// Each variable is followed by a null character. A process's environment reads as empty while it
/// is in the middle of an exec, so the read is repeated until no exec has overlapped it.
std::string environmentOf(int process)
{
    constexpr int maxAttempts = 500;
    for (int attempt = 0; attempt < maxAttempts; ++attempt) {
        const ProcessStatus before = statusOf(process);
        if (before.memoryBytes == 0)
            break;
        std::string variables = readProcessFile(process, "environ");
        const ProcessStatus after = statusOf(process);
        if (before.codeAddress != 0 && before.codeAddress == after.codeAddress
            && before.stackAddress == after.stackAddress)
            return variables;
        std::this_thread::sleep_for(std::chrono::milliseconds(1));
    }
    return {};
}

ProcessUsage usageOfThread(const std::string& folder)
{
    constexpr std::int64_t nanosecondsPerMs = 1'000'000;
    std::int64_t running = 0;
    std::int64_t queued = 0;
    std::ifstream(folder + "/schedstat") >> running >> queued;
    return {.cpuMs = running / nanosecondsPerMs, .queuedMs = queued / nanosecondsPerMs};
}

/// The proportional set size, which divides each shared page among the processes that share it.
std::int64_t memoryKiBOf(const std::string& folder)
{
    std::ifstream file(folder + "/smaps_rollup");
    std::int64_t size = 0;
    for (std::string word; file >> word;) {
        if (word == "Pss:")
            file >> size;
    }
    return size;
}

} // namespace

int availableCores()
{
#ifdef __linux__
    cpu_set_t cores;
    if (sched_getaffinity(0, sizeof cores, &cores) == 0)
        return CPU_COUNT(&cores);
#endif
    return std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
}

std::filesystem::path ownPath()
{
    std::error_code ignored;
#ifdef __APPLE__
    std::uint32_t size = 0;
    _NSGetExecutablePath(nullptr, &size);
    std::string name(size, '\0');
    _NSGetExecutablePath(name.data(), &size);
    return std::filesystem::canonical(name.c_str(), ignored);
#else
    return std::filesystem::read_symlink("/proc/self/exe", ignored);
#endif
}

std::filesystem::path userDataFolder()
{
    const auto variable = [](const char* name) {
        const char* value = std::getenv(name);
        return std::filesystem::path(value ? value : "");
    };
    // The window finds the same folder through QStandardPaths::GenericDataLocation.
#ifdef __APPLE__
    return variable("HOME") / "Library/Application Support/glasstable";
#else
    const std::filesystem::path data = variable("XDG_DATA_HOME");
    return (data.empty() ? variable("HOME") / ".local/share" : data) / "glasstable";
#endif
}

void prepareStandardStreams()
{
    // POSIX streams never translate their bytes.
}

bool isStandardErrorATerminal()
{
    return ::isatty(STDERR_FILENO) == 1;
}

bool isRootUser()
{
    return geteuid() == 0;
}

std::vector<int> processesWithVariable(const std::string& assignment)
{
    std::vector<int> processes = idsIn("/proc");
    std::erase_if(processes, [&assignment](int process) {
        return ('\0' + environmentOf(process)).find('\0' + assignment + '\0') == std::string::npos;
    });
    return processes;
}

ProcessUsage usageOfTree(int root)
{
    std::multimap<int, int> children;
    for (const int process : idsIn("/proc"))
        children.emplace(statusOf(process).parent, process);

    ProcessUsage total{.queuedMs = usageOfThread("/proc/thread-self").queuedMs};
    std::int64_t memoryKiB = 0;
    for (std::vector<int> pending{root}; !pending.empty();) {
        const int process = pending.back();
        pending.pop_back();
        while (const auto child = children.extract(process))
            pending.push_back(child.mapped());
        const std::string folder = "/proc/" + std::to_string(process);
        memoryKiB += memoryKiBOf(folder);
        for (const int thread : idsIn(folder + "/task")) {
            const ProcessUsage usage = usageOfThread(folder + "/task/" + std::to_string(thread));
            total.cpuMs += usage.cpuMs;
            total.queuedMs += usage.queuedMs;
        }
    }
    total.memoryMiB = memoryKiB / 1024;
    return total;
}

TemporaryFolder::TemporaryFolder()
{
    std::error_code error;
    std::string name = (std::filesystem::temp_directory_path(error) / "glasstable-XXXXXX").string();
    if (!error && !mkdtemp(name.data()))
        error.assign(errno, std::generic_category());
    if (!error)
        m_path = std::filesystem::canonical(name, error);
    if (error)
        throw HostError(Text("No temporary folder could be made: %1.").arg(error.message()));
}

TemporaryFolder::~TemporaryFolder()
{
    std::error_code ignored;
    std::filesystem::remove_all(m_path, ignored);
}

} // namespace glasstable
