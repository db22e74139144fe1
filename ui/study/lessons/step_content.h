#pragma once

#include "ai/teaching/lessons/staged_step.h"
#include "ui/tables/library.h"

#include <QImage>
#include <QTextDocument>

namespace glasstable::ui {

/// A lesson's step, ready to be shown on the page or on a slide, in the current language.
struct StepContent {
    /// An answer, and the label that the learner sees for it.
    using Option = std::pair<std::string, QString>;

    std::shared_ptr<const Lesson> lesson;
    int index = 0;
    StagedStep staged;
    /// Null if the step has no image, or if `imageFault` says why it could not be read.
    QImage image = {};
    Text imageFault = {};

    /// Runs the step's scenes and reads its image, on any thread. Throws InputError.
    static StepContent prepare(const std::shared_ptr<const Lesson>& lesson, int index,
                               const Job& job);

    const LessonStep& step() const { return lesson->steps[index]; }
    const Scene& scene() const { return lesson->sceneOf(step()); }

    QString plainText(const Passage& passage) const;
    /// Reads the passage as Markdown, if the lesson uses it.
    std::unique_ptr<QTextDocument> document(const Passage& passage) const;
    /// The question to ask if the author wrote none.
    QString defaultQuestion() const;
    /// The choices or the moves that the question offers.
    std::vector<Option> options() const;
    Text rightAnswer() const;
    /// The scene must have a game.
    TableScene tableScene(bool isAsking) const;
};

} // namespace glasstable::ui
