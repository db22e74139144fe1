#include "app/platform/draft_path.h"
#include "app/platform/files.h"
#include "core/base/input_error.h"
#include "core/base/strings.h"

#include <cerrno>
#include <cstdio>
#include <fcntl.h>
#include <filesystem>
#include <sys/stat.h>
#include <unistd.h>

namespace glasstable {
namespace {

void require(bool succeeded)
{
    if (!succeeded)
        throw std::system_error(errno, std::generic_category());
}

/// One call may write only a part, as when the disk fills.
void writeAll(int descriptor, std::string_view bytes)
{
    while (!bytes.empty()) {
        const ssize_t written = ::write(descriptor, bytes.data(), bytes.size());
        require(written > 0 || errno == EINTR);
        if (written > 0)
            bytes.remove_prefix(static_cast<std::size_t>(written));
    }
}

/// The descriptor through which whoever started this program has it write to the file, if any.
std::optional<int> inheritedStreamTo(const struct stat& file)
{
    std::error_code ignored;
    for (const auto& entry : std::filesystem::directory_iterator("/dev/fd", ignored)) {
        const int descriptor = parseInteger<int>(entry.path().filename().string()).value_or(-1);
        // The descriptors that this program opens itself are all closed on exec. They must be left
        // alone, because another thread may be opening or closing them.
        if ((::fcntl(descriptor, F_GETFD) & FD_CLOEXEC) != 0)
            continue;
        struct stat open {};
        if (::fstat(descriptor, &open) == 0 && open.st_dev == file.st_dev
            && open.st_ino == file.st_ino && (::fcntl(descriptor, F_GETFL) & O_ACCMODE) != O_RDONLY)
            return descriptor;
    }
    return std::nullopt;
}

class OpenFile {
public:
    OpenFile(const std::filesystem::path& path, int flags)
        : m_descriptor(::open(path.c_str(), O_WRONLY | O_CLOEXEC | flags, 0666))
    {
        require(m_descriptor >= 0);
    }
    OpenFile(const OpenFile&) = delete;
    OpenFile& operator=(const OpenFile&) = delete;
    ~OpenFile() { ::close(m_descriptor); }

    int descriptor() const { return m_descriptor; }

private:
    int m_descriptor;
};

/// A rename is safe from a power cut only once its folder is on the disk. The file has been
/// replaced by now, so a folder that cannot be read or synced, as on some network drives, is no
/// failure.
void syncFolderOf(const std::filesystem::path& file)
{
    const std::filesystem::path folder = file.parent_path() / ".";
    if (const int descriptor = ::open(folder.c_str(), O_RDONLY | O_CLOEXEC); descriptor >= 0) {
        ::fsync(descriptor);
        ::close(descriptor);
    }
}

void replace(const std::filesystem::path& path, std::string_view contents)
{
    struct stat old {};
    const bool exists = ::stat(path.c_str(), &old) == 0;
    if (const std::optional<int> stream = exists ? inheritedStreamTo(old) : std::nullopt) {
        std::fflush(nullptr); // What has been printed so far comes first.
        writeAll(*stream, contents);
        return;
    }
    if (exists && !S_ISREG(old.st_mode)) {
        // A pipe or a device must be written to, never renamed over.
        writeAll(OpenFile(path, 0).descriptor(), contents);
        return;
    }
    require(!exists || ::access(path.c_str(), W_OK) == 0);

    // A link stays a link: the file that it points at is the one replaced.
    const std::filesystem::path target = exists ? std::filesystem::canonical(path) : path;
    const std::filesystem::path draft = draftPathFor(target);
    const OpenFile file(draft, O_CREAT | O_EXCL);
    try {
        if (exists)
            ::fchmod(file.descriptor(), old.st_mode); // Some file systems have no modes.
        writeAll(file.descriptor(), contents);
        require(::fsync(file.descriptor()) == 0);
        require(std::rename(draft.c_str(), target.c_str()) == 0);
    } catch (const std::system_error&) {
        ::unlink(draft.c_str());
        throw;
    }
    syncFolderOf(target);
}

} // namespace

bool wouldReplaceFile(const std::filesystem::path& path)
{
    struct stat old {};
    return ::stat(path.c_str(), &old) == 0 && S_ISREG(old.st_mode) && !inheritedStreamTo(old);
}

void writeFileSafely(const std::filesystem::path& path, std::string_view contents)
{
    try {
        replace(path, contents);
    } catch (const std::system_error& error) {
        throw InputError(Text("The file could not be saved: %1. Any earlier copy is untouched.")
                             .arg(error.code().message()))
            .inFile(path.string());
    }
}

} // namespace glasstable
