#include "app/catalog.h"
#include "app/cli/command.h"
#include "app/external/saved_agents.h"

#include <fmt/ostream.h>
#include <nlohmann/json.hpp>

namespace glasstable::cli {
namespace {

struct ListOptions {
    std::string game;

    explicit ListOptions(Flags& flags) { flags.add("GAME", game, "Show only this game"); }
};

Json optionsJson(const std::vector<OptionSpec>& specs)
{
    Json list = Json::array();
    for (const OptionSpec& spec : specs) {
        constexpr std::array types{"bool", "int", "choice"};
        Json& option = list.emplace_back(
            Json{{"name", spec.name},
                 {"type", spec.normaliseTable ? "table" : types.at(spec.defaultValue.index())},
                 {"default", toJson(spec.defaultValue)},
                 {"help", spec.help.english()}});
        if (std::holds_alternative<int>(spec.defaultValue))
            option.update({{"min", spec.lowest}, {"max", spec.highest}});
        if (!spec.choices.empty())
            option["choices"] = spec.choiceNames();
    }
    return list;
}

Json gameJson(const GameEntry& entry)
{
    const GameInfo& info = entry.info();
    Json game{{"game", info.id},
              {"title", info.title.english()},
              {"min_seats", info.minSeats},
              {"max_seats", info.maxSeats},
              {"rules", optionsJson(info.options)}};
    for (const AgentType& agent : entry.agents) {
        game["agents"].push_back({{"name", agent.name},
                                  {"help", agent.help.english()},
                                  {"parameters", optionsJson(agent.parameters)}});
    }
    for (const GameEntry::Level& level : entry.levels)
        game["levels"].push_back({{"title", level.title.english()}, {"agent", level.agent}});
    game["learnable"] = entry.learning != nullptr;
    game["presets"] = Json::object();
    for (const Preset& preset : info.presets) {
        for (const auto& [name, value] : preset.values)
            game["presets"][preset.name][name] = toJson(value);
    }
    return game;
}

void printOptions(const std::vector<OptionSpec>& specs, int indent, std::ostream& out)
{
    for (const OptionSpec& spec : specs) {
        const bool isSwitch = std::holds_alternative<bool>(spec.defaultValue);
        fmt::print(out, "{:{}}{:<{}} {}{}\n", "", indent,
                   spec.name + "=" + toString(spec.defaultValue), 25 - indent, spec.help.english(),
                   isSwitch ? "" : " (" + spec.range().english() + ")");
    }
}

void printGame(const GameEntry& entry, std::ostream& out)
{
    const GameInfo& info = entry.info();
    fmt::print(out, "{}: {}\n{}\n\n  Rules, with their defaults\n", info.id, info.title.english(),
               info.summary.english());
    printOptions(info.options, 4, out);
    for (const Preset& preset : info.presets) {
        fmt::print(out, "    {:<21}", "preset=" + preset.name);
        for (const auto& [name, value] : preset.values)
            fmt::print(out, " {}={}", name, toString(value));
        out << '\n';
    }
    out << "\n  Agents\n";
    for (const AgentType& agent : entry.agents) {
        fmt::print(out, "    {:<22}{}\n", agent.name, agent.help.english());
        printOptions(agent.parameters, 6, out);
    }
    if (entry.learning)
        fmt::print(out, "    {:<22}{}\n", entry.learnedType->name + ":file=FILE",
                   entry.learnedType->help.english());
    for (const SavedAgent& agent : loadSavedAgents()) {
        if (!agent.plays(entry))
            continue;
        const AgentSpec program = programOf(agent);
        fmt::print(out, "    {:<21} Your own: {}\n", agent.name, program.program.value().command);
        printOptions(program.type->parameters, 6, out);
    }
    out << "\n  Levels\n";
    for (const GameEntry::Level& level : entry.levels)
        fmt::print(out, "    {:<22}{}\n", level.title.english(), level.agent);
}

ExitStatus runList(const ListOptions& options, Console& console)
{
    const GameEntry* wanted = options.game.empty() ? nullptr : &catalog().find(options.game);
    for (const GameEntry& entry : catalog().games) {
        if (wanted && wanted != &entry)
            continue;
        if (console.json)
            printJsonLine(gameJson(entry), console);
        else
            printGame(entry, console.out);
    }
    return Success;
}

} // namespace

void addListCommand(Commands& commands)
{
    commands.add("list", "Show the games with their rule options, agents and parameters", runList);
}

} // namespace glasstable::cli
