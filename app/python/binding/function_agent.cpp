#include "app/python/binding/function_agent.h"

#include "app/external/conversation.h"

#include <nlohmann/json.hpp>

namespace glasstable::python {

Decision FunctionAgent::decide(const Observation& observation, const Job& job)
{
    // Nothing enforces this limit, but an agent may plan by it.
    Conversation conversation(observation, m_writer, 1, Program::defaultTimeLimitMs, job.tracing);
    const py::gil_scoped_acquire gil;
    conversation.receive(m_function.attr("answer")(conversation.request()).cast<std::string>());
    Decision decision = conversation.decision();
    if (decision.exchange && !decision.exchange->traceError.empty())
        py::module_::import("warnings").attr("warn")(decision.exchange->traceError);
    return decision;
}

void FunctionAgent::hearResult(const Observation& observation, const Outcome& outcome)
{
    const py::gil_scoped_acquire gil;
    if (!m_function.attr("on_result").is_none())
        m_function.attr("hear_result")(toPython(resultOf(observation, outcome)));
}

AgentType typeOfFunction(py::handle function)
{
    AgentType type = sessionAgentType();
    type.create = [function](const Options&) { return std::make_unique<FunctionAgent>(function); };
    return type;
}

} // namespace glasstable::python
