#pragma once

#include "ai/trace/difference.h"
#include "core/match/setup.h"

// Answers a player's question about a bot's move, from the traces of the run that chose it.
namespace glasstable {

/// Finds the trace that chose `move`, and the step of that trace which settled the choice. The
/// steps are numbered as its inspector numbers them. A kind of trace without steps gives no step.
std::optional<Difference::Place> decidingPlace(const Traces& traces, const std::string& move);

/// Gives the reason for a decision without the algorithm's terms. A search is retold from its
/// trace. Any other agent, and any external program, speaks for itself.
Text reasonForPlayer(const Setup& setup, Seat bot, const Decision& decision);

} // namespace glasstable
