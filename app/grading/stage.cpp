#include "app/grading/stage.h"

#include "ai/teaching/starter_kit.h"
#include "app/grading/find_program.h"
#include "app/grading/python_source.h"
#include "app/grading/zip_file.h"

#include <fstream>

namespace glasstable {
namespace {

namespace fs = std::filesystem;

/// The sandbox may run as another user, so everything is readable by all, whatever the umask.
void stageFile(const fs::path& root, const fs::path& path, std::string_view contents)
{
    constexpr auto forData = static_cast<fs::perms>(0644);
    constexpr auto forPrograms = static_cast<fs::perms>(0755);
    fs::path folder = root;
    for (const fs::path& part : path.parent_path()) {
        folder /= part;
        if (fs::create_directory(folder))
            fs::permissions(folder, forPrograms);
    }
    std::ofstream file(root / path, std::ios::binary);
    if (!file.write(contents.data(), std::ssize(contents)).flush())
        throw fs::filesystem_error({}, path, std::error_code(errno, std::generic_category()));
    fs::permissions(root / path, isExecutable(contents) ? forPrograms : forData);
}

/// Whether the code names a file as it is seen from the working folder, by its whole path or by the
/// first folder on that path.
bool namesPath(const PythonSource& source, const fs::path& path)
{
    // A path may be built from pieces, and with ".." among them it could start anywhere.
    const bool goesUp = source.strings.contains("..") || source.strings.contains("../");
    if (!path.has_parent_path())
        return !goesUp && source.strings.contains(path.string());
    const std::string first = path.begin()->string();
    const auto next = source.strings.lower_bound(first + "/");
    return (next != source.strings.end() && next->starts_with(first + "/"))
           || (!goesUp && source.strings.contains(first));
}

/// The program's folder, unless the paths in the code lead to more files from a folder above it.
fs::path workingFolderFor(const fs::path& program, const SubmissionFiles& files,
                          const PythonSource& source)
{
    const auto filesNamedFrom = [&](const fs::path& folder) {
        return std::ranges::count_if(files.contents(), [&](const auto& file) {
            return liesIn(file.first, folder) && file.first.extension() != ".py"
                   && namesPath(source, file.first.lexically_relative(folder));
        });
    };
    fs::path best = program.parent_path();
    for (fs::path folder = best; !folder.empty();) {
        folder = folder.parent_path();
        if (filesNamedFrom(folder) > filesNamedFrom(best))
            best = folder;
    }
    return best;
}

/// Where a folder of the submission is staged. A zip file's folder loses the dots in its name, with
/// which it could not be a package.
fs::path stagedFolder(const fs::path& folder)
{
    fs::path staged = "submission";
    for (const fs::path& part : folder) {
        std::string name = part.string();
        if (isZipFile(part))
            std::ranges::replace(name, '.', '_');
        staged /= name;
    }
    return staged;
}

fs::path stagedFile(const fs::path& file)
{
    return stagedFolder(file.parent_path()) / file.filename();
}

/// A relative import works only in a module of a package. This is the outermost folder that can be
/// that package, or empty if there is none.
fs::path packageOf(const fs::path& script)
{
    fs::path package;
    for (fs::path folder = script.parent_path();
         !folder.empty() && folder.filename().string().find('.') == std::string::npos;
         folder = folder.parent_path())
        package = folder;
    return package;
}

} // namespace

Sandbox::Package stageSubmission(SubmissionFiles files, const fs::path& program,
                                 const fs::path& emptyFolder, bool withExamples)
{
    const fs::path kit = "kit";
    const fs::path package = "package"; // The folder above it keeps other users out.
    const PythonSource source = pythonSourceOf(files);
    files.restoreArchives(
        [&](const fs::path& zip) { return source.uses(zip) && !liesIn(program, zip); });
    files.restoreNames();
    try {
        for (const auto& [path, contents] : files.contents())
            stageFile(emptyFolder, package / stagedFile(path), contents);
        for (const auto& [name, contents] : starterKitFiles()) {
            if (withExamples || isKitLibrary(name))
                stageFile(emptyFolder, package / kit / name, contents);
        }
    } catch (const fs::filesystem_error& error) {
        const Text cause =
            Text("The submitted files could not be copied: %1.").arg(error.code().message());
        if (error.code() == std::errc::filename_too_long || error.code() == std::errc::file_exists
            || error.code() == std::errc::not_a_directory)
            throw InputError(cause);
        throw HostError(cause);
    }

    // The kit comes last, so that the student's own copy of a module is the one that is imported.
    std::vector<fs::path> modulePaths;
    for (fs::path folder = stagedFolder(program.parent_path()); !folder.empty();
         folder = folder.parent_path())
        modulePaths.push_back(folder);
    modulePaths.push_back(kit);
    const std::string& contents = files.contents().at(program);
    Sandbox::Package staged{emptyFolder / package, stagedFile(program),
                            isPythonScript(program, contents), modulePaths,
                            stagedFolder(workingFolderFor(program, files, source))};

    PythonSource script;
    if (staged.isPython)
        script.read(contents);
    if (const fs::path top = packageOf(staged.program); script.hasRelativeImport && !top.empty()) {
        staged.module = staged.program.lexically_relative(top.parent_path())
                            .replace_extension()
                            .generic_string();
        std::ranges::replace(staged.module, '/', '.');
        staged.modulePaths.insert(staged.modulePaths.begin(), top.parent_path());
        // From inside the package, a module such as bot/bot.py would hide the package bot.
        const auto hidesPackage = [&](const fs::path& folder) {
            std::error_code ignored;
            return fs::exists(staged.folder / folder / top.filename().concat(".py"), ignored);
        };
        std::erase_if(staged.modulePaths, hidesPackage);
        if (hidesPackage(staged.workingFolder))
            staged.workingFolder = top.parent_path();
    }
    return staged;
}

} // namespace glasstable
