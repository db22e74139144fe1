#pragma once

#include "ui/study/exercises/answer_draft.h"
#include "ui/study/study_page.h"
#include "ui/widgets/host.h"

class QLabel;
class QPushButton;

namespace glasstable::ui {

class AnswerSheet;

/// Exercises to fill in. Practice is marked at once. An assigned set is not: its answers are kept
/// as they are typed, and saved to a file to hand in.
class ExercisePage final : public StudyPage {
    Q_OBJECT

public:
    static ExercisePage* practice(Context context, const Exercise& exercise);
    /// Opens a new random exercise of that kind.
    static ExercisePage* practice(Context context, const ExerciseKind& kind,
                                  Difficulty level = Difficulty::Medium);
    /// A problem set or an answer file. Throws InputError.
    static ExercisePage* assigned(Context context, const std::string& text,
                                  const std::string& fileName);

    Text title() const override { return isPractice() ? exercise().title : Text("Problem set"); }
    StudyPage* remade() const override { return new ExercisePage(m_context, m_work, m_index); }
    const Exercise& exercise() const { return m_work.set().exercises[m_index]; }
    void saveAnswersTo(const QString& path);

protected:
    bool event(QEvent* event) override;

private:
    /// The state that is passed to a new page when the language changes.
    struct Work {
        /// Only an assigned set has a draft.
        std::optional<AnswerDraft> draft = {};
        ProblemSet practice = {};
        /// The level of the next practice exercise.
        Difficulty level = Difficulty::Medium;
        /// The problem set's own file, which answers must not replace.
        std::vector<std::filesystem::path> inputs = {};
        /// The answer file that was opened or saved last.
        UserFilePtr file = {};

        const ProblemSet& set() const { return draft ? draft->set() : practice; }
    };

    ExercisePage(Context context, Work work, int index);

    bool isPractice() const { return !m_work.draft; }
    QLayout* makePracticeButtons();
    QLayout* makeAssignedButtons();
    QWidget* makeVersionNotice();
    void showExercise(int index);
    void check();
    void keepAnswers();
    void syncDraft();

    Context m_context;
    Work m_work;
    int m_index;
    QLabel* m_place;
    QLabel* m_title;
    QLayout* m_statement;
    QLabel* m_score;
    QLabel* m_verdict;
    QPushButton* m_previous = nullptr;
    QPushButton* m_next = nullptr;
    /// In the order in which Tab reaches them from the last blank.
    QWidgetList m_buttons;
    AnswerSheet* m_sheet;
};

} // namespace glasstable::ui
