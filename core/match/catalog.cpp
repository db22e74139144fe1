#include "core/match/catalog.h"

#include "core/base/strings.h"
#include "core/match/program_spec.h"

namespace glasstable {

AgentSpec GameEntry::agent(std::string_view spec) const
{
    const std::size_t colon = spec.find(':');
    const std::string name = lowerCase(trimmed(spec.substr(0, colon)));
    if (name == humanSeat)
        throw InputError(Text("This seat needs an agent, not a human. Give the name of an agent."));
    if (host.programType && name == host.programType->name) {
        const std::string_view command =
            colon == std::string_view::npos ? "" : trimmed(spec.substr(colon + 1));
        checkCommand(command);
        if (host.findProgram)
            return host.findProgram(std::string(Program::prefix).append(command)).value();
        return {host.programType, {}, Program{std::string(command)}};
    }
    if (host.findProgram && !isBuiltInName(*this, name)) {
        if (std::optional<AgentSpec> program = host.findProgram(spec))
            return *std::move(program);
    }
    if (name == sessionAgentType().name && colon != std::string_view::npos) {
        const std::string_view label = trimmed(spec.substr(colon + 1));
        constexpr std::size_t maxNameBytes = 100;
        if (label.empty() || printable(label, maxNameBytes) != label)
            throw InputError(
                Text("An agent's name must be plain text, of 1 to %1 bytes.").arg(maxNameBytes));
        return {.type = &sessionAgentType(), .parameters = {}, .sessionName = std::string(label)};
    }
    if (learnedType && name == learnedType->name) {
        const AgentFile named = AgentFile::parse(spec.substr(colon + 1));
        return {learnedType, {}, {}, learnedType->open(*this, named)};
    }
    const auto level = std::ranges::find(
        levels, name, [](const Level& each) { return lowerCase(each.title.english()); });
    if (level != levels.end() && level->agent != name && colon == std::string_view::npos)
        return agent(level->agent);
    const AgentType& type =
        agents[indexOfName(agents, &AgentType::name, name, Text("There is no agent \"%1\"."))];

    AgentSpec parsed{&type, Options(type.parameters)};
    if (colon != std::string_view::npos)
        assignParameters(parsed, name, spec.substr(colon + 1));
    return parsed;
}

Player GameEntry::player(std::string_view spec) const
{
    if (lowerCase(trimmed(spec)) == humanSeat)
        return std::nullopt;
    return agent(spec);
}

const GameEntry& Catalog::find(std::string_view id) const
{
    const auto idOf = [](const GameEntry& entry) { return entry.info().id; };
    return games[indexOfName(games, idOf, lowerCase(trimmed(id)),
                             Text("There is no game \"%1\"."))];
}

} // namespace glasstable
