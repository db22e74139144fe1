#pragma once

#include "ui/inspectors/catalog/slides.h"
#include "ui/study/lessons/step_content.h"

namespace glasstable::ui {

/// Prepares a range of steps, on any thread. Throws InputError, also if an image cannot be read.
std::vector<StepContent> prepareSteps(const std::shared_ptr<const Lesson>& lesson, StepRange range,
                                      const Job& job);

/// Makes a slide of each prepared step, or two if it has a question: one asks, and the next
/// answers.
SlideDeck::Maker lessonSlides(std::vector<StepContent> steps, const Library& library);

} // namespace glasstable::ui
