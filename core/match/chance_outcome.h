#pragma once

#include "core/base/text.h"

#include <algorithm>
#include <vector>

namespace glasstable {

/// One way in which a move can turn out, as far as the mover can tell.
template <class View>
struct ChanceOutcome {
    double probability = 1;
    /// The mover's view after the move.
    View view;
    /// What happened, such as "Blue draws 9♥." It may be empty if the outcome is certain.
    Text name = {};
};

/// The views differ from each other, and the probabilities are positive and add up to 1.
template <class View>
using ChanceOutcomes = std::vector<ChanceOutcome<View>>;

/// Adds an outcome to a list, or adds its probability to an earlier outcome with the same view.
template <class View>
void addOutcome(ChanceOutcomes<View>& outcomes, ChanceOutcome<View> outcome)
{
    const auto same = std::ranges::find(outcomes, outcome.view, &ChanceOutcome<View>::view);
    if (same == outcomes.end())
        outcomes.push_back(std::move(outcome));
    else
        same->probability += outcome.probability;
}

} // namespace glasstable
