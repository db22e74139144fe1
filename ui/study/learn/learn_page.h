#pragma once

#include "ui/study/study_page.h"
#include "ui/widgets/worker.h"

namespace glasstable {
struct ExerciseKind;
struct Lesson;
} // namespace glasstable

namespace glasstable::ui {

struct OwnLesson;
class Tile;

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
    void fileChosen(const QString& path);
    void gameChosen(const glasstable::GameEntry& entry);

private:
    void showOwnLessons(const std::vector<OwnLesson>& lessons);
    QWidget* makeOwnTile(const OwnLesson& own);
    Tile* makeCoverTile(const Lesson& lesson, const std::string& name);
    QWidget* makeLessonTile(const std::shared_ptr<const Lesson>& lesson);
    QWidget* makeExerciseTile(const ExerciseKind& kind);
    QWidget* makeGameTile(const GameEntry& entry);
    QWidget* makeLabTile();
    QWidget* makeSandboxTile();
    QWidget* makeTrainingTile();

    Context m_context;
    /// Hidden unless the user has lessons of their own.
    QWidget* m_ownSection = new QWidget;
    Worker m_reader;
};

} // namespace glasstable::ui
