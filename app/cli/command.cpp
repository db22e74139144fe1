#include "app/cli/command.h"

#include "ai/tree_game/tree_entry.h"
#include "app/catalog.h"
#include "app/external/saved_agents.h"
#include "app/platform/files.h"
#include "core/match/named_files.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <iterator>
#include <ostream>

namespace glasstable::cli {
namespace {

/// The files that a saved agent's command names. The list is empty for any other agent.
std::vector<Path> filesOfSavedAgent(const std::string& spec)
{
    const std::string name = spec.substr(0, spec.find(':'));
    if (isNameTaken(name, {}, catalog()))
        return {};
    const std::optional<AgentSpec> agent = spec.empty() ? std::nullopt : findProgram(spec);
    if (!agent)
        return {};
    std::vector<Path> files = filesNamedBy({}, {storedName(agent)});
    for (Path& file : files)
        file = agent->program.value().folder / file;
    return files;
}

} // namespace

AgentOptions::AgentOptions(Flags& flags, const std::string& agentHelp, bool isAgentRequired)
{
    flags.add("--agent", agents, agentHelp).isRequired = isAgentRequired;
    flags.addNumber("--time-limit", timeLimitMs, 0, Program::noTimeLimitMs,
                    "Milliseconds that a program may take for a move; 0 for no limit (default: "
                    "5000, or a saved agent's own limit)");
    flags.add("--failures", failures, "The folder for the positions in which a program failed")
        .valueName = "DIR";
}

int AgentOptions::programLimitMs() const
{
    if (timeLimitMs < 0)
        return Program::defaultTimeLimitMs;
    return timeLimitMs == 0 ? Program::noTimeLimitMs : timeLimitMs;
}

AgentSpec AgentOptions::approved(const AgentSpec& typed) const
{
    AgentSpec spec = typed.approved();
    if (spec.program && timeLimitMs >= 0)
        spec.program->timeLimitMs = programLimitMs();
    return spec;
}

void AgentOptions::approve(std::vector<Player>& players) const
{
    for (Player& player : players) {
        if (player)
            player = approved(*player);
    }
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
        std::ranges::move(readCasesOrTrees(input.text, input.name, catalog(), seed),
                          std::back_inserter(cases));
    }
    return cases;
}

std::vector<Path> inputsOf(const std::vector<Path>& files, const std::vector<std::string>& rules,
                           const std::vector<std::string>& agents)
{
    std::vector<Path> inputs = filesNamedBy(rules, agents);
    for (const std::string& agent : agents)
        std::ranges::move(filesOfSavedAgent(agent), std::back_inserter(inputs));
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
