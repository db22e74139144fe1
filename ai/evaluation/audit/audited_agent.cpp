#include "ai/evaluation/audit/audited_agent.h"

#include "ai/trace/kinds/read_traces.h"

#include <fmt/format.h>

namespace glasstable {

AuditedAgent::AuditedAgent(AgentSpec spec, const Job& job)
    : m_spec(std::move(spec)), m_job{.tracing = true,
                                     .stop = job.stop,
                                     .progress = job.progress,
                                     .tracesInFull = true}
{
    // Recording every level takes time that the agent would not need in a game.
    constexpr int slowdown = 4;
    if (m_spec.program) {
        int& limitMs = m_spec.program->timeLimitMs;
        limitMs = std::min(limitMs, Program::noTimeLimitMs / slowdown) * slowdown;
    }
    m_agent = m_spec.create();
}

Examination AuditedAgent::ask(const Observation& observation)
{
    if (m_job.stop.stop_requested())
        throw Cancelled();
    Examination found{observation, {}};
    try {
        found = examine(observation, m_agent->decide(observation, m_job));
    } catch (const AgentFailure& failure) {
        using Kind = AgentFailure::Kind;
        if (failure.kind() == Kind::NotApproved || failure.kind() == Kind::Missing
            || failure.kind() == Kind::NeverStarted)
            throw;
        found = examine(observation, recallFailure(failure, observation));
        found.suspicions.insert(found.suspicions.begin(), {findingOf(failure)});
    }
    m_history.push_back({observation, answerOf(found)});
    return found;
}

bool AuditedAgent::isRepeatable(std::size_t count) const
{
    AuditedAgent copy(m_spec, m_job);
    for (std::size_t at = 0; at < std::min(count, m_history.size()); ++at) {
        if (answerOf(copy.ask(m_history[at].observation)) != m_history[at].answer)
            return false;
    }
    return true;
}

std::string answerOf(const Examination& found)
{
    if (!found.value)
        return found.decision.digest();
    const bool isUnproven =
        found.suspects(AuditFault::WrongMove) || found.suspects(AuditFault::TiedBound);
    return fmt::format("{:.9g} {}", *found.value + 0.0, isUnproven ? found.decision.move : "");
}

} // namespace glasstable
