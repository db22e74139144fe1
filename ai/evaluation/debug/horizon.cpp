#include "ai/evaluation/debug/horizon.h"

#include "ai/trace/tree/tree_trace.h"

#include <algorithm>

namespace glasstable {
namespace {

bool hasDepthParameter(const AgentType& type)
{
    return std::ranges::count(type.parameters, "depth", &OptionSpec::name) > 0;
}

std::optional<HorizonCheck> checkAtDepth(AgentSpec search, int depth,
                                         const Observation& observation, const std::string& move,
                                         const Job& job)
{
    search.parameters.set("depth", std::to_string(depth));
    const Traces traces =
        search.create()->decide(observation, {.tracing = true, .stop = job.stop}).traces;
    const auto* tree =
        traces.empty() ? nullptr : dynamic_cast<const TreeTrace*>(traces.back().get());
    if (!tree || tree->heading.isSampled || !tree->problem)
        return std::nullopt;
    for (const ProblemNode& child : tree->problem->children()) {
        if (child.move.notation == move)
            return HorizonCheck{depth, child.value().minimax == (*tree)[TreeTrace::root].value};
    }
    return std::nullopt;
}

} // namespace

Text HorizonCheck::inWords() const
{
    return (isBeyond ? Text("A correct search of depth %1 could play this too.")
                     : Text("A search of depth %1 rejects this move."))
        .arg(depth);
}

std::optional<HorizonCheck> checkHorizon(const GameEntry& entry, const AgentSpec& agent,
                                         const Observation& observation, const std::string& move,
                                         const Job& job)
{
    const auto type = std::ranges::find(entry.agents, "alphabeta", &AgentType::name);
    if (type == entry.agents.end() || !hasDepthParameter(*type))
        return std::nullopt;
    const AgentSpec search = entry.agent(type->name);
    if (!agent.program) {
        return hasDepthParameter(*agent.type)
                   ? checkAtDepth(search, agent.parameters.number("depth"), observation, move, job)
                   : std::nullopt;
    }
    const int depth = search.parameters.number("depth");
    const auto usual = checkAtDepth(search, depth, observation, move, job);
    if (!usual || usual->isBeyond)
        return usual;
    const auto deeper = checkAtDepth(search, depth + 1, observation, move, job);
    return deeper && deeper->isBeyond ? deeper : usual;
}

} // namespace glasstable
