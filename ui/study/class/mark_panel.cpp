#include "ui/study/class/mark_panel.h"

#include "ui/study/class/class_settings.h"

#include <QLineEdit>

namespace glasstable::ui {
namespace {

void startMarking(ClassWork& work, const MarkOrder& order)
{
    work.start(ClassTask::Mark, [order](const ClassWork::Run& run) {
        return outcomeOf(classHost().mark(order, run.reportOrStop));
    });
}

} // namespace

MarkPanel::MarkPanel(ClassWork& classWork) : TaskPanel(classWork, ClassTask::Mark)
{
    form().addHeading(Text("Homework"));
    m_assignment = form().addPath("keysFolder", Text("Folder with the sets and their keys"),
                                  ClassForm::PathKind::Folder, entries().marking.assignment);
    form().addPath("answers", Text("Submissions"), ClassForm::PathKind::ZipOrFolder,
                   entries().marking.answers);
    form().addHelp(Text("Use the download from Canvas, Moodle, Brightspace or Blackboard as it is. "
                        "Do not rename the files in it."));
    addCommand("markAnswers", Text("Mark the answers"), [this] {
        require(entries().marking.assignment, Text("Choose the folder with the sets first."));
        require(entries().marking.answers, Text("Choose the submissions first."));
        entries().lastMarking = entries().marking;
        rememberMarking(entries().marking);
        startMarking(work(), entries().marking);
    });
}

void MarkPanel::showEvent(QShowEvent* /*event*/)
{
    // Writing sets makes their folder the one to mark.
    m_assignment->setText(QString::fromStdString(entries().marking.assignment.string()));
}

void settleConflict(ClassWork& work, const std::string& file)
{
    MarkOrder order = work.entries().lastMarking;
    order.chosen = {file};
    startMarking(work, order);
}

} // namespace glasstable::ui
