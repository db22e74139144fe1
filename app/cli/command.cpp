#include "app/cli/command.h"

#include "app/catalog.h"
#include "app/platform/files.h"
#include "core/match/named_files.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <iterator>
#include <ostream>

namespace glasstable::cli {

AgentOptions::AgentOptions(Flags& flags, const std::string& agentHelp, bool isAgentRequired)
{
    flags.add("--agent", agents, agentHelp).isRequired = isAgentRequired;
    flags.addNumber("--time-limit", timeLimitMs, 0, Program::noTimeLimitMs,
                    "Milliseconds that a program may take for a move; 0 for no limit (default: "
                    "5000)");
    flags.add("--failures", failures, "The folder for the positions in which a program failed")
        .valueName = "DIR";
}

void AgentOptions::rejectSeveralAgents() const
{
    if (agents.size() > 1)
        throw InputError(Text("This command takes only one agent, so give --agent once."));
}

GameOptions::GameOptions(Flags& flags, const std::string& agentHelp, bool isAgentRequired)
    : AgentOptions(flags, agentHelp, isAgentRequired)
{
    flags.require("GAME", game, "The game's name, as the list command shows it");
    flags.add("--rule", rules, "A rule option, as key=value; may be repeated");
    flags.addSeed(seed);
}

CaseOptions::CaseOptions(Flags& flags, bool areFilesRequired)
{
    flags.add("CASES", files, "Files of cases, which are positions saved as JSON").isRequired =
        areFilesRequired;
    flags.addSeed(seed, "The random seed (default: each case's own seed, or 0)");
}

Input readInput(const Path& path, Console& console)
{
    if (path != "-")
        return {path.string(), readTextFile(path)};
    const std::string name = Text("standard input").english();
    return {name, readText(console.in, name)};
}

std::vector<Case> loadCases(const std::vector<Path>& paths, std::optional<Seed> seed,
                            Console& console)
{
    std::vector<Case> cases;
    for (const Path& path : paths) {
        const Input input = readInput(path, console);
        std::ranges::move(readCases(input.text, input.name, catalog(), seed),
                          std::back_inserter(cases));
    }
    return cases;
}

std::vector<Path> inputsOf(const std::vector<Path>& files, const std::vector<std::string>& rules,
                           const std::vector<std::string>& agents)
{
    std::vector<Path> inputs = filesNamedBy(rules, agents);
    for (const Path& path : files)
        inputs.push_back(path == "-" ? "/dev/stdin" : path);
    return inputs;
}

void writeOutput(OutputFile& file, std::string_view contents, Console& console)
{
    if (file.path() == "-")
        console.out << contents;
    else
        printNotice(file.write(contents), console);
}

void printLine(const Text& line, Console& console)
{
    console.out << line.english() << '\n';
}

void printNotice(const Text& notice, Console& console)
{
    if (!notice.isEmpty())
        console.err << notice.english() << '\n';
}

void printJsonLine(const Json& object, Console& console)
{
    // A file name may be invalid UTF-8, which would otherwise make dump() throw.
    console.out << object.dump(-1, ' ', false, Json::error_handler_t::replace) << '\n'
                << std::flush;
}

} // namespace glasstable::cli
