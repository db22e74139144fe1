#pragma once

#include "ai/bang/inference.h"
#include "ai/trace/bayes/bayes_trace.h"

namespace glasstable::bang {

/// Builds the trace of Bayes' rule, with a step for each piece of evidence in the moments.
std::shared_ptr<BayesTrace> reportOnEvidence(const std::vector<Moment>& moments,
                                             const Method& method);

} // namespace glasstable::bang
