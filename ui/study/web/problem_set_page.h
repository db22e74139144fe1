#pragma once

#include "ai/teaching/exercises/problem_set.h"

#include <QByteArray>

namespace glasstable::ui {

/// Returns the set as one HTML file in the current language, which a student fills in with any
/// browser. The page holds neither the key nor the set's `answers`. Only the GUI thread may call
/// this, because it paints the figures in both themes.
QByteArray webPageOf(const ProblemSet& set);

} // namespace glasstable::ui
