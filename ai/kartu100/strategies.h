#pragma once

#include "ai/trace/candidates_trace.h"
#include "core/kartu100/state.h"

// The greedy strategies of Kartu 100, each a list of rules. The first two are from Tadya
// Rahanady H., sections IV.A and IV.B.
namespace glasstable::kartu100 {

struct Rule {
    /// Its name and what it does. They are made only for a trace.
    CandidatesTrace::Rule (*words)();
    bool (*selects)(const View& view, const Move& move);
    int (*objective)(const View& view, const Move& move);
};

using PaperParts = std::array<Text, CandidatesTrace::partCount>;

struct Strategy {
    std::vector<Rule> rules;
    /// How the paper words the rule at this index; null for a strategy of our own.
    PaperParts (*inPaper)(std::size_t rule) = nullptr;
};

/// Sheds its big ordinary cards, and spends a special card only when it must.
const Strategy& defensiveStrategy();
/// Drives the total to 100 at once, in the hope that someone else is stuck first.
const Strategy& aggressiveStrategy();
/// Like the defensive one, but keeps its subtracting cards to the very last.
const Strategy& saverStrategy();

/// The other player still in who last covered or lost a card. The paper aims at whoever is stuck,
/// which no seat can know; this is the public sign of it.
std::optional<Seat> likelyVictim(const View& view);

} // namespace glasstable::kartu100
