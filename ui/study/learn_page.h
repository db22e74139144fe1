#pragma once

#include "ui/study/study_page.h"

namespace glasstable::ui {

/// The way to the lessons, the exercises and the sandbox.
class LearnPage final : public StudyPage {
    Q_OBJECT

public:
    explicit LearnPage(Context context);

    Text title() const override { return Text("Learn"); }
    StudyPage* remade() const override { return new LearnPage(m_context); }

Q_SIGNALS:
    void fileRequested();

private:
    QWidget* makeSandboxTile();

    Context m_context;
};

} // namespace glasstable::ui
