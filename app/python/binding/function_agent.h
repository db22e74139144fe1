#pragma once

#include "app/python/binding/convert.h"
#include "core/match/catalog.h"
#include "core/match/protocol.h"

namespace glasstable::python {

/// Plays by calling a `glasstable.agents.Function`. The function gets the protocol's request, and
/// its answer is checked as a program's is, so it plays the same here as in its own process. The
/// caller need not hold the GIL, but must keep the function alive.
class FunctionAgent final : public Agent {
public:
    explicit FunctionAgent(py::handle function) : m_function(function) {}

    /// An exception in the function passes through unchanged.
    Decision decide(const Observation& observation, const Job& job) override;
    void hearResult(const Observation& observation, const Outcome& outcome) override;

private:
    py::handle m_function;
    RequestWriter m_writer;
};

/// Returns an agent type whose agents call `function`.
AgentType typeOfFunction(py::handle function);

} // namespace glasstable::python
