#pragma once

#include "ui/study/class/class_report.h"

class QWidget;

namespace glasstable::ui {

/// Asks for a gradebook, its column and the name of the copy, and returns at once. It calls `saved`
/// once the copy is written. `target` holds the choices, and must outlive the dialog.
void askToFillGradebook(QWidget* parent, const std::shared_ptr<const ClassReport>& report,
                        GradebookTarget& target, const std::function<void(const Text&)>& saved);

} // namespace glasstable::ui
