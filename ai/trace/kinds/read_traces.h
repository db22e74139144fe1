#pragma once

#include "core/match/agent.h"

namespace glasstable {

/// Reads the traces that another program sent. Throws InputError, which names the faulty field.
/// `move` is the move that it played, after asking for this many determinizations.
Traces readTraces(const JsonField& list, const Observation& observation,
                  const std::string& move = {}, int determinizations = 0);

/// Rebuilds a program's decision from the exchange that the game file stores.
Decision recallDecision(const std::string& move, const ExchangePtr& exchange,
                        const Observation& observation);
/// A decision with no move. A search that returned none has still recorded what went wrong, and
/// this has those traces.
Decision recallFailure(const AgentFailure& failure, const Observation& observation);
/// Describes a program's move, with the program's own comment if it made one, and with
/// `traceNotice`.
Text programsReason(const Exchange& exchange, const std::string& move,
                    const Observation& observation);
/// Says why a program's traces are missing. Returns an empty Text if they could be read.
Text traceNotice(const Exchange& exchange);
/// A game goes on without a trace that cannot be read. A command that tests a program calls this
/// to throw an AgentFailure instead.
void requireReadableTraces(const Decision& decision);

} // namespace glasstable
