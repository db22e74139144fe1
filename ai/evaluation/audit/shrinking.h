#pragma once

#include "ai/evaluation/audit/tally.h"

namespace glasstable {

/// Looks for the smallest position in which an audit of that position alone finds the same fault.
/// The nearer a game is to its end, the fewer cards and levels it has, so this tries positions from
/// the ends of random games first. They continue from the example or, if `mayDeal`, from new deals.
///
/// Returns nothing if no position shows the fault on its own, not even the example's.
std::optional<AuditExample> shrink(const AuditExample& example, const AgentSpec& agent,
                                   bool mayDeal, const Job& job);

} // namespace glasstable
