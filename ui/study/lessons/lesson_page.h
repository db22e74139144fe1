#pragma once

#include "ui/study/lessons/step_content.h"
#include "ui/study/study_page.h"
#include "ui/widgets/worker.h"

class QLabel;
class QProgressBar;
class QPushButton;

namespace glasstable::ui {

struct StepRange;
class LessonCard;
class StillTable;
class TraceView;

/// How many of a lesson's steps the player has passed. Throws InputError.
int progressIn(const Lesson& lesson, Profile& profile);

/// Takes the learner through a lesson, with the same table and inspector as in a game.
class LessonPage final : public StudyPage {
    Q_OBJECT

public:
    /// It opens at the first step that the player has not passed, or else at the start.
    LessonPage(Context context, const std::shared_ptr<const Lesson>& lesson);

    Text title() const override;
    StudyPage* remade() const override;
    bool stepsItself() const override { return true; }

    /// Null while the step is being worked out.
    const StagedStep* staged() const { return m_content ? &m_content->staged : nullptr; }
    /// Returns at once, and announces the result.
    void exportSlides(StepRange range, const QString& path);

private:
    /// The learner's answers so far, by the index of the step.
    using Given = std::map<int, std::string>;

    LessonPage(Context context, std::shared_ptr<const Lesson> lesson, int index, Given given);

    const LessonStep& step() const { return m_lesson->steps[m_index]; }
    const Scene& scene() const { return m_lesson->sceneOf(step()); }
    bool isAsking() const { return m_content && step().prediction && !m_given.contains(m_index); }
    bool isLast() const { return m_index + 1 == std::ssize(m_lesson->steps); }

    QWidget* makeTextPanel();
    QLayout* makeButtons();
    void goTo(int index);
    void goForward();
    void recordProgress();
    void answer(const std::string& given);
    void showStep();
    void showTraces();
    void paintStepImage(QPainter& painter, const QRectF& box) const;
    void showButtons();

    Context m_context;
    std::shared_ptr<const Lesson> m_lesson;
    int m_index;
    Given m_given;
    std::shared_ptr<const StepContent> m_content;
    Worker m_worker;
    Worker m_slideWorker;

    StillTable* m_table;
    LessonCard* m_card;
    TraceView* m_traces;
    QWidget* m_image;
    QWidget* m_panel;
    QWidget* m_textPanel = nullptr;
    QLabel* m_place;
    QProgressBar* m_progress;
    QPushButton* m_back = nullptr;
    QPushButton* m_play = nullptr;
    QPushButton* m_practise = nullptr;
    QPushButton* m_next = nullptr;
};

} // namespace glasstable::ui
