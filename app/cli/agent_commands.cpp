#include "ai/evaluation/debug/probe.h"
#include "app/catalog.h"
#include "app/cli/command.h"
#include "app/external/conversation.h"
#include "app/grading/starter_folder.h"
#include "app/platform/files.h"
#include "app/platform/host.h"
#include "core/base/json_document.h"
#include "core/base/strings.h"

#include <fmt/ostream.h>
#include <nlohmann/json.hpp>

// The commands that help a student to get their own program running.
namespace glasstable::cli {
namespace {

struct StarterOptions {
    Path folder;
    std::optional<std::string> assignment;

    explicit StarterOptions(Flags& flags)
    {
        flags.require("DIR", folder, "The folder to write the kit into");
        flags
            .add("--assignment", assignment,
                 "Write a skeleton with tests, and no examples: minimax, alphabeta or mcts")
            .valueName = "NAME";
    }
};

struct HostOptions {
    Path file;

    explicit HostOptions(Flags& flags) { flags.require("FILE", file, "A saved request or a case"); }
};

ExitStatus runStarter(const StarterOptions& options, Console& console)
{
    const std::vector<std::string> files =
        options.assignment ? writeAssignment(options.folder, *options.assignment)
                           : writeStarterKit(options.folder);
    if (console.json)
        printJsonLine({{"files", files}}, console);
    else
        fmt::print(console.out, "Wrote {}.\nStart with {}.\n", join(files, ", "),
                   (options.folder / files.front()).string());
    return Success;
}

ExitStatus runProbe(const GameOptions& options, Console& console)
{
    const GameEntry& entry = catalog().find(options.game);
    const Setup setup = Setup::parse(entry, options.rules, options.agents, 0);
    ExitStatus status = Success;
    for (const std::string& spec : options.agents) {
        Json verdict{{"agent", spec}, {"ok", true}};
        try {
            verdict["message"] = testConnection(entry, setup.rules, options.agent(entry, spec), {},
                                                options.seed.value_or(1))
                                     .english();
        } catch (const AgentFailure& failure) {
            verdict.update({{"ok", false},
                            {"error", failure.name()},
                            {"message", reportOf(failure, options.failures).english()}});
            status = CheckFailed;
        }
        if (console.json)
            printJsonLine(verdict, console);
        else
            fmt::print(console.out, "{}\n", verdict["message"].get<std::string>());
    }
    return status;
}

ExitStatus runRequest(const CaseOptions& options, Console& console)
{
    for (const Case& subject : loadCases(options.files, options.seed, console))
        printJsonLine(requestOf(subject.observation()), console);
    return Success;
}

ExitStatus runHost(const HostOptions& options, Console& console)
{
    const Input input = readInput(options.file, console);
    const Observation observation =
        readCases(input.text, input.name, catalog()).front().observation();
    RequestWriter writer;
    const JsonDocument request = JsonDocument::parseAll(input.text, input.name).front();
    if (request.root().isObject() && request.root().find("parameters"))
        writer.setParameters(request.root()["parameters"].json());
    Conversation conversation(observation, writer, 1, Program::noTimeLimitMs, true);
    console.out << conversation.request() << std::flush;
    try {
        constexpr std::size_t maxLineBytes = Conversation::maxLineMiB << 20U;
        for (std::string line; !conversation.isOver() && readLine(console.in, line, maxLineBytes);)
            console.out << conversation.receive(line) << std::flush;
    } catch (const AgentFailure& failure) {
        console.err << failure.what() << '\n';
        return CheckFailed;
    }
    if (!conversation.isOver())
        return CheckFailed; // The program has stopped, and prints its own error.
    console.err << conversation.decision().reason.english() << '\n';
    return Success;
}

} // namespace

void addAgentCommands(Commands& commands)
{
    commands.add("starter", "Write the starter kit for your own agents", runStarter);
    commands.add("probe", "Test the connection to a program", runProbe);
    commands.add("request", "Print the request that a program would receive for each case",
                 runRequest);
    commands.add("host", "Serve one request on standard input and output, with no time limit",
                 runHost);
}

} // namespace glasstable::cli
