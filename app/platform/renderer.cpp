#include "app/platform/renderer.h"

#include "app/platform/host.h"
#include "app/platform/run_command.h"
#include "core/base/strings.h"
#include "core/match/program.h"

#include <cstdlib>

namespace glasstable {

std::string render(const std::vector<std::string>& arguments, std::string_view input)
{
    const char* named = std::getenv("GLASSTABLE_WINDOW");
    const std::string window = named ? named : ownPath().replace_filename("glasstable").string();
    std::string command = shellWord(window) + " --render";
    for (const std::string& argument : arguments)
        command += " " + shellWord(argument);

    CommandResult result = runCommand(command, input, Program::noTimeLimitMs);
    if (result.hasSucceeded)
        return std::move(result.output);

    // The program's own message comes last. Qt may have written warnings before it.
    constexpr std::string_view prefix = "\nglasstable: ";
    const std::size_t start = ("\n" + result.errors).rfind(prefix);
    if (start != std::string::npos)
        throw InputError(Text::plain(result.errors.substr(start + prefix.size() - 1)));
    throw InputError(Text("Pictures are drawn by %1, which could not be run. %2")
                         .arg(window)
                         .arg(result.errors));
}

} // namespace glasstable
