#include "core/match/agent_type.h"

#include "core/base/strings.h"

namespace glasstable {
namespace {

class AbsentAgent final : public Agent {
public:
    Decision decide(const Observation& /*observation*/, const Job& /*job*/) override
    {
        throw InputError(Text("This agent ran in a Python session, so only the moves and traces "
                              "that it saved are here. Choose another agent for its seat."));
    }
    Traces analyse(const Observation& /*observation*/, const Job& /*job*/) override { return {}; }
};

} // namespace

const AgentType& sessionAgentType()
{
    static const AgentType type{
        .name = "python",
        .title = Text("Python"),
        .help = Text("An agent that ran in a Python session."),
        .parameters = {},
        .create = [](const Options&) { return std::make_unique<AbsentAgent>(); }};
    return type;
}

AgentSpec AgentSpec::approved(int timeLimitMs) const
{
    AgentSpec spec = *this;
    if (!spec.program)
        return spec;
    spec.program->isApproved = true;
    // The default gives way to the limit that a saved agent has of its own.
    if (timeLimitMs != Program::defaultTimeLimitMs)
        spec.program->timeLimitMs = timeLimitMs;
    return spec;
}

Text AgentSpec::title() const
{
    if (!sessionName.empty())
        return Text::plain(sessionName);
    if (file) {
        const std::string name = file->path.substr(file->path.find_last_of("/\\") + 1);
        return Text("%1 · %2").arg(type->title).arg(excerpt(name));
    }
    return program ? Text::plain(program->shortName()) : type->title;
}

std::string AgentSpec::toString() const
{
    if (!sessionName.empty())
        return type->name + ":" + sessionName;
    if (file)
        return type->name + ":" + file->toString();
    if (program && program->name.empty())
        return std::string(Program::prefix) + program->command;
    const std::string& name = program ? program->name : type->name;
    return type->parameters.empty() ? name : name + ":" + parameters.toString();
}

std::string toString(const Player& player)
{
    return player ? player->toString() : std::string(humanSeat);
}

} // namespace glasstable
