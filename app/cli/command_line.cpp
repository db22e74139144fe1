#include "app/cli/command_line.h"

#include "app/cli/command.h"
#include "app/cli/league_command.h"
#include "app/cli/trees_command.h"
#include "core/base/input_error.h"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

#include <algorithm>
#include <ranges>

namespace glasstable::cli {
namespace {

std::vector<Command> allCommands()
{
    Commands commands;
    addListCommand(commands);
    addCardsCommand(commands);
    addCaseCommands(commands);
    addGameCommands(commands);
    addArenaCommands(commands);
    addTrainCommand(commands);
    addExportCommand(commands);
    addAgentCommands(commands);
    addAuditCommand(commands);
    addReviewCommands(commands);
    addTreesCommand(commands);
    addGradeCommand(commands);
    addLeagueCommands(commands);
    addLessonCommand(commands);
    addExerciseCommands(commands);
    addLabCommand(commands);
    addPaperCommand(commands);
    return commands.all();
}

void addFlag(CLI::App& app, const Flag& flag)
{
    if (const auto* isGiven = std::get_if<bool*>(&flag.target)) {
        app.add_flag(flag.name, **isGiven, flag.help);
        return;
    }
    CLI::Option* option = nullptr;
    if (const auto* store = std::get_if<Flag::StoreOne>(&flag.target)) {
        option = app.add_option_function<std::string>(flag.name, *store, flag.help);
    } else {
        option = app.add_option_function<std::vector<std::string>>(
            flag.name, std::get<Flag::StoreMany>(flag.target), flag.help);
        // A repeated flag takes one value each time, so it cannot swallow a positional argument.
        option->allow_extra_args(!flag.name.starts_with("--"));
    }
    option->type_name(flag.valueName)->required(flag.isRequired);
    if (!flag.needs.empty())
        option->needs(flag.needs);
}

/// Refuses a misspelt command or flag, and suggests the nearest name, which CLI11 does not do.
void checkNames(const std::vector<std::string>& arguments, const std::vector<Command>& commands,
                const CLI::App& app)
{
    if (arguments.empty() || arguments.front().starts_with('-'))
        return;
    indexOfName(commands, &Command::name, arguments.front(), Text("There is no command \"%1\"."));
    std::vector<std::string> flags;
    for (const CLI::Option* option : app.get_subcommand(arguments.front())->get_options()) {
        for (const std::string& name : option->get_lnames())
            flags.push_back("--" + name);
    }
    for (const std::string& word :
         std::ranges::subrange(arguments.begin(), std::ranges::find(arguments, "--"))) {
        if (word.starts_with("--"))
            indexOfName(flags, std::identity(), word.substr(0, word.find('=')),
                        Text("There is no flag \"%1\"."));
    }
}

ExitStatus parseAndRun(const std::vector<std::string>& arguments, Console console)
{
    const Flag json{"--json", "Print one JSON object on each line, and nothing else",
                    &console.json};
    CLI::App app("Runs Glasstable's games and agents without the window.", "glasstable-cli");
    app.set_version_flag("--version", "Glasstable " GLASSTABLE_VERSION);
    app.require_subcommand(0, 1);
    addFlag(app, json);
    app.footer("Write an agent as NAME, NAME:key=value,key=value, FILE.py or exec:COMMAND.\n"
               "A file named - means standard input.\n"
               "The exit status is 0 for success, 1 for a failed check and 2 for bad input.");

    const std::vector<Command> commands = allCommands();
    Command::Action chosen;
    for (const Command& command : commands) {
        Flags flags;
        CLI::App& subcommand = *app.add_subcommand(command.name, command.help);
        subcommand.callback([&chosen, action = command.declare(flags)] { chosen = action; });
        addFlag(subcommand, json);
        for (const Flag& flag : flags.all())
            addFlag(subcommand, flag);
    }

    try {
        checkNames(arguments, commands, app);
        std::vector<std::string> reversed(arguments.rbegin(), arguments.rend());
        app.parse(reversed);
    } catch (const CLI::ParseError& error) {
        return app.exit(error, console.out, console.err) == 0 ? Success : BadInput;
    }
    if (chosen)
        return chosen(console);
    console.err << app.help();
    return BadInput;
}

} // namespace

ExitStatus run(const std::vector<std::string>& arguments, Console& console)
{
    try {
        const ExitStatus status = parseAndRun(arguments, console);
        if (!console.out.flush())
            throw InputError(Text("The output could not be written."));
        return status;
    } catch (const InputError& error) {
        console.err << "glasstable-cli: " << error.what() << '\n';
        return BadInput;
    }
}

} // namespace glasstable::cli
