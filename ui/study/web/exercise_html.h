#pragma once

#include "ai/teaching/exercises/exercise.h"
#include "ui/widgets/web/web_figures.h"

namespace glasstable::ui {

/// Returns an exercise's statement, tree and tables, with an empty field for each blank. A field's
/// `name` is its blank's id. Of a blank, only the id, the label and the choices are used.
Html exerciseHtml(const Exercise& exercise, WebFigures& figures);

} // namespace glasstable::ui
