#include "app/platform/output_file.h"

#include "app/platform/draft_path.h"
#include "app/platform/files.h"
#include "core/base/digest.h"
#include "core/base/input_error.h"

#include <fstream>
#include <sstream>

namespace glasstable {
namespace {

namespace fs = std::filesystem;

std::string digestOfBytes(std::string_view bytes)
{
    Digest digest;
    digest.add(bytes);
    return digest.toString();
}

/// Nothing if the file cannot be read, or is far larger than any that this program writes.
std::optional<std::string> digestOfFile(const fs::path& path)
{
    constexpr std::uintmax_t maxSize = 256U << 20U;
    std::error_code ignored;
    const std::ifstream file(path, std::ios::binary);
    if (!file || fs::file_size(path, ignored) > maxSize)
        return std::nullopt;
    std::ostringstream bytes;
    bytes << file.rdbuf();
    return digestOfBytes(bytes.view());
}

fs::path freeBackupName(const fs::path& file)
{
    for (int number = 1;; ++number) {
        fs::path backup = file;
        backup.replace_extension("backup-" + std::to_string(number) + file.extension().string());
        if (std::error_code ignored; !fs::exists(fs::symlink_status(backup, ignored)))
            return backup;
    }
}

/// The copy gets its name only when it is whole. If two programs then take the same name, neither
/// has yet replaced the file, so their copies are the same.
fs::path backUp(const fs::path& file)
{
    const fs::path draft = draftPathFor(file);
    std::error_code error;
    fs::copy_file(file, draft, error);
    fs::path backup = freeBackupName(file);
    if (!error)
        fs::rename(draft, backup, error);
    if (!error)
        return backup;
    const std::string reason = error.message();
    fs::remove(draft, error);
    throw InputError(
        Text("The file was not replaced, because no backup of it could be made: %1.").arg(reason))
        .inFile(file.string());
}

} // namespace

OutputFile::OutputFile(fs::path path, std::span<const fs::path> inputs) : m_path(std::move(path))
{
    std::error_code ignored;
    if (const fs::path folder = m_path.parent_path();
        !folder.empty() && !fs::is_directory(folder, ignored)) {
        throw InputError(Text("The file cannot be saved, because the folder %1 does not exist.")
                             .arg(folder.string()))
            .inFile(m_path.string());
    }
    if (m_path != "-" && fs::is_directory(m_path, ignored))
        throw InputError(Text("This is a folder. Name a file for the output."))
            .inFile(m_path.string());
    if (!fs::is_regular_file(m_path, ignored))
        return;
    for (const fs::path& input : inputs) {
        if (fs::equivalent(m_path, input, ignored)) {
            throw InputError(Text("This file is one of the inputs, so it was not replaced. Choose "
                                  "another name for the output."))
                .inFile(m_path.string());
        }
    }
}

OutputFile OutputFile::opened(fs::path path)
{
    OutputFile file(std::move(path));
    if (wouldReplaceFile(file.m_path))
        file.m_ownDigest = digestOfFile(file.m_path);
    return file;
}

bool OutputFile::isThisOrBackup(const fs::path& path) const
{
    fs::path original(path);
    if (original.stem().extension().string().starts_with(".backup-"))
        original.replace_filename(original.stem().stem() += original.extension());
    std::error_code ignored;
    return fs::weakly_canonical(fs::absolute(original, ignored), ignored)
           == fs::weakly_canonical(fs::absolute(m_path, ignored), ignored);
}

Text OutputFile::write(std::string_view contents)
{
    const std::string newDigest = digestOfBytes(contents);
    std::optional<fs::path> backup;
    if (wouldReplaceFile(m_path)) {
        const std::optional<std::string> old = digestOfFile(m_path);
        if (!old || (old != m_ownDigest && old != newDigest && old != digestOfBytes("")))
            backup = backUp(m_path);
    }
    try {
        writeFileSafely(m_path, contents);
    } catch (const InputError&) {
        std::error_code ignored;
        if (backup)
            fs::remove(*backup, ignored); // The file itself is untouched.
        throw;
    }
    m_ownDigest = newDigest;
    return backup ? Text("The file that was replaced is kept as %1.").arg(backup->string())
                  : Text();
}

void createOutputFolder(const std::filesystem::path& folder)
{
    std::error_code error;
    std::filesystem::create_directories(folder, error);
    if (error)
        throw InputError(Text("The folder cannot be created: %1.").arg(error.message()))
            .inFile(folder.string());
}

} // namespace glasstable
