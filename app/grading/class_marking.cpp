#include "app/grading/class_marking.h"

#include "app/grading/download_name.h"
#include "app/grading/litter.h"
#include "app/grading/submission_files.h"
#include "app/grading/zip_file.h"
#include "app/platform/files.h"
#include "core/base/input_error.h"

#include <algorithm>
#include <sstream>

namespace glasstable {
namespace {

namespace fs = std::filesystem;

/// The outermost name decides, because the student chose the inner ones.
std::optional<DownloadName> downloadNameIn(const fs::path& origin)
{
    for (const fs::path& part : origin) {
        if (std::optional<DownloadName> name = parseDownloadName(part.string()))
            return name;
    }
    return std::nullopt;
}

/// `fault` says why the file's bytes could not be read, and is empty if they could.
void addHandedIn(const fs::path& origin, const std::string& bytes, const Text& fault,
                 std::vector<HandedInFile>& files)
{
    const std::optional<DownloadName> name = downloadNameIn(origin);
    if (isHidden(origin) || (name && name->isReceipt))
        return;
    HandedInFile& file = files.emplace_back(HandedInFile{origin.string()});
    if (name)
        file.account = name->account;
    file.isClosedArchive = isZipFile(origin) || isOtherArchive(origin);
    try {
        if (isOtherArchive(origin))
            throw InputError(
                Text("%1 cannot be opened. Unpack it, and mark again.").arg(file.path));
        if (!fault.isEmpty())
            throw InputError(fault);
        std::istringstream stream(bytes);
        file.text = readText(stream, file.path);
    } catch (const InputError& error) {
        file.fault = error.message();
    }
}

/// Each file is read separately, so that a damaged file does not affect the others.
void readFileOrZip(const fs::path& path, const fs::path& origin, std::vector<HandedInFile>& files)
{
    try {
        std::error_code ignored;
        SubmissionFiles opened(
            {{}, {{fs::weakly_canonical(path, ignored), origin, origin.filename().string()}}});
        opened.unpackArchives();
        if (opened.contents().empty())
            throw InputError(Text("%1 contains no files.").arg(origin.string()));
        for (const auto& [inside, bytes] : opened.contents())
            addHandedIn(opened.displayName(inside), bytes, {}, files);
    } catch (const InputError& error) {
        addHandedIn(origin, {}, error.message(), files);
    }
}

/// Every file that the students handed in, as text, with zip files opened. A file that cannot be
/// read is listed with its fault. Throws InputError if the folder cannot be read.
std::vector<HandedInFile> readHandedIn(const fs::path& folder, const PathTest& isExcluded)
{
    std::vector<HandedInFile> files;
    for (const Submission& submission : findSubmissions(folder, isExcluded)) {
        for (const Submission::Upload& upload : submission.uploads) {
            if (std::error_code ignored; !fs::is_directory(upload.path, ignored)) {
                readFileOrZip(upload.path, upload.origin, files);
                continue;
            }
            for (const fs::path& path : filesUnder(upload.path)) {
                if (!isExcluded(path))
                    readFileOrZip(path, upload.origin / path.lexically_relative(upload.path),
                                  files);
            }
        }
    }
    std::ranges::sort(files, {}, &HandedInFile::path);
    return files;
}

bool isInFolder(const fs::path& path, const fs::path& folder)
{
    std::error_code ignored;
    const fs::path relative = fs::relative(path, folder, ignored);
    return !relative.empty() && *relative.begin() != "..";
}

/// Whether the file has a name that `assign` would have written into this folder.
bool isFromAssign(const fs::path& path, const fs::path& assignment,
                  const std::vector<ProblemSet>& keys)
{
    std::error_code ignored;
    const std::string name = fs::relative(path, assignment, ignored).generic_string();
    return name == "index.csv" || name.starts_with("keys/")
           || (name.starts_with("sets/") && std::ranges::any_of(keys, [&](const ProblemSet& key) {
                   return name == "sets/" + key.code + ".json"
                          || name == "sets/" + key.code + ".pdf";
               }));
}

} // namespace

std::vector<fs::path> filesUnder(const fs::path& folder)
{
    std::vector<fs::path> files;
    try {
        for (fs::recursive_directory_iterator entry(folder), end; entry != end; ++entry) {
            const fs::path name = entry->path().filename();
            std::error_code ignored;
            if (isHidden(name) || isLitter(name.string()))
                entry.disable_recursion_pending();
            else if (entry->is_regular_file(ignored))
                files.push_back(entry->path());
        }
    } catch (const fs::filesystem_error& error) {
        throw InputError(Text("The folder cannot be read: %1.").arg(error.code().message()))
            .inFile(folder.string());
    }
    std::ranges::sort(files);
    return files;
}

std::vector<ProblemSet> readKeys(std::vector<fs::path> files, const Catalog& catalog)
{
    // A key's name starts with its place in the roster. Sorting by the length of that number puts
    // 1000 after 999.
    std::ranges::stable_sort(files, {}, [](const fs::path& path) {
        return std::pair(path.parent_path(), path.filename().string().find('-'));
    });
    std::vector<ProblemSet> keys;
    for (const fs::path& path : files) {
        if (!path.string().ends_with(".key.json"))
            continue;
        ProblemSet key =
            ProblemSet::fromFile(readTextFile(path), path.string(), ProblemSet::Form::Key, catalog);
        const auto same = std::ranges::find(keys, key.code, &ProblemSet::code);
        if (same == keys.end())
            keys.push_back(std::move(key));
        else if (same->toFile(ProblemSet::Form::Key) != key.toFile(ProblemSet::Form::Key))
            throw InputError(Text("Another answer key has the same code as this one, but different "
                                  "contents. Remove one of the two."))
                .inFile(path.string());
    }
    return keys;
}

ClassMarks markClass(const fs::path& answers, const fs::path& assignment, const Catalog& catalog,
                     const PathTest& isExcluded)
{
    // A file that a student handed in must never be used as a key.
    const bool answersHoldKeys = isInFolder(assignment, answers);
    std::vector<fs::path> keyFiles = filesUnder(assignment);
    if (!answersHoldKeys)
        std::erase_if(keyFiles, [&](const fs::path& path) { return isInFolder(path, answers); });
    std::vector<ProblemSet> keys = readKeys(keyFiles, catalog);
    if (keys.empty()) {
        throw InputError(Text("There is no key in this folder. Choose the folder that the assign "
                              "command wrote."))
            .inFile(assignment.string());
    }
    const std::vector<HandedInFile> files = readHandedIn(answers, [&](const fs::path& path) {
        return isExcluded(path) || (answersHoldKeys && isFromAssign(path, assignment, keys));
    });
    std::vector<MarkRow> rows = markAnswers(keys, files);
    return {std::move(keys), std::move(rows)};
}

} // namespace glasstable
