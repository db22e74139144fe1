#include "app/grading/class_grading.h"

#include "ai/evaluation/in_order.h"
#include "app/grading/fingerprint.h"
#include "app/grading/prepared_submission.h"
#include "app/platform/output_file.h"
#include "core/base/strings.h"

#include <algorithm>
#include <system_error>

namespace glasstable {
namespace {

namespace fs = std::filesystem;

/// The CSV file of a class's marks, and the file beside it that holds the marks so far.
class SheetFile {
public:
    /// Throws InputError if either file cannot be written, or is one of `inputs`.
    SheetFile(const fs::path& path, std::span<const fs::path> inputs)
        : m_sheet(path, inputs),
          m_unfinished(fs::path(path).replace_extension(".unfinished.csv"), inputs)
    {
    }

    /// Whether this is the sheet, the unfinished sheet or a backup of either.
    bool isOwnFile(const fs::path& path) const
    {
        return m_sheet.isThisOrBackup(path) || m_unfinished.isThisOrBackup(path);
    }

    void saveProgress(const std::string& sheet) { noteBackup(m_unfinished.write(sheet)); }

    void finish(const std::string& sheet)
    {
        noteBackup(m_sheet.write(sheet));
        std::error_code ignored;
        fs::remove(m_unfinished.path(), ignored);
    }

    Text describeProgress() const
    {
        return Text("The marks so far are in %1, and %2 was not changed.")
            .arg(m_unfinished.path().string())
            .arg(m_sheet.path().string());
    }

    /// Names the backups that were made.
    const Text& backups() const { return m_backups; }

private:
    void noteBackup(const Text& backup)
    {
        if (!backup.isEmpty())
            m_backups = Text::lines({m_backups, backup});
    }

    OutputFile m_sheet;
    OutputFile m_unfinished;
    Text m_backups;
};

void flagIdenticalGrades(std::vector<Grade>& grades)
{
    std::vector<std::string> fingerprints(grades.size());
    std::vector<std::string> names(grades.size());
    std::ranges::transform(grades, fingerprints.begin(), &Grade::fingerprint);
    std::ranges::transform(grades, names.begin(), &Grade::submission);
    std::vector<std::vector<std::string>> identical = findIdentical(fingerprints, names);
    for (std::size_t index = 0; index < grades.size(); ++index)
        grades[index].identicalTo = std::move(identical[index]);
}

/// Grades as many submissions at once as the plan has threads. A smaller class shares the spare
/// threads among its games.
void gradeInOrder(ClassGrades& graded, const GradingPlan& plan, const Sandbox& sandbox,
                  const std::stop_token& stop, const std::function<void()>& onGraded)
{
    const auto count = static_cast<int>(graded.submissions.size());
    const auto grade = [&](std::uint64_t index, const std::stop_token& halt) {
        GradingPlan own = plan;
        own.games.threads = std::max(1, plan.games.threads / count);
        own.games.stop = halt;
        return gradeSubmission(graded.submissions[index], own, sandbox);
    };
    const auto take = [&](Grade next) {
        graded.grades.push_back(std::move(next));
        onGraded();
        return true;
    };
    try {
        InOrder<Grade>(0, count, grade, take).run(plan.games.threads, stop, [](std::uint64_t) {});
    } catch (const Cancelled&) {
        graded.outcome = ClassGrades::Outcome::Interrupted;
        graded.notice = Text("Marking was interrupted after %1 of %2 submissions.")
                            .arg(graded.grades.size())
                            .arg(count);
    } catch (const std::system_error& error) {
        throw HostError(Text::plain(error.what()));
    }
}

/// Sets the outcome and the notice of a run that graded every submission.
void concludeGrading(ClassGrades& graded, Seed seed)
{
    auto& [submissions, grades, outcome, notice] = graded;
    const auto hostErrors = std::ranges::count(grades, Grade::Status::HostError, &Grade::status);
    if (hostErrors > 0) {
        outcome = ClassGrades::Outcome::HostErrors;
        notice = Text("Submissions with no score because of a host error, which is a problem on "
                      "this computer: %1. The remark column gives the cause. To mark them on the "
                      "same deals, run again with --seed %2.")
                     .arg(hostErrors)
                     .arg(std::to_string(seed));
    } else if (grades.size() == 1 && grades.front().status == Grade::Status::Ambiguous) {
        Grade& only = grades.front();
        only.remark =
            Text::sentences({Text("If %1 holds the whole class, run grade on that path instead.")
                                 .arg(only.submission),
                             only.remark});
        notice = Text::plain(printable(only.remark.english(), std::string::npos));
    }
    const auto copies =
        std::ranges::count_if(grades, [](const Grade& each) { return !each.identicalTo.empty(); });
    if (copies > 0)
        notice = Text::lines({notice, Text("Submissions whose code is identical to another's: %1. "
                                           "Their rows name each other.")
                                          .arg(copies)});
}

} // namespace

void checkSheetName(const fs::path& path)
{
    if (!lowerCase(path.string()).ends_with(".csv"))
        throw InputError(Text("The marks are saved as CSV, so the file's name must end in .csv."));
}

ClassGrades gradeClass(const GradingRequest& request, const std::stop_token& stop,
                       const std::function<void(const ClassGrades&)>& onGraded)
{
    const GradingPlan& plan = request.plan;
    std::vector<fs::path> privatePaths = request.inputs;
    privatePaths.push_back(request.submissions);
    std::optional<SheetFile> sheet;
    if (!request.sheet.empty()) {
        checkSheetName(request.sheet);
        std::vector<fs::path> inputs = request.protectedFiles;
        inputs.insert(inputs.end(), privatePaths.begin(), privatePaths.end());
        sheet.emplace(request.sheet, inputs);
        privatePaths.push_back(request.sheet);
    }
    privatePaths.push_back(plan.failuresFolder);
    plan.check();

    ClassGrades graded;
    graded.submissions = findClass(request.submissions, [&](const fs::path& path) {
        std::error_code ignored;
        return (sheet && sheet->isOwnFile(path)) || (request.isExcluded && request.isExcluded(path))
               || std::ranges::any_of(request.inputs, [&](const fs::path& input) {
                      return fs::equivalent(path, input, ignored);
                  });
    });
    gradeInOrder(graded, plan, gradingSandbox(request.isConfined, privatePaths), stop, [&] {
        flagIdenticalGrades(graded.grades);
        if (sheet)
            sheet->saveProgress(sheetOf(graded.grades, plan));
        if (onGraded)
            onGraded(graded);
    });

    if (graded.outcome != ClassGrades::Outcome::Interrupted) {
        concludeGrading(graded, plan.games.setup.seed);
        if (sheet)
            sheet->finish(sheetOf(graded.grades, plan));
    } else if (sheet && !graded.grades.empty()) {
        graded.notice = Text::sentences({graded.notice, sheet->describeProgress()});
    }
    if (sheet)
        graded.notice = Text::lines({sheet->backups(), graded.notice});
    return graded;
}

} // namespace glasstable
