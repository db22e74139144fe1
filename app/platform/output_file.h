#pragma once

#include "core/base/text.h"

#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace glasstable {

/// A file that a person asked for by name. Every command and dialog writes such files through this
/// class, which holds the one rule for replacing a file:
///
/// 1. An output never replaces an input.
/// 2. Whatever else the file held is first kept beside it: marks.csv as marks.backup-1.csv, or
///    under the next free number.
/// 3. The file is replaced in one step, so a run that fails or is stopped leaves the old one whole.
class OutputFile {
public:
    /// Throws InputError if the path leads to one of `inputs`, to a folder, or into a folder that
    /// does not exist.
    explicit OutputFile(std::filesystem::path path,
                        std::span<const std::filesystem::path> inputs = {});

    /// A document that has just been opened for editing. Saving it makes no backup, unless the file
    /// has been changed from elsewhere in the meantime.
    static OutputFile opened(std::filesystem::path path);

    const std::filesystem::path& path() const { return m_path; }
    /// Lets a command that reads a whole folder skip its own output from an earlier run.
    bool isThisOrBackup(const std::filesystem::path& path) const;

    /// Returns a sentence that names the backup, or an empty Text if none was needed. Writing again
    /// makes no backup of what this object wrote itself. Throws InputError.
    Text write(std::string_view contents);

private:
    std::filesystem::path m_path;
    /// A digest of the contents that may be replaced without a backup.
    std::optional<std::string> m_ownDigest;
};

/// Creates a folder that a person asked for, with any missing parents. Throws InputError.
void createOutputFolder(const std::filesystem::path& folder);

} // namespace glasstable
