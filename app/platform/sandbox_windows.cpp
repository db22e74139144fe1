#include "app/platform/sandbox.h"
#include "core/base/strings.h"

namespace glasstable {
namespace {

// The arguments are the package's folder, the working folder and the module paths within it, and
// then Python's own arguments. The variables are those that the POSIX launcher sets.
constexpr std::string_view freshCopyLauncher = R"(
import os, shutil, subprocess, sys, tempfile
original, working, modules, *arguments = sys.argv[1:]
copy = tempfile.mkdtemp(dir=os.path.dirname(original))
shutil.copytree(original, copy, copy_function=shutil.copyfile, dirs_exist_ok=True)
os.environ.update(PYTHONHASHSEED="0", OMP_NUM_THREADS="1", PYTHONPATH=modules, TEMP=copy, TMP=copy)
sys.stdout.buffer.write(b"\n")
sys.stdout.flush()
sys.exit(subprocess.call([sys.executable, *arguments], cwd=os.path.join(copy, working),
                         stdin=sys.stdin, stdout=sys.stdout, stderr=sys.stderr))
)";

} // namespace

Sandbox::Sandbox(Settings settings) : m_settings(std::move(settings))
{
    if (m_settings.isConfined)
        throw InputError(
            Text("No sandbox is available. %1").arg(Text("Glasstable has none for Windows.")));
    try {
        m_python = PythonInstallation::find();
    } catch (const HostError& error) {
        m_pythonError = error;
    }
}

Program Sandbox::programOf(const Package& package) const
{
    if (!package.isPython)
        throw HostError(Text("This program is for Linux, so it cannot be run on Windows."));
    if (m_pythonError)
        throw HostError(*m_pythonError);
    const std::string file = shellWord(
        "./" + package.program.lexically_relative(package.workingFolder).generic_string());
    const std::string target = package.module.empty() ? file : "-m " + shellWord(package.module);
    return {.command = file,
            .isApproved = true,
            .launcher = launcher(package, target),
            .memoryLimitMiB = m_settings.memoryMiB};
}

std::string Sandbox::launcher(const Package& package, const std::string& command) const
{
    const std::filesystem::path workingFolder = "/" / package.workingFolder;
    std::vector<std::string> modulePaths;
    modulePaths.reserve(package.modulePaths.size());
    for (const std::filesystem::path& path : package.modulePaths)
        modulePaths.push_back(("/" / path).lexically_relative(workingFolder).string());
    // -I keeps the current folder, which may hold students' files, out of the launcher's imports.
    std::vector<std::string> words{m_python.value().executable.string(),
                                   "-I",
                                   "-c",
                                   std::string(freshCopyLauncher),
                                   package.folder.string(),
                                   package.workingFolder.string(),
                                   join(modulePaths, ";")};
    std::ranges::transform(words, words.begin(), shellWord);
    return join(words, " ") + " " + command;
}

} // namespace glasstable
