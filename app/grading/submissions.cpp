#include "app/grading/submissions.h"

#include "app/grading/download_name.h"
#include "app/grading/litter.h"
#include "app/grading/submission_files.h"
#include "app/grading/zip_file.h"
#include "app/platform/host.h"
#include "core/base/input_error.h"

#include <fstream>
#include <map>

namespace glasstable {
namespace {

namespace fs = std::filesystem;
using Upload = Submission::Upload;

constexpr int maxWrappers = 4;
constexpr std::uint64_t maxDownloadMiB = 4096;

/// Brightspace adds this list of the submissions to its download.
bool isSiteIndex(const std::string& name)
{
    return name == "index.html";
}

/// Whether most of a folder's items are named by a course site, or are downloads themselves.
/// `paths` are those of its files. Each person counts once, so that a student's own series of
/// files, such as gen_10_1_best.json and gen_20_1_best.json, does not outweigh the program beside
/// it.
bool isDownload(const std::vector<fs::path>& paths, int wrappers = 0)
{
    std::map<std::string, std::vector<fs::path>> items;
    for (const fs::path& path : paths) {
        if (path != "." && !isHidden(path) && !isSiteIndex(path.string()))
            items[path.begin()->string()].push_back(path.lexically_relative(*path.begin()));
    }
    std::set<std::string> fromSite;
    std::size_t others = 0;
    for (const auto& [name, inside] : items) {
        if (const std::optional<DownloadName> download = parseDownloadName(name))
            fromSite.insert(download->account.name.empty() ? name : download->account.name);
        else if (wrappers < maxWrappers && isDownload(inside, wrappers + 1))
            fromSite.insert(name);
        else
            ++others;
    }
    return fromSite.size() > others;
}

/// The paths in a folder or a zip file, as deep as a download could be nested. There are none if it
/// cannot be read, which is reported when it is opened as a submission.
std::vector<fs::path> pathsIn(const fs::path& item)
{
    std::vector<fs::path> paths;
    std::error_code error;
    if (!fs::is_directory(item, error)) {
        try {
            if (isZipFile(item) && fs::is_regular_file(item, error))
                std::ranges::transform(ZipFile(item).entries(), std::back_inserter(paths),
                                       &ZipFile::Entry::path);
        } catch (const InputError&) {
            paths.clear();
        }
        return paths;
    }
    for (fs::recursive_directory_iterator entry(item, error), end; !error && entry != end;
         entry.increment(error)) {
        const bool isLeftOut = isLitter(entry->path().filename().string());
        if (isLeftOut || entry.depth() == maxWrappers)
            entry.disable_recursion_pending();
        if (isLeftOut)
            continue;
        const fs::path path = entry->path().lexically_relative(item);
        paths.push_back(path);
        if (std::error_code ignored; entry->is_regular_file(ignored)) {
            for (const fs::path& inside : pathsIn(entry->path()))
                paths.push_back(path / inside);
        }
    }
    return paths;
}

std::shared_ptr<const TemporaryFolder> unpackDownload(const fs::path& file)
{
    const ZipFile zip(file);
    const std::vector<ZipFile::Entry> entries = zip.entries();
    // The sizes are checked first, so that nothing is unpacked before a refusal.
    std::uint64_t room = maxDownloadMiB << 20U;
    for (const ZipFile::Entry& entry : entries) {
        if (entry.size > std::min<std::uint64_t>(room, SubmissionFiles::maxMiB << 20U)) {
            throw InputError(Text("A zipped download may hold at most %1 MiB, and %2 MiB in one "
                                  "file. Unzip it first.")
                                 .arg(maxDownloadMiB)
                                 .arg(SubmissionFiles::maxMiB))
                .inFile(file.string());
        }
        room -= entry.size;
    }
    const auto folder = std::make_shared<const TemporaryFolder>();
    for (const ZipFile::Entry& entry : entries) {
        const std::string contents = zip.read(entry);
        const fs::path target = folder->path() / entry.path;
        std::error_code error;
        fs::create_directories(target.parent_path(), error);
        if (!std::ofstream(target, std::ios::binary)
                 .write(contents.data(), std::ssize(contents))
                 .flush())
            throw InputError(Text("%1 cannot be unpacked: %2.")
                                 .arg((file / entry.path).string())
                                 .arg(std::generic_category().message(errno)));
    }
    return folder;
}

class SubmissionFinder {
public:
    explicit SubmissionFinder(PathTest isExcluded) : m_isExcluded(std::move(isExcluded)) {}

    /// Adds the items of a folder or a zip file.
    void open(Upload place)
    {
        std::error_code error;
        if (isZipFile(place.path) && fs::is_regular_file(place.path, error)) {
            const std::shared_ptr<const TemporaryFolder> folder = unpackDownload(place.path);
            place.path = folder->path();
            place.unpacked = folder;
        }
        for (fs::directory_iterator entry(place.path, error), end; !error && entry != end;
             entry.increment(error))
            add({entry->path(),
                 place.origin / entry->path().filename(),
                 {},
                 false,
                 place.unpacked});
        if (error)
            throw InputError(Text("The folder cannot be read: %1.").arg(error.message()))
                .inFile(place.path.string());
    }

    std::vector<Submission> finish()
    {
        std::vector<Submission> submissions;
        for (auto& [name, uploads] : m_uploads) {
            std::ranges::sort(uploads, {}, &Upload::origin);
            submissions.push_back({name, std::move(uploads)});
        }
        return submissions;
    }

private:
    void add(Upload item)
    {
        const std::string name = item.path.filename().string();
        if (isHidden(name) || isLitter(name) || isEnvironment(item.path) || isKitLibrary(name)
            || isSiteIndex(name) || (m_isExcluded && m_isExcluded(item.path)))
            return;
        std::error_code ignored;
        if (const std::optional<DownloadName> download = parseDownloadName(name)) {
            item.name = download->file;
            item.isLate = download->isLate;
            // A receipt alone still shows that its student handed something in.
            std::vector<Upload>& uploads = m_uploads[download->account.label()];
            if (!download->isReceipt)
                uploads.push_back(std::move(item));
        } else if (!fs::is_symlink(item.path, ignored) && isDownload(pathsIn(item.path))) {
            open(std::move(item));
        } else {
            m_uploads[item.origin.string()].push_back(item);
        }
    }

    PathTest m_isExcluded;
    std::map<std::string, std::vector<Upload>> m_uploads;
};

} // namespace

std::vector<Submission> findSubmissions(const fs::path& folder, const PathTest& isExcluded)
{
    SubmissionFinder finder(isExcluded);
    finder.open({folder, {}});
    return finder.finish();
}

} // namespace glasstable
