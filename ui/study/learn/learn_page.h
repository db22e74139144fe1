#pragma once

#include "ui/study/study_page.h"

namespace glasstable {
struct ExerciseKind;
struct Lesson;
} // namespace glasstable

namespace glasstable::ui {

/// The lessons that come with the program, in the order in which a course takes them.
std::vector<std::shared_ptr<const Lesson>> builtInLessons(const Catalog& catalog);

/// The menu of lessons and exercises, which also leads to the tree sandbox.
class LearnPage final : public StudyPage {
    Q_OBJECT

public:
    /// Throws InputError if the profile cannot be read.
    explicit LearnPage(Context context);

    Text title() const override { return Text("Learn"); }
    StudyPage* remade() const override { return new LearnPage(m_context); }

Q_SIGNALS:
    void fileRequested();
    void gameChosen(const glasstable::GameEntry& entry);

private:
    QWidget* makeLessonTile(const std::shared_ptr<const Lesson>& lesson);
    QWidget* makeExerciseTile(const ExerciseKind& kind);
    QWidget* makeGameTile(const GameEntry& entry);
    QWidget* makeLabTile();
    QWidget* makeSandboxTile();

    Context m_context;
};

} // namespace glasstable::ui
