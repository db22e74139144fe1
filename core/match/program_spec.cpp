#include "core/match/program_spec.h"

#include "core/base/strings.h"

#include <nlohmann/json.hpp>

#include <list>
#include <mutex>

namespace glasstable {
namespace {

constexpr std::size_t maxVisibleBytes = 1000;

/// An AgentSpec only points to its type, so each list of parameters has one type, which is kept
/// until the program ends.
class ProgramTypes {
public:
    static ProgramTypes& instance()
    {
        static ProgramTypes types;
        return types;
    }

    const AgentType& with(const AgentType& plain, const std::vector<DeclaredParameter>& parameters)
    {
        const std::scoped_lock lock(m_guard);
        for (const Entry& entry : m_entries) {
            if (entry.type.launch == plain.launch && entry.parameters == parameters)
                return entry.type;
        }
        AgentType type = plain;
        type.parameters = optionsOf(parameters);
        return m_entries.emplace_back(Entry{std::move(type), parameters}).type;
    }

    std::vector<DeclaredParameter> parametersOf(const AgentType& type)
    {
        const std::scoped_lock lock(m_guard);
        for (const Entry& entry : m_entries) {
            if (&entry.type == &type)
                return entry.parameters;
        }
        return {};
    }

private:
    struct Entry {
        AgentType type;
        std::vector<DeclaredParameter> parameters;
    };

    std::mutex m_guard;
    std::list<Entry> m_entries;
};

bool isOneVisibleLine(std::string_view text)
{
    return !text.empty() && printable(text, maxVisibleBytes) == text
           && text.find('\n') == std::string_view::npos;
}

/// A game file that was saved on Windows must open on Linux, and the other way round.
bool isFullPathSomewhere(std::string_view path)
{
    const bool hasDrive = path.size() > 2 && path[1] == ':' && (path[2] == '\\' || path[2] == '/');
    return hasDrive || path.starts_with('/') || path.starts_with("\\\\");
}

} // namespace

AgentSpec namedProgram(AgentSpec program, const std::string& name,
                       const std::vector<DeclaredParameter>& parameters)
{
    checkAgentName(name);
    if (!parameters.empty())
        program.type = &ProgramTypes::instance().with(*program.type, parameters);
    program.parameters = Options(program.type->parameters);
    program.program.value().name = name;
    return program;
}

void assignParameters(AgentSpec& agent, const std::string& agentName, std::string_view assignments)
{
    try {
        for (const std::string_view assignment : split(assignments, ','))
            agent.parameters.assign(assignment);
    } catch (const InputError& error) {
        throw InputError(Text("In the agent %1: %2").arg(agentName).arg(error.cause()));
    }
}

std::string savedNameOf(const Player& player)
{
    return player && player->program ? player->program->name : std::string();
}

bool isSameProgram(const Player& first, const Player& second)
{
    return first && second && first->program && second->program && first->type == second->type
           && first->program->command == second->program->command
           && first->program->folder == second->program->folder
           && savedNameOf(first) == savedNameOf(second);
}

Json requestParameters(const Options& parameters)
{
    Json object = Json::object();
    for (const OptionSpec& option : parameters.specs())
        object[option.name] = parameterValue(toString(parameters.value(option.name)));
    return object;
}

Text whatWouldRun(const Program& program, const Options& values)
{
    const Json parameters = requestParameters(values);
    return Text::lines(
        {Text::plain(program.command),
         program.folder.empty() ? Text("Folder: the one that Glasstable was started in")
                                : Text("Folder: %1").arg(program.folder),
         parameters.empty() ? Text() : Text("Parameters: %1").arg(parameters.dump())});
}

void checkCommand(std::string_view command)
{
    if (!isOneVisibleLine(command))
        throw InputError(Text("Write a command after exec:, as in \"exec:python3 agent.py\". "
                              "It must be one line of plain text, of at most %1 bytes.")
                             .arg(maxVisibleBytes));
}

void checkFolder(std::string_view folder)
{
    if (!isOneVisibleLine(folder) || !isFullPathSomewhere(folder))
        throw InputError(Text("The folder must be a full path, on one line of at most %1 bytes.")
                             .arg(maxVisibleBytes));
}

void checkAgentName(std::string_view name)
{
    constexpr std::size_t maxBytes = 40;
    const auto isAllowed = [](unsigned char letter) {
        return letter >= 0x80 || std::isalnum(letter) != 0 || letter == '-' || letter == '_'
               || letter == '.';
    };
    if (name.empty() || printable(name, maxBytes) != name || !std::ranges::all_of(name, isAllowed)
        || name.starts_with('-') || lowerCase(name).ends_with(".py"))
        throw InputError(Text("An agent's name is one word of up to %1 letters, digits, dots, "
                              "hyphens and underscores, such as my-search. It may not end in .py.")
                             .arg(maxBytes));
}

bool isBuiltInName(const GameEntry& entry, std::string_view name)
{
    const std::string word = lowerCase(trimmed(name));
    const auto isNamed = [&word](const AgentType* type) { return type && type->name == word; };
    return word == humanSeat || isNamed(entry.host.programType) || isNamed(entry.learnedType)
           || isNamed(&sessionAgentType())
           || std::ranges::count(entry.agents, word, &AgentType::name) > 0
           || std::ranges::any_of(entry.levels, [&word](const GameEntry::Level& level) {
                  return lowerCase(level.title.english()) == word;
              });
}

std::string storedName(const Player& player)
{
    return player && player->program ? std::string(Program::prefix) + player->program->command
                                     : toString(player);
}

Player readStoredName(const GameEntry& entry, std::string_view stored)
{
    Player player = entry.player(stored);
    if (!player || !player->program)
        return player;
    if (!isBuiltInName(entry, stored.substr(0, stored.find(':'))))
        throw InputError(Text("A file must name a program by its command, as exec:COMMAND."));
    // The folder in which the file happens to be read is no part of it.
    player->program->folder.clear();
    return player;
}

Json programDetails(const AgentSpec& agent)
{
    const Program& program = agent.program.value();
    Json details = Json::object();
    if (!program.folder.empty())
        details["folder"] = program.folder;
    if (program.name.empty())
        return details;
    details["name"] = savedNameOf(agent);
    details["time_limit_ms"] = program.timeLimitMs;
    if (!agent.type->parameters.empty()) {
        details["parameters"] = toJson(ProgramTypes::instance().parametersOf(*agent.type));
        details["values"] = requestParameters(agent.parameters);
    }
    return details;
}

AgentSpec withProgramDetails(const GameEntry& entry, const Player& stored, const JsonField& details)
{
    details.allowOnly({"folder", "name", "time_limit_ms", "parameters", "values"});
    if (!stored || !stored->program)
        details.refuse(Text("These are a program's details, but the agent is not a program."));
    AgentSpec agent = *stored;
    if (const auto folder = details.find("folder")) {
        folder->parseWith(checkFolder);
        agent.program->folder = folder->toString();
    }
    if (const auto limit = details.find("time_limit_ms"))
        agent.program->timeLimitMs = static_cast<int>(limit->toInteger(1, Program::noTimeLimitMs));
    const auto parameters = details.find("parameters");
    if (!details.find("name") && !parameters)
        return agent;

    // A program must not pass for a built-in agent.
    const std::string name = details["name"].toString();
    agent = details["name"].blame([&] {
        return namedProgram(agent, isBuiltInName(entry, name) ? "my-" + name : name,
                            parameters ? readParameters(*parameters)
                                       : std::vector<DeclaredParameter>());
    });
    if (const auto values = details.find("values"))
        agent.parameters.read(*values);
    return agent;
}

} // namespace glasstable
