#include "ai/evaluation/lineup.h"

#include "core/base/strings.h"

namespace glasstable {

Lineup readLineup(const GameEntry& entry, const std::vector<std::string>& agents,
                  const std::vector<std::string>& roles, std::size_t players)
{
    const GameInfo& info = entry.info();
    Lineup lineup{agents, {}};
    for (const std::string& assignment : roles) {
        const std::size_t sign = assignment.find('=');
        if (info.roles.empty())
            throw InputError(
                Text("%1 has no roles, so use --agent instead of --role.").arg(info.title));
        if (sign == std::string::npos)
            throw InputError(
                Text("Expected ROLE=AGENT, but found \"%1\".").arg(excerpt(assignment)));
        const std::string name = lowerCase(trimmed(assignment.substr(0, sign)));
        const std::size_t role =
            indexOfName(info.roles, &RoleInfo::name, name, Text("There is no role \"%1\"."));
        if (std::ranges::count(lineup.roles, role, &std::pair<std::size_t, std::string>::first) > 0)
            throw InputError(Text("The role %1 is given twice.").arg(name));
        lineup.roles.emplace_back(role, assignment.substr(sign + 1));
    }
    if (lineup.seats.empty() && lineup.roles.empty())
        throw InputError(
            Text("No agent was named. Give --agent once for each seat, or use --role."));
    if (lineup.seats.empty())
        lineup.seats.push_back(entry.defaultSeats.back());
    if (players == 0)
        players = !lineup.roles.empty() && lineup.seats.size() == 1 ? entry.defaultSeats.size()
                                                                    : lineup.seats.size();
    if (players < lineup.seats.size())
        throw InputError(Text("There are %1 agents for only %2 players. Name fewer agents, or "
                              "increase --players.")
                             .arg(lineup.seats.size())
                             .arg(players));
    lineup.seats.resize(players, std::string(lineup.seats.back()));
    return lineup;
}

ArenaPlan planOf(const Lineup& lineup, const GameEntry& entry,
                 const std::vector<std::string>& rules, Seed seed, std::uint64_t games)
{
    ArenaPlan plan{Setup::parse(entry, rules, lineup.seats, seed), games};
    for (const auto& [role, agent] : lineup.roles) {
        plan.byRole.resize(entry.info().roles.size());
        plan.byRole[role] = entry.agent(agent);
    }
    return plan;
}

} // namespace glasstable
