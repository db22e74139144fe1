#pragma once

#include "core/match/case_file.h"

// Solves and checks cases. These functions throw InputError for a case that they cannot handle.
namespace glasstable {

Solution solveCase(const Case& subject, bool everyBestMove);
/// Converts a value to JSON, writing a whole number without a decimal point.
Json valueJson(double value);

using MoveSource = std::function<std::string(const Observation&)>;

void requireExpectation(const Case& subject);
/// Describes how the results differ from the case's "expect", or returns an empty Text if they
/// match. It checks the agent's move, or the solver's if `agent` is null.
Text faultsOf(const Case& subject, const MoveSource& agent);
/// Audits an agent in a case that expects it, and describes the first fault. Returns an empty Text
/// if there is none, or if the case expects no audit.
Text auditFaultsOf(const Case& subject, const AgentSpec& agent, const Job& job);

} // namespace glasstable
