#include "ui/widgets/saved_agents.h"

namespace glasstable::ui {

void SavedAgents::setUp(const AgentStore& store, const Catalog& catalog)
{
    instance().m_store = &store;
    instance().m_catalog = &catalog;
}

SavedAgents& SavedAgents::instance()
{
    static SavedAgents agents;
    return agents;
}

std::vector<AgentSpec> SavedAgents::programsFor(const GameEntry& entry) const
{
    std::vector<AgentSpec> programs;
    try {
        for (const SavedAgent& agent : all()) {
            if (agent.plays(entry))
                programs.push_back(programOf(agent));
        }
    } catch (const InputError&) {
        return programs;
    }
    return programs;
}

SavedAgent SavedAgents::named(const std::string& name) const
{
    for (SavedAgent& agent : all()) {
        if (agent.isNamed(name))
            return std::move(agent);
    }
    throw InputError(Text("You no longer have an agent named %1.").arg(name));
}

AgentSpec SavedAgents::programOf(const SavedAgent& agent) const
{
    return m_store->programOf(agent).approved();
}

AgentSpec SavedAgents::currentFormOf(const AgentSpec& old) const
{
    AgentSpec current = programOf(named(savedNameOf(old)));
    for (const OptionSpec& option : old.type->parameters) {
        const OptionValue& value = old.parameters.value(option.name);
        if (value != option.defaultValue)
            assignParameters(current, savedNameOf(old), option.name + "=" + toString(value));
    }
    return current;
}

std::string SavedAgents::versionOf(const AgentSpec& program) const
{
    return m_store->versionOf(program.program.value());
}

void SavedAgents::save(const SavedAgent& agent, const std::string& oldName)
{
    programOf(agent); // An agent that could not be started is refused.
    std::vector<SavedAgent> agents = all();
    auto place = std::ranges::find(agents, oldName, &SavedAgent::name);
    if (place != agents.end())
        place = agents.erase(place);
    if (isNameTaken(agent.name, agents, catalog()))
        throw InputError(Text("Another agent is already named %1.").arg(agent.name));
    agents.insert(place, agent);
    m_store->store(agents);
    Q_EMIT changed();
}

void SavedAgents::remove(const std::string& name)
{
    std::vector<SavedAgent> agents = all();
    std::erase_if(agents, [&name](const SavedAgent& agent) { return agent.name == name; });
    m_store->store(agents);
    Q_EMIT changed();
}

} // namespace glasstable::ui
