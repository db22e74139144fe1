#pragma once

#include "ui/study/exercises/exercise_figure.h"

#include <QWidget>

class QLineEdit;

namespace glasstable::ui {

/// Shows an exercise's figure, scaled to fit, with a text field over each blank.
class AnswerSheet : public QWidget {
    Q_OBJECT

public:
    AnswerSheet();

    void setExercise(const Exercise& exercise, const Answers& answers);
    /// Leaves the focus, and the cursor of each unchanged field, where they are.
    void setAnswers(const Answers& answers);
    Answers answers() const;
    /// Where the order of Tab leaves the sheet. Every exercise has at least one blank.
    QWidget* lastField() const;
    /// Outlines each field as right, followed through or wrong, and moves the focus to the first
    /// wrong one.
    void showMarks(const Marks& marks);

Q_SIGNALS:
    void edited();
    void checkRequested();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    QLineEdit* makeField(const Blank& blank);
    void takeEdit(QLineEdit* field);
    QTransform toWidget() const;
    void placeFields();

    Exercise m_exercise;
    ExerciseFigure m_figure;
    /// One for each blank.
    QList<QLineEdit*> m_fields;
    /// The field that the focus has just moved to by itself, before any key was pressed there.
    const QObject* m_advancedTo = nullptr;
    /// The marks being displayed. The next edit clears them.
    std::optional<Marks> m_marks;
};

} // namespace glasstable::ui
