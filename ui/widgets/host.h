#pragma once

#include "core/base/text.h"

#include <filesystem>
#include <memory>
#include <span>
#include <string>
#include <string_view>

namespace glasstable {
class AgentFailure;
}

namespace glasstable::ui {

/// A file that a person asked for by name. Writing it never loses what another program put there.
class UserFile {
public:
    virtual ~UserFile() = default;

    virtual const std::filesystem::path& path() const = 0;
    /// Returns a sentence that names the backup, or an empty Text if none was needed. Throws
    /// InputError.
    virtual Text write(std::string_view contents) = 0;
};

using UserFilePtr = std::shared_ptr<UserFile>;

/// How the window reads and writes files. The program around it supplies this, so that the window
/// and the command line follow the same rules. Any thread may call it.
class Host {
public:
    using Path = std::filesystem::path;

    virtual ~Host() = default;

    /// Returns the file's text as valid UTF-8. Throws InputError.
    virtual std::string readTextFile(const Path& path) const = 0;
    /// Replaces one of the program's own files in one step. Throws InputError.
    virtual void writeFileSafely(const Path& path, std::string_view contents) const = 0;
    /// Throws InputError if the path leads to one of `inputs`, or cannot be a file.
    virtual UserFilePtr outputFile(const Path& path, std::span<const Path> inputs) const = 0;
    /// A document that is being opened for editing. Null for a pipe or a device, which cannot be
    /// saved to again.
    virtual UserFilePtr openedFile(const Path& path) const = 0;

    /// Keeps the position in which an external program failed, and returns a sentence that says
    /// where.
    virtual Text saveFailedCase(const AgentFailure& failure) const = 0;
    /// Does the same, and also returns the failure's message and the program's last error lines.
    virtual Text reportOf(const AgentFailure& failure) const = 0;
    /// Throws InputError, and writes nothing, if an existing file would change.
    virtual void writeStarterKit(const Path& folder) const = 0;
};

/// The program calls this once, before it makes any widget. `programHost` must outlive them all.
void setHost(const Host& programHost);
const Host& host();

} // namespace glasstable::ui
