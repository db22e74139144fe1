#pragma once

#include "app/grading/class_grading.h"
#include "app/grading/gradebook.h"

namespace glasstable {

/// Fills in the marks of graded programs. A submission belongs to the student whose id its name
/// shows, or else to the only student whose whole name it shows. Throws InputError.
FilledGradebook fillFromGrades(const Gradebook& gradebook, const ClassGrades& graded);

} // namespace glasstable
