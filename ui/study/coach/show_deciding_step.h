#pragma once

#include "core/match/timeline.h"

namespace glasstable::ui {

class Explainer;
class TraceView;

/// Shows the bot's move that led to `result` in the inspector, at the step that decided it. If the
/// traces must first be rebuilt, the step is shown when they arrive.
void showDecidingStep(Explainer& explainer, TraceView& view, NodeId result);

} // namespace glasstable::ui
