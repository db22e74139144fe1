#include "core/match/catalog.h"

#include "core/base/strings.h"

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
        // A person who is asked to approve a command must be able to see all of it.
        constexpr std::size_t maxCommandBytes = 1000;
        if (command.empty() || printable(command, maxCommandBytes) != command
            || command.find('\n') != std::string_view::npos)
            throw InputError(Text("Write a command after exec:, as in \"exec:python3 agent.py\". "
                                  "It must be one line of plain text, of at most %1 bytes.")
                                 .arg(maxCommandBytes));
        return {host.programType, {}, Program{std::string(command)}};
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
    if (colon == std::string_view::npos)
        return parsed;
    try {
        for (const std::string_view assignment : split(spec.substr(colon + 1), ','))
            parsed.parameters.assign(assignment);
    } catch (const InputError& error) {
        throw InputError(Text("In the agent %1: %2").arg(name).arg(error.cause()));
    }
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
