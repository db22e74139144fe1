#pragma once

#include "ui/study/class/class_host.h"

namespace glasstable {

/// Gives the Class page the functions in app/grading, which the command line uses too.
const ui::ClassHost& platformClassHost();

} // namespace glasstable
