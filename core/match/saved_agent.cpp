#include "core/match/saved_agent.h"

#include "core/base/file_format.h"
#include "core/base/strings.h"

#include <nlohmann/json.hpp>

namespace glasstable {
namespace {

constexpr std::string_view agentsFormat = "glasstable-agents";
constexpr int agentsVersion = 1;
constexpr std::size_t maxSavedAgents = 1000;

SavedAgent readSavedAgent(const JsonField& field)
{
    field.allowOnly({"name", "folder", "script", "command", "interpreter", "game", "time_limit_ms",
                     "parameters"});
    const auto words = [&field](const char* key) {
        const auto found = field.find(key);
        return found ? std::string(trimmed(found->toString())) : std::string();
    };
    SavedAgent agent{words("name"),    words("folder"),      words("script"),
                     words("command"), words("interpreter"), lowerCase(words("game"))};
    if (const auto limit = field.find("time_limit_ms"))
        agent.timeLimitMs = static_cast<int>(limit->toInteger(0, Program::noTimeLimitMs));
    if (const auto parameters = field.find("parameters"))
        agent.parameters = readParameters(*parameters);
    field.blame([&] { agent.check(); });
    return agent;
}

void checkAgentCount(std::size_t count)
{
    if (count > maxSavedAgents)
        throw InputError(Text("At most %1 agents can be saved.").arg(maxSavedAgents));
}

} // namespace

bool SavedAgent::isNamed(std::string_view typed) const
{
    return isSameWord(typed, name);
}

void SavedAgent::check() const
{
    if (script.empty() == command.empty())
        throw InputError(Text("Give either a script, such as my_agent.py, or a command, such as "
                              "\"java Agent\"."));
    checkAgentName(name);
    checkFolder(folder);
    checkCommand(interpreter + script + command);
    optionsOf(parameters);
}

std::string toAgentsFile(const std::vector<SavedAgent>& agents)
{
    checkAgentCount(agents.size());
    Json list = Json::array();
    for (const SavedAgent& agent : agents) {
        Json object{{"name", agent.name}, {"folder", agent.folder}};
        for (const auto& [key, words] :
             {std::pair("script", agent.script), std::pair("command", agent.command),
              std::pair("interpreter", agent.interpreter), std::pair("game", agent.game)}) {
            if (!words.empty())
                object[key] = words;
        }
        object["time_limit_ms"] = agent.timeLimitMs;
        if (!agent.parameters.empty())
            object["parameters"] = toJson(agent.parameters);
        list.push_back(std::move(object));
    }
    return Json{{"format", agentsFormat}, {"version", agentsVersion}, {"agents", list}}.dump(2)
           + "\n";
}

std::vector<SavedAgent> fromAgentsFile(std::string_view text, const std::string& fileName)
{
    return openFormat(text, fileName, agentsFormat, agentsVersion).read([](const JsonField& root) {
        root.allowOnly({"format", "version", "agents"});
        const std::vector<JsonField> items = root["agents"].items();
        root["agents"].blame([&] { checkAgentCount(items.size()); });
        std::vector<SavedAgent> agents;
        agents.reserve(items.size());
        for (const JsonField& item : items) {
            SavedAgent agent = readSavedAgent(item);
            if (isNameTaken(agent.name, agents, {}))
                item["name"].refuse(Text("Another agent is already named %1.").arg(agent.name));
            agents.push_back(std::move(agent));
        }
        return agents;
    });
}

bool isNameTaken(std::string_view name, const std::vector<SavedAgent>& others,
                 const Catalog& catalog)
{
    return std::ranges::any_of(others, [name](const auto& other) { return other.isNamed(name); })
           || std::ranges::any_of(catalog.games,
                                  [name](const auto& entry) { return isBuiltInName(entry, name); });
}

std::string freeAgentName(std::string_view wish, const std::vector<SavedAgent>& others,
                          const Catalog& catalog)
{
    constexpr std::size_t maxStemBytes = 30;
    std::string stem(wish.substr(0, maxStemBytes));
    std::erase_if(stem, [](unsigned char letter) {
        return std::isalnum(letter) == 0 && letter != '_' && letter != '-';
    });
    if (stem.empty() || stem.starts_with('-'))
        stem = "agent";
    if (isNameTaken(stem, {}, catalog))
        stem = "my-" + stem;
    std::string name = stem;
    for (int number = 2; isNameTaken(name, others, catalog); ++number)
        name = stem + "-" + std::to_string(number);
    return name;
}

} // namespace glasstable
