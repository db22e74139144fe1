#include "ui/study/class/task_panel.h"

#include "ui/theme/translated.h"
#include "ui/widgets/controls.h"

#include <QScrollArea>

namespace glasstable::ui {

TaskPanel::TaskPanel(ClassWork& work, ClassTask task)
    : m_work(work), m_task(task), m_form(new ClassForm), m_commands(makeRow({}))
{
    QLabel* fault = withName(makeParagraph({}, "error"), "classFault");
    fault->setTextInteractionFlags(Qt::TextSelectableByMouse);
    fault->setMinimumWidth(20 * grid);
    QScrollArea* scroller =
        makeScroller(makeWidget(makeColumn({m_form, nullptr}, 0, {2 * grid, 0, 2 * grid, 0})));
    setLayout(makeColumn(
        {{scroller, 1}, makeColumn({fault, m_commands}, grid, {2 * grid, 0, 2 * grid, 2 * grid})}));
    const auto showFault = [this, fault] { showIfAny(*fault, m_work.outcome(m_task).fault); };
    connect(&work, &ClassWork::outcomeChanged, this, showFault);
    showFault();
}

QPushButton* TaskPanel::addCommand(const char* name, const Text& label,
                                   const std::function<void()>& act, const char* role)
{
    QPushButton* button = makeButton(
        translated(label), name, this, [this, act] { attempt(act); }, role);
    button->setEnabled(!m_work.isBusy());
    connect(&m_work, &ClassWork::busyChanged, button,
            [this, button] { button->setEnabled(!m_work.isBusy()); });
    m_commands->addWidget(button);
    return button;
}

void TaskPanel::attempt(const std::function<void()>& act)
{
    try {
        act();
    } catch (const InputError& error) {
        m_work.setOutcome(m_task, {.fault = error.message()});
    }
}

void TaskPanel::require(const std::filesystem::path& path, const Text& message)
{
    if (path.empty())
        throw InputError(message);
}

} // namespace glasstable::ui
