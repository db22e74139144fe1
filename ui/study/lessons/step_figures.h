#pragma once

#include "ui/study/lessons/step_content.h"
#include "ui/widgets/figure.h"

// The pictures of a lesson's step, for a slide or a web page. `isAsking` is true while the step's
// question is still unanswered.
namespace glasstable::ui {

/// The step's scene must have a game. The table is drawn at once, in the current theme.
Figure boardFigureOf(const StepContent& content, bool isAsking, const Library& library,
                     double pixelRatio);
/// The step must have an image.
Figure imageFigureOf(const StepContent& content);
/// Returns a function that makes the figure of the trace that the lesson's panel opens first, and
/// that must outlive the figure. The function is empty if the step has no trace.
std::function<Figure()> traceFigureOf(const StepContent& content, bool isAsking);

} // namespace glasstable::ui
