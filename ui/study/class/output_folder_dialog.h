#pragma once

#include "ui/widgets/file_dialogs.h"

namespace glasstable::ui {

/// Asks for a folder to write to, which need not exist yet. It returns at once, and calls `chosen`
/// later, unless the person cancels.
void askForOutputFolder(QWidget* parent, const Text& title, const PathCallback& chosen);

} // namespace glasstable::ui
