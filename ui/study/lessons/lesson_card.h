#pragma once

#include "ui/study/lessons/step_content.h"

#include <QWidget>

class QVBoxLayout;

namespace glasstable::ui {

/// Shows a lesson step's text and question, and then whether the answer was correct.
class LessonCard : public QWidget {
    Q_OBJECT

public:
    LessonCard();

    /// Shows a message in place of a step that is still being computed, or has failed.
    void showNotice(const Text& notice);
    /// `given` is the learner's answer, once there is one; empty if they asked to be shown.
    void showStep(const StepContent& content, const std::optional<std::string>& given);

Q_SIGNALS:
    /// In the form that `StagedStep::accepts` takes.
    void answered(const std::string& answer);

private:
    using Option = StepContent::Option;

    void addParagraph(const QString& text, const char* name, const char* role);
    void addPassage(const StepContent& content, const Passage& passage, const char* name,
                    const char* role);
    QWidget* makeAnswerField(const StepContent& content);
    QWidget* makeCheckBoxes(const std::vector<Option>& options);
    QWidget* makeButtons(const std::vector<Option>& options);
    QWidget* makeList(const std::vector<Option>& options);
    QWidget* makeNumberField(const StagedStep& staged);

    QVBoxLayout* m_column;
};

} // namespace glasstable::ui
