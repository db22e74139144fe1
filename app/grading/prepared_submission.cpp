#include "app/grading/prepared_submission.h"

#include "ai/teaching/starter_kit.h"
#include "app/grading/find_program.h"
#include "app/grading/fingerprint.h"
#include "app/grading/python_source.h"
#include "app/grading/stage.h"
#include "core/base/digest.h"
#include "core/base/strings.h"

#include <ranges>

namespace glasstable {
namespace {

namespace fs = std::filesystem;

std::vector<std::string> displayNames(const SubmissionFiles& files,
                                      const std::vector<std::filesystem::path>& paths)
{
    constexpr std::size_t maxListed = 20;
    std::vector<std::string> names;
    for (const std::filesystem::path& path : paths | std::views::take(maxListed))
        names.push_back(files.displayName(path));
    return names;
}

std::string listed(const SubmissionFiles& files, const std::vector<std::filesystem::path>& paths)
{
    return join(displayNames(files, paths), ", ");
}

Text whyNoProgram(const SubmissionFiles& files, const ProgramSearch& search,
                  const std::string& wantedName)
{
    if (!search.unchanged.empty())
        return Text("The submission contains no agent of the student's own. These files are "
                    "unchanged from the starter kit: %1.")
            .arg(listed(files, search.unchanged));
    if (!wantedName.empty())
        return Text("The submission contains no program named %1.").arg(wantedName);
    if (files.contents().empty())
        return Text("The submission contains no files.");
    const auto keys = files.contents() | std::views::keys;
    const std::vector<std::filesystem::path> paths(keys.begin(), keys.end());
    const bool hasKitName = std::ranges::any_of(paths, [](const std::filesystem::path& path) {
        return isKitLibrary(withoutCopyNumber(path).filename().string());
    });
    return Text::sentences(
        {Text("None of the submitted files can be run as an agent: %1.").arg(listed(files, paths)),
         hasKitName ? Text("The names glasstable.py and traces.py are reserved for the starter "
                           "kit's modules, so an agent needs another name.")
                    : Text("An agent is a .py script or an executable, alone or in a zip file.")});
}

/// Returns the reason why the program to run is ambiguous, or an empty Text.
Text whyAmbiguous(const SubmissionFiles& files, const ProgramSearch& search)
{
    if (search.best.size() > 1)
        return Text("Any of these files could be the program: %1. Remove the others, or "
                    "name the one to run with --program.")
            .arg(listed(files, search.best));
    if (!search.versions.empty())
        return Text("These are different versions of a file that the program uses: %1. Remove "
                    "those that should not count.")
            .arg(listed(files, search.versions));
    if (!search.closedArchives.empty())
        return Text("%1 could not be opened, and may contain later work. Unpack it and mark again.")
            .arg(listed(files, search.closedArchives));
    return {};
}

/// The module that each import statement names first. PythonSource also lists the names that are
/// imported from a module, and a student's own function may well be called alphabeta.
std::set<std::string> modulesImportedBy(const SubmissionFiles& files)
{
    std::set<std::string> modules;
    for (const auto& [path, contents] : files.contents()) {
        if (!isPythonScript(path, contents))
            continue;
        for (std::string_view line : split(contents, '\n')) {
            if (!line.starts_with("import ") && !line.starts_with("from "))
                continue;
            line = trimmed(line.substr(line.find(' ')));
            modules.emplace(line.substr(0, line.find_first_of(" ,;#")));
        }
    }
    return modules;
}

/// Names the kit's examples that the code imports, unless the student has rewritten them.
Text remarkOnExamples(const SubmissionFiles& files)
{
    const std::set<std::string> modules = modulesImportedBy(files);
    std::vector<std::string> imported;
    for (const auto& example : starterKitFiles()) {
        const fs::path name = example.first;
        const bool isRewritten = std::ranges::any_of(files.contents(), [&](const auto& file) {
            return plainStem(file.first) == plainStem(name) && !isUnchangedKitFile(file.second);
        });
        if (modules.contains(name.stem().string()) && isUnchangedKitFile(example.second)
            && !isRewritten)
            imported.push_back(name.string());
    }
    if (imported.empty())
        return {};
    return Text("The code imports these finished examples of the starter kit: %1.")
        .arg(join(imported, ", "));
}

std::string versionOf(const SubmissionFiles& files, const fs::path& program)
{
    Digest digest;
    digest.add(program.generic_string());
    for (const auto& [path, contents] : files.contents()) {
        digest.add(path.generic_string());
        digest.add(contents);
    }
    return digest.toString();
}

void findAndStage(const Submission& submission, const Sandbox& sandbox,
                  const PreparedSubmission::Settings& settings, PreparedSubmission& prepared)
{
    SubmissionFiles files(submission);
    const ProgramSearch search = findProgram(files, settings.programName);
    prepared.candidates = displayNames(files, search.best);
    if (search.best.empty())
        throw InputError(whyNoProgram(files, search, settings.programName));
    prepared.remark = whyAmbiguous(files, search);
    prepared.isAmbiguous = !prepared.remark.isEmpty();
    if (prepared.isAmbiguous)
        return;
    if (!search.others.empty())
        prepared.remark =
            Text("The submission also contains these programs, which were not run: %1.")
                .arg(listed(files, search.others));
    if (settings.withholdsExamples)
        prepared.remark = Text::sentences({prepared.remark, remarkOnExamples(files)});

    const fs::path& program = search.best.front();
    prepared.fingerprint = fingerprintOf(files, program);
    prepared.version = versionOf(files, program);
    const auto folder = std::make_shared<const TemporaryFolder>();
    prepared.program = sandbox.programOf(
        stageSubmission(std::move(files), program, folder->path(), !settings.withholdsExamples));
    prepared.program->files = folder;
    prepared.program->timeLimitMs = settings.timeLimitMs;
}

} // namespace

std::vector<Submission> findClass(const fs::path& folder, const PathTest& isExcluded)
{
    std::vector<Submission> submissions = findSubmissions(folder, isExcluded);
    if (submissions.empty()) {
        throw InputError(Text("There is no submission here. Choose a folder that has a script or a "
                              "folder for each student."))
            .inFile(folder.string());
    }
    return submissions;
}

Sandbox gradingSandbox(bool isConfined, std::vector<fs::path> privatePaths)
{
    try {
        return Sandbox({.isConfined = isConfined,
                        .privatePaths = std::move(privatePaths),
                        .spareBubblewrap = ownPath().parent_path() / "../libexec/bwrap"});
    } catch (const HostError&) {
        throw;
    } catch (const InputError& error) {
        throw InputError(Text::sentences(
            {error.cause(),
             Text("Nothing was marked. You can add --no-sandbox, but then the submissions run with "
                  "your permissions, and can read and change all your files.")}));
    }
}

PreparedSubmission prepareSubmission(const Submission& submission, const Sandbox& sandbox,
                                     const PreparedSubmission::Settings& settings)
{
    PreparedSubmission prepared;
    try {
        findAndStage(submission, sandbox, settings, prepared);
    } catch (const HostError& error) {
        prepared.hostError = error;
    } catch (const InputError& error) {
        prepared.remark = error.message();
    }
    return prepared;
}

Text withLateness(const Submission& submission, const Text& remark)
{
    if (std::ranges::none_of(submission.uploads, &Submission::Upload::isLate))
        return remark;
    return Text::sentences({Text("The course site marked it as late."), remark});
}

} // namespace glasstable
