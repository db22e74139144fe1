#include "app/grading/submission_marks.h"

#include "ai/teaching/exercises/name_words.h"
#include "app/grading/download_name.h"
#include "core/base/strings.h"

namespace glasstable {
namespace {

HandedInFile asHandedIn(const Submission& submission)
{
    HandedInFile file{submission.name};
    if (!submission.uploads.empty()) {
        if (const auto name =
                parseDownloadName(submission.uploads.front().origin.filename().string()))
            file.account = name->account;
    }
    return file;
}

bool pathShowsId(const std::string& path, const Student& student)
{
    std::vector<std::string> ids = student.otherIds;
    ids.push_back(student.id);
    const std::vector<std::string> words = wordsOf(path);
    return std::ranges::any_of(ids, [&](const std::string& id) {
        return id.size() > 2
               && !std::ranges::search(words, wordsOf(id.substr(0, id.find('@')))).empty();
    });
}

/// An account has the name and nothing else, while a file's name may have other words too.
bool showsWholeName(const HandedInFile& file, const Student& student)
{
    const std::string shown = join(wordsOf(file.account ? file.account->name : file.path), "");
    const std::vector<std::string> words = wordsOf(student.name);
    return (!file.account || shown.size() == join(words, "").size())
           && std::ranges::all_of(words, [&](const std::string& word) {
                  return shown.find(word) != std::string::npos;
              });
}

/// For each submission's name, the index of its student, if that is beyond doubt.
std::map<std::string, std::size_t> ownersOf(const std::vector<Submission>& submissions,
                                            const std::vector<Student>& students)
{
    std::vector<ProblemSet> people(students.size());
    for (std::size_t index = 0; index < students.size(); ++index)
        people[index].student = students[index];
    std::vector<HandedInFile> files(submissions.size());
    std::ranges::transform(submissions, files.begin(), asHandedIn);
    const UploaderFinder finder(people, files);
    // Where the gradebook has the accounts' ids, an account with another id is a namesake's.
    const auto knownById = std::ranges::count_if(files, [&](const HandedInFile& file) {
        return file.account && finder.find(file).isKnownById;
    });
    const bool listsAccounts = 2 * knownById >= std::ssize(files);

    std::map<std::string, std::size_t> owners;
    for (const HandedInFile& file : files) {
        const Uploader uploader = finder.find(file);
        if (uploader.students.size() != 1)
            continue;
        const Student& student = students[uploader.students.front()];
        const bool hasId = file.account ? uploader.isKnownById : pathShowsId(file.path, student);
        if (hasId || (showsWholeName(file, student) && !(file.account && listsAccounts)))
            owners[file.path] = uploader.students.front();
    }
    return owners;
}

} // namespace

FilledGradebook fillFromGrades(const Gradebook& gradebook, const ClassGrades& graded)
{
    const std::vector<Student>& students = gradebook.students();
    const std::map<std::string, std::size_t> owners = ownersOf(graded.submissions, students);
    std::map<std::size_t, StudentMark> byStudent;
    std::vector<Text> strays;
    for (const Grade& grade : graded.grades) {
        const auto owner = owners.find(grade.submission);
        if (owner == owners.end()) {
            strays.push_back(Text("%1 could not be matched to one student in the gradebook.")
                                 .arg(printable(grade.submission, 200)));
            continue;
        }
        const Student& student = students[owner->second];
        const StudentMark mark{
            student, grade.score ? std::optional(grade.score->mark) : std::nullopt, grade.remark};
        if (!byStudent.emplace(owner->second, mark).second)
            byStudent[owner->second] = {student, {}, Text("Several submissions fit this student.")};
    }
    std::vector<StudentMark> matched;
    matched.reserve(byStudent.size());
    for (const auto& [index, mark] : byStudent)
        matched.push_back(mark);
    FilledGradebook filled = gradebook.fill(matched);
    std::ranges::move(strays, std::back_inserter(filled.report));
    return filled;
}

} // namespace glasstable
