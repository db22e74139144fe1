#include "core/match/agent_type.h"

#include "core/base/strings.h"

namespace glasstable {

AgentSpec AgentSpec::approved(int timeLimitMs) const
{
    AgentSpec spec = *this;
    if (program)
        spec.program = {program->command, true, timeLimitMs};
    return spec;
}

Text AgentSpec::title() const
{
    if (file) {
        const std::string name = file->path.substr(file->path.find_last_of("/\\") + 1);
        return Text("%1 · %2").arg(type->title).arg(excerpt(name));
    }
    return program ? Text::plain(program->shortName()) : type->title;
}

std::string AgentSpec::toString() const
{
    if (file)
        return type->name + ":" + file->toString();
    if (program)
        return std::string(Program::prefix) + program->command;
    return type->parameters.empty() ? type->name : type->name + ":" + parameters.toString();
}

std::string toString(const Player& player)
{
    return player ? player->toString() : std::string(humanSeat);
}

} // namespace glasstable
