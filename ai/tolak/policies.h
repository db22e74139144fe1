#pragma once

#include "ai/trace/grid/grid_trace.h"
#include "core/base/rng.h"
#include "core/match/job.h"
#include "core/tolak/state.h"

#include <functional>

// Policies for answering an offer and for making one. An agent has one of each, because a duel
// needs both.
namespace glasstable::tolak {

/// A policy reasons from the same grid that the inspector will show.
struct PolicyInput {
    const View& view;
    GridTrace& grid;
    Rng& rng;
    const Job& job;
};

struct Choice {
    Move move;
    /// The reason for the move, as a clause or a sentence.
    Text reason;
};

using Policy = std::function<Choice(const PolicyInput&)>;

// Contestants.
Choice answerAtRandom(const PolicyInput& input);
/// Accepts if the pruned grid gives accepting a chance above its threshold. At the last offer, it
/// takes the answer that wins more often.
Choice answerByGrid(const PolicyInput& input);
Choice answerExactly(const PolicyInput& input);
/// Accepts an offer above the certainty equivalent of keeping the box to the end.
Policy answerByUtility(int risk, int wealth);

// Bankers.
Choice offerAtRandom(const PolicyInput& input);
/// Offers the column in which the contestant's better answer is worth least.
Choice offerByGrid(const PolicyInput& input);
Choice offerCapped(const PolicyInput& input);

/// The amount that a move offers or accepts.
Money offerIn(const Move& move, const View& view);

} // namespace glasstable::tolak
