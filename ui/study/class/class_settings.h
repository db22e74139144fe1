#pragma once

#include "ui/study/class/class_work.h"

// Remembers how homework was marked and agents were graded, from one run to the next, so that late
// work gets the same treatment. The choice to run without the sandbox is never remembered.
namespace glasstable::ui {

void rememberMarking(const MarkOrder& order);
MarkOrder lastMarkOrder();

void rememberGrading(const GradeOrder& order);
/// Returns nothing if no grading was remembered, or if its opponent no longer exists.
std::optional<GradeOrder> lastGradeOrder(const Catalog& catalog);

} // namespace glasstable::ui
