#pragma once

#include "ui/inspectors/catalog/step_writer.h"
#include "ui/study/lessons/step_content.h"

namespace glasstable::ui {

/// Writes a web page that goes through one or more prepared steps. A question keeps its answer, and
/// the figure that shows it, hidden until the reader asks for them.
StepWriter lessonWebPage(std::vector<StepContent> steps, const Library& library);

} // namespace glasstable::ui
