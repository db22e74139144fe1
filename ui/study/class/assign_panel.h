#pragma once

#include "ui/study/class/task_panel.h"

class QComboBox;

namespace glasstable::ui {

/// Previews a roster, and gives its students their problem sets.
class AssignPanel final : public TaskPanel {
public:
    explicit AssignPanel(ClassWork& classWork);

private:
    void addRoster();
    void addExercises(ClassForm& part);
    /// Offers the roster's headings as its columns.
    void listColumns();
    void chooseColumns();
    void previewRoster();
    /// Shows the fields for a late student if the folder has an assignment already.
    void followFolder();
    AssignPlan newPlan() const;
    void start();

    /// The two parts of the name, and the id.
    std::array<QComboBox*, 3> m_columns = {};
    ClassForm* m_columnPart = nullptr;
    ClassForm* m_exercisePart = nullptr;
    ClassForm* m_latePart = nullptr;
    QPushButton* m_start = nullptr;
};

} // namespace glasstable::ui
