#include "app/grading/submission_files.h"

#include "app/grading/litter.h"
#include "app/grading/zip_file.h"
#include "core/base/strings.h"
#include "core/match/program.h"

#include <fstream>
#include <ranges>
#include <regex>

namespace glasstable {

namespace fs = std::filesystem;

bool isKitLibrary(std::string_view name)
{
    return name == "glasstable.py" || name == "traces.py";
}

bool liesIn(const fs::path& path, const fs::path& folder)
{
    return folder.empty() || path.generic_string().starts_with((folder / "").generic_string());
}

fs::path withoutCopyNumber(const fs::path& path)
{
    static const std::regex number(R"((-[0-9]{1,2}| ?\([0-9]+\))+$)");
    const std::string stem = std::regex_replace(path.stem().string(), number, "");
    return stem.empty() ? path : path.parent_path() / (stem + path.extension().string());
}

SubmissionFiles::SubmissionFiles(const Submission& submission)
{
    try {
        for (const Submission::Upload& upload : submission.uploads) {
            const fs::path& source = upload.path;
            if (fs::is_symlink(source))
                throw InputError(Text("%1 is a symbolic link, and links are not followed.")
                                     .arg(source.filename().string()));
            if (fs::is_directory(source)) {
                addFolder(upload);
            } else if (fs::is_regular_file(source)) {
                const bool isScript = lowerCase(source.extension().string()) == ".py";
                const fs::path ownName = isScript ? fs::path(loneScript) : source.filename();
                addFile(source, upload.name.empty() ? ownName : fs::path(upload.name),
                        upload.origin);
            }
        }
    } catch (const fs::filesystem_error& error) {
        throw HostError(
            Text("%1 cannot be read: %2.").arg(error.path1().string()).arg(error.code().message()));
    }
}

std::string SubmissionFiles::displayName(const fs::path& path) const
{
    return m_origins.at(path).generic_string();
}

void SubmissionFiles::addFolder(const Submission::Upload& folder)
{
    const fs::path root = fs::canonical(folder.path);
    for (fs::recursive_directory_iterator entry(root), end; entry != end; ++entry) {
        if (isLitter(entry->path().filename().string()) || isEnvironment(entry->path())) {
            entry.disable_recursion_pending();
            continue;
        }
        // A link counts only if it leads to a file of the same submission.
        std::error_code ignored;
        const fs::path source =
            entry->is_symlink() ? fs::canonical(*entry, ignored) : entry->path();
        const fs::path path = entry->path().lexically_relative(root);
        if (source.string().starts_with((root / "").string()) && fs::is_regular_file(source))
            addFile(source, folder.name / path, folder.origin / path);
    }
}

void SubmissionFiles::addFile(const fs::path& source, const fs::path& path, const fs::path& origin)
{
    const std::uintmax_t size = fs::file_size(source);
    reserve(size);
    std::string contents(size, '\0');
    if (!std::ifstream(source, std::ios::binary).read(contents.data(), std::ssize(contents)))
        throw fs::filesystem_error({}, source, std::error_code(errno, std::generic_category()));
    add(path, origin, std::move(contents));
}

void SubmissionFiles::reserve(std::uintmax_t size)
{
    if (size > (maxMiB << 20U) - m_bytes || ++m_files > maxFiles)
        throw InputError(
            Text("A submission may hold at most %1 MiB in %2 files.").arg(maxMiB).arg(maxFiles));
    m_bytes += size;
}

void SubmissionFiles::add(const fs::path& path, const fs::path& origin, std::string contents)
{
    fs::path place = path;
    for (int copy = 1; m_contents.contains(place); ++copy) {
        if (m_contents.at(place) == contents)
            return;
        place.replace_filename(path.stem().string() + " (" + std::to_string(copy) + ")"
                               + path.extension().string());
    }
    m_origins[place] = origin;
    m_contents[place] = std::move(contents);
}

void SubmissionFiles::unpackArchives()
{
    constexpr int maxNesting = 3;
    for (int nesting = 0; nesting < maxNesting; ++nesting) {
        std::vector<fs::path> archives;
        std::ranges::copy_if(m_contents | std::views::keys, std::back_inserter(archives),
                             isZipFile);
        for (const fs::path& path : archives) {
            const std::string& bytes = m_archives[path] =
                std::move(m_contents.extract(path).mapped());
            const ZipFile archive(displayName(path), bytes);
            m_bytes -= bytes.size();
            for (const ZipFile::Entry& entry : archive.entries()) {
                reserve(entry.size);
                add(path / entry.path, m_origins.at(path) / entry.path, archive.read(entry));
            }
        }
    }
}

void SubmissionFiles::restoreArchives(const std::function<bool(const fs::path&)>& isWanted)
{
    // An archive comes before those inside it, which are then gone.
    for (auto& [path, bytes] : m_archives) {
        const auto isInside = [&folder = path](const auto& file) {
            return liesIn(file.first, folder);
        };
        if (isWanted(path) && std::erase_if(m_contents, isInside) > 0)
            m_contents[path] = std::move(bytes);
    }
    m_archives.clear();
}

void SubmissionFiles::restoreNames()
{
    std::multimap<fs::path, fs::path> numbered;
    for (const auto& [path, contents] : m_contents)
        numbered.emplace(withoutCopyNumber(path), path);
    for (const auto& [first, path] : numbered) {
        const auto next = m_contents.lower_bound(first);
        const bool isTaken =
            next != m_contents.end() && (next->first == first || liesIn(next->first, first));
        if (!isTaken)
            m_contents.emplace(first, m_contents.at(path));
    }
}

} // namespace glasstable
