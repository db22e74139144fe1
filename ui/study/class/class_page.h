#pragma once

#include "ui/study/class/class_work.h"
#include "ui/study/study_page.h"

namespace glasstable::ui {

/// Where a lecturer sets and marks homework, grades agents and runs a league.
class ClassPage final : public StudyPage {
    Q_OBJECT

public:
    explicit ClassPage(ClassWork& work);

    Text title() const override { return Text("Class"); }
    StudyPage* remade() const override { return new ClassPage(m_work); }

private:
    QWidget* makeTask(ClassTask task, QWidget* panel, const Text& invitation);
    QWidget* makeProgress();

    ClassWork& m_work;
};

} // namespace glasstable::ui
