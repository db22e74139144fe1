#include "app/platform/python_installation.h"

#include "app/platform/run_command.h"
#include "core/base/strings.h"
#include "core/match/program.h"

namespace glasstable {
namespace {

// The current folder may hold students' files, so it leaves sys.path before anything is imported.
// A prefix is not listed whole, because a virtual environment may be made in a folder with other
// work in it. A conda environment is the exception: its packages use all of it.
constexpr std::string_view pythonQuery = R"(
import sys
sys.path = [folder for folder in sys.path if folder]
import os, site
if sys.version_info < (3, 9):
    sys.exit("The kit needs Python 3.9 or later.")
parts = list(sys.path)
for prefix in sys.prefix, sys.base_prefix, sys.base_exec_prefix:
    parts += [os.path.join(prefix, name) for name in ("lib", "lib64", "pyvenv.cfg")]
    if os.path.isdir(os.path.join(prefix, "conda-meta")):
        parts.append(prefix)
print(sys.executable, site.getuserbase(), *filter(os.path.exists, parts), sep="\n")
)";

} // namespace

PythonInstallation PythonInstallation::find()
{
    const CommandResult result = runCommand("python3 -E -X utf8 -c " + shellWord(pythonQuery));
    const std::vector<std::string_view> lines = split(trimmed(result.output), '\n');
    if (!result.hasSucceeded || lines.size() < 2)
        throw HostError(Text("python3 cannot be run: %1").arg(result.errors));
    return {lines[0], lines[1], {lines.begin() + 2, lines.end()}};
}

} // namespace glasstable
