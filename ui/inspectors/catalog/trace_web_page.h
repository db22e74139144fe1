#pragma once

#include "ui/inspectors/catalog/step_writer.h"

namespace glasstable::ui {

/// Writes a web page that steps through a trace, with the figures of its inspector.
StepWriter traceWebPage(const TracePtr& trace);

} // namespace glasstable::ui
