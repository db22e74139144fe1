#pragma once

#include "ai/study/exercises/problem_set.h"
#include "ui/study/study_page.h"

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
    /// A fresh exercise of that kind.
    static ExercisePage* practice(Context context, const ExerciseKind& kind);
    /// A problem set or an answer file. Throws InputError.
    static ExercisePage* assigned(Context context, const std::string& text,
                                  const std::string& fileName);

    Text title() const override { return exercise().title; }
    StudyPage* remade() const override { return new ExercisePage(m_context, m_set, m_index); }
    const Exercise& exercise() const { return m_set.exercises[m_index]; }
    void saveAnswersTo(const QString& path);

private:
    ExercisePage(Context context, ProblemSet set, int index);

    bool isPractice() const { return m_set.code.empty(); }
    QLayout* makePracticeButtons();
    QLayout* makeAssignedButtons();
    void showExercise(int index);
    void check();
    void keepAnswers();

    Context m_context;
    ProblemSet m_set;
    int m_index;
    QLabel* m_place;
    QLabel* m_title;
    QLayout* m_statement;
    QLabel* m_score;
    QLabel* m_verdict;
    QPushButton* m_previous = nullptr;
    QPushButton* m_next = nullptr;
    AnswerSheet* m_sheet;
};

} // namespace glasstable::ui
