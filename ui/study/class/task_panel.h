#pragma once

#include "ui/study/class/class_form.h"
#include "ui/study/class/class_work.h"

class QHBoxLayout;
class QPushButton;

namespace glasstable::ui {

/// The left side of the Class page: one task's form, above its error and its buttons.
class TaskPanel : public QWidget {
public:
    TaskPanel(ClassWork& work, ClassTask task);

protected:
    ClassWork& work() const { return m_work; }
    ClassEntries& entries() const { return m_work.entries(); }
    ClassForm& form() const { return *m_form; }

    /// Adds a button, which is disabled while a task runs. If `act` throws InputError, the error is
    /// shown above the button.
    QPushButton* addCommand(const char* name, const Text& label, const std::function<void()>& act,
                            const char* role = "primary");
    void attempt(const std::function<void()>& act);
    /// Throws InputError with this message if the path is empty.
    static void require(const std::filesystem::path& path, const Text& message);

private:
    ClassWork& m_work;
    ClassTask m_task;
    ClassForm* m_form;
    QHBoxLayout* m_commands;
};

} // namespace glasstable::ui
