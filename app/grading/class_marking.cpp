#include "app/grading/class_marking.h"

#include "app/grading/assignment_folder.h"
#include "app/grading/download_name.h"
#include "app/grading/feedback.h"
#include "app/grading/litter.h"
#include "app/grading/settlements.h"
#include "app/grading/submission_files.h"
#include "app/grading/zip_file.h"
#include "app/platform/files.h"
#include "core/base/input_error.h"
#include "core/base/json_equality.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <numeric>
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
    HandedInFile& file = files.emplace_back(HandedInFile{origin.generic_string()});
    if (name) {
        file.account = name->account;
        file.isLate = name->isLate;
    }
    file.isClosedArchive = isZipFile(origin) || isOtherArchive(origin);
    try {
        if (isOtherArchive(origin))
            throw InputError(
                Text("%1 cannot be opened. Unpack it, and mark again.").arg(file.path));
        if (!fault.isEmpty())
            throw InputError(fault);
        // Every file's text is held until the class is marked, so a large one is not kept.
        constexpr std::size_t maxAnswerMiB = 4;
        if (bytes.size() > maxAnswerMiB << 20U)
            throw InputError(Text("The file is larger than %1 MiB.").arg(maxAnswerMiB))
                .inFile(file.path);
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
std::vector<HandedInFile> readHandedIn(const fs::path& folder, const PathTest& isExcluded,
                                       const ProgressReport& report)
{
    std::vector<HandedInFile> files;
    report(Text("Opening the submissions"), 0);
    const std::vector<Submission> submissions = findSubmissions(folder, isExcluded);
    for (std::size_t done = 0; done < submissions.size(); ++done) {
        report(Text("Reading submission %1 of %2").arg(done + 1).arg(submissions.size()),
               static_cast<double>(done) / static_cast<double>(submissions.size()));
        for (const Submission::Upload& upload : submissions[done].uploads) {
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
    return name == "index.csv" || name == Settlements::fileName || name.starts_with("keys/")
           || (name.starts_with("sets/") && std::ranges::any_of(keys, [&](const ProblemSet& key) {
                   return name == "sets/" + key.code + ".json"
                          || name == "sets/" + key.code + ".pdf"
                          || name == "sets/" + key.code + ".html";
               }));
}

/// The index of the student whose conflict has this file, and the file's name on the sheet.
std::pair<std::size_t, std::string> conflictWith(const std::string& typed, const ClassMarks& marks,
                                                 const fs::path& answers)
{
    for (const auto& [student, row] : marks.conflicts) {
        for (const std::string& file : row.files) {
            if (file == typed
                || (answers / file).lexically_normal() == fs::path(typed).lexically_normal())
                return {student, file};
        }
    }
    throw InputError(Text("No conflict has this file. Give its name as the sheet of marks does."))
        .inFile(typed);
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

std::vector<ProblemSet> readKeys(std::vector<fs::path> files, const Catalog& catalog,
                                 const ProgressReport& report)
{
    std::erase_if(files, [](const fs::path& path) {
        return !withoutCopyNumber(path).string().ends_with(".key.json");
    });
    // A key's name starts with its place in the roster. Sorting by the length of that number puts
    // 1000 after 999.
    std::ranges::stable_sort(files, {}, [](const fs::path& path) {
        return std::pair(path.parent_path(), path.filename().string().find('-'));
    });
    const auto jsonOf = [](const ProblemSet& key) {
        return Json::parse(key.toFile(ProblemSet::Form::Key));
    };
    std::vector<ProblemSet> keys;
    for (const fs::path& path : files) {
        if (report)
            report(Text("Reading answer key %1 of %2").arg(keys.size() + 1).arg(files.size()),
                   static_cast<double>(keys.size()) / static_cast<double>(files.size()));
        ProblemSet key =
            ProblemSet::fromFile(readTextFile(path), path.string(), ProblemSet::Form::Key, catalog);
        const auto same = std::ranges::find(keys, key.code, &ProblemSet::code);
        if (same == keys.end())
            keys.push_back(std::move(key));
        else if (!isSameJson(jsonOf(*same), jsonOf(key)))
            throw InputError(Text("Another answer key has the same code as this one, but different "
                                  "contents. Remove one of the two."))
                .inFile(path.string());
    }
    return keys;
}

ClassMarks markClass(const MarkPlan& plan, const Catalog& catalog, const ProgressReport& report)
{
    const fs::path& answers = plan.answers;
    const fs::path& assignment = plan.assignment;
    Settlements settlements(openAssignment(assignment));
    // A file that a student handed in must never be used as a key.
    const bool answersHoldKeys = isInFolder(assignment, answers);
    std::vector<fs::path> keyFiles = filesUnder(assignment);
    if (!answersHoldKeys)
        std::erase_if(keyFiles, [&](const fs::path& path) { return isInFolder(path, answers); });
    std::vector<ProblemSet> keys = readKeys(keyFiles, catalog, report);
    if (keys.empty()) {
        throw InputError(Text("There is no key in this folder. Choose the folder that the assign "
                              "command wrote."))
            .inFile(assignment.string());
    }
    const auto isExcluded = [&](const fs::path& path) {
        return (plan.isExcluded && plan.isExcluded(path)) || isFeedbackFile(path)
               || (answersHoldKeys && isFromAssign(path, assignment, keys));
    };
    const std::vector<HandedInFile> files = readHandedIn(answers, isExcluded, report);
    report(Text("Marking the answers"), 1);
    std::vector<MarkRow> rows = markAnswers(keys, files);
    ClassMarks marks{std::move(keys), std::move(rows)};
    for (std::size_t student = 0; student < marks.keys.size(); ++student) {
        if (marks.rows[student].status == MarkRow::Status::Conflict)
            marks.conflicts[student] = marks.rows[student];
    }
    for (const std::string& typed : plan.chosen) {
        const auto [student, file] = conflictWith(typed, marks, answers);
        settlements.settle(marks.keys[student], marks.rows[student], file, files);
    }
    settlements.apply(marks.keys, files, marks.rows);
    return marks;
}

std::optional<double> shareOf(const MarkRow& row)
{
    if (row.shares.empty())
        return std::nullopt;
    return std::accumulate(row.shares.begin(), row.shares.end(), 0.0)
           / static_cast<double>(row.shares.size());
}

Text whyUnmarked(const MarkRow& row)
{
    if (row.status == MarkRow::Status::Conflict)
        return Text("It is not clear which answer file should count.");
    if (row.status == MarkRow::Status::Damaged)
        return Text("The file that was handed in could not be marked.");
    return row.status == MarkRow::Status::Missing ? Text("No answer file was handed in.") : Text();
}

Text describeMarks(const ClassMarks& marks)
{
    double sum = 0;
    int marked = 0;
    for (const MarkRow& row : marks.rows) {
        sum += shareOf(row).value_or(0);
        marked += shareOf(row) ? 1 : 0;
    }
    return Text::sentences(
        {Text("Students with a mark: %1 of %2.").arg(marked).arg(marks.keys.size()),
         marked > 0 ? Text("The mean is %1.").arg(Number::percent(sum / marked, 1)) : Text()});
}

std::vector<StudentMark> studentMarks(const ClassMarks& marks)
{
    std::vector<StudentMark> students;
    students.reserve(marks.keys.size());
    for (const MarkRow& row : std::span(marks.rows).first(marks.keys.size()))
        students.push_back({row.student, shareOf(row), whyUnmarked(row)});
    return students;
}

} // namespace glasstable
