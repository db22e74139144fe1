#pragma once

#include "app/cli/command_line.h"
#include "app/cli/flags.h"
#include "app/platform/failure_folder.h"
#include "app/platform/output_file.h"
#include "core/match/case_file.h"

#include <concepts>
#include <memory>

// What a command is made of, and the options and helpers that several commands share.
namespace glasstable::cli {

/// The options of a command that runs agents.
struct AgentOptions {
    std::vector<std::string> agents;
    /// The time that a program may take for a move, or 0 for no limit. It is negative if
    /// --time-limit was not given.
    int timeLimitMs = -1;
    /// The folder that receives the positions in which a program failed.
    Path failures = defaultFailuresFolder();

    AgentOptions(Flags& flags, const std::string& agentHelp, bool isAgentRequired);

    int programLimitMs() const;
    /// Approves an agent that the user typed. --time-limit overrides a saved agent's own limit.
    AgentSpec approved(const AgentSpec& typed) const;
    void approve(std::vector<Player>& players) const;
    /// Parses an agent that the user typed. Typing a program's command approves running it.
    AgentSpec agent(const GameEntry& entry, const std::string& spec) const
    {
        return approved(entry.agent(spec));
    }
    /// Throws InputError if --agent was repeated.
    void rejectSeveralAgents() const;
};

/// The options of a command that starts new games.
struct GameOptions : AgentOptions {
    std::string game;
    std::vector<std::string> rules;
    std::optional<Seed> seed;

    explicit GameOptions(Flags& flags,
                         const std::string& agentHelp = "An agent; repeat it for each seat",
                         bool isAgentRequired = true);
};

/// The options of a command that reads case files.
struct CaseOptions {
    std::vector<Path> files;
    std::optional<Seed> seed;

    explicit CaseOptions(Flags& flags, bool areFilesRequired = true);
};

struct Command {
    using Action = std::function<ExitStatus(Console&)>;

    std::string name;
    std::string help;
    /// Declares the command's flags. Returns the action to call once they have been parsed.
    std::function<Action(Flags&)> declare;
};

/// The program's commands, in the order in which --help lists them.
class Commands {
public:
    /// Adds a command, given the function that runs it, which throws InputError for bad input. The
    /// constructor of `Options` takes a Flags and ties a flag to each of its fields.
    template <class Options>
    void add(std::string name, std::string help, ExitStatus (*run)(const Options&, Console&))
    {
        const auto declare = [run](Flags& flags) -> Command::Action {
            return [run, options = std::make_shared<Options>(flags)](Console& console) {
                try {
                    return run(*options, console);
                } catch (const AgentFailure& failure) {
                    if constexpr (std::derived_from<Options, AgentOptions>)
                        throw InputError(reportOf(failure, options->failures));
                    else
                        throw InputError(reportOf(failure));
                }
            };
        };
        m_all.push_back({std::move(name), std::move(help), declare});
    }

    const std::vector<Command>& all() const { return m_all; }

private:
    std::vector<Command> m_all;
};

// Each file of commands defines one of these functions, and command_line.cpp calls them all.
void addListCommand(Commands& commands);
void addCardsCommand(Commands& commands);
void addCaseCommands(Commands& commands);
void addGameCommands(Commands& commands);
void addArenaCommands(Commands& commands);
void addTrainCommand(Commands& commands);
void addExportCommand(Commands& commands);
void addAgentCommands(Commands& commands);
void addAuditCommand(Commands& commands);
void addReviewCommands(Commands& commands);
void addGradeCommand(Commands& commands);
void addLessonCommand(Commands& commands);
void addExerciseCommands(Commands& commands);
void addLabCommand(Commands& commands);
void addPaperCommand(Commands& commands);

struct Input {
    std::string name;
    std::string text;
};

/// Reads a file, or standard input if the path is "-".
Input readInput(const Path& path, Console& console);
/// Reads all the files at once, so that bad input is refused before any answer is printed.
std::vector<Case> loadCases(const std::vector<Path>& paths, std::optional<Seed> seed,
                            Console& console);
/// Lists the files that an OutputFile must not replace: `files`, and those that the rules and the
/// agents' commands name. Make the OutputFile before any long work, as it may refuse its path.
std::vector<Path> inputsOf(const std::vector<Path>& files,
                           const std::vector<std::string>& rules = {},
                           const std::vector<std::string>& agents = {});
/// Writes the file, or prints the contents if the file's name is "-". If an old file was backed up,
/// the backup's name is printed on standard error.
void writeOutput(OutputFile& file, std::string_view contents, Console& console);
/// Prints a line on standard output.
void printLine(const Text& line, Console& console);
/// Prints a line on standard error, unless the notice is empty.
void printNotice(const Text& notice, Console& console);
void printJsonLine(const Json& object, Console& console);

} // namespace glasstable::cli
