#pragma once

#include "ui/study/class/task_panel.h"

namespace glasstable::ui {

/// Marks the answers that a class has handed in.
class MarkPanel final : public TaskPanel {
public:
    explicit MarkPanel(ClassWork& classWork);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QLineEdit* m_assignment;
};

/// Marks the class that was marked last again, with this file counting in its conflict.
void settleConflict(ClassWork& work, const std::string& file);

} // namespace glasstable::ui
