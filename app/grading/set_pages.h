#pragma once

#include "app/grading/assignment_folder.h"

#include <functional>

namespace glasstable {

/// Writes a web page beside each set, between the folder's write() and finish(). `report` is told
/// how far the work has got, from 0 to 1. If the window's program cannot be run, no page is
/// written, and the result says so. Otherwise the result is empty. Throws InputError.
Text writeSetPages(const std::vector<ProblemSet>& sets, const AssignmentFolder& folder,
                   const std::string& language,
                   const std::function<void(const Text& status, double fraction)>& report);

} // namespace glasstable
