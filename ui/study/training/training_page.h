#pragma once

#include "ai/learning/training.h"
#include "ui/study/study_page.h"

class QComboBox;
class QLabel;
class QPushButton;
class QStackedWidget;

namespace glasstable::ui {

class TraceView;
class TrainingRuns;

/// Trains a policy by Q-learning, in a game or a grid world, and shows the run in its inspector.
class TrainingPage final : public StudyPage {
    Q_OBJECT

public:
    /// The runs belong to `window`, so they are still there when the page is next opened.
    TrainingPage(QWidget& window, const Catalog& catalog);

    Text title() const override { return Text("Q-learning"); }
    StudyPage* remade() const override;
    void setPresenting(bool presenting) override;

protected:
    void changeEvent(QEvent* event) override;

private:
    void trainOrStop();
    void askToSave();
    void refresh();
    void listRuns();
    void showTrace(const LearningTracePtr& trace);

    QWidget& m_window;
    TrainingRuns& m_runs;
    QPushButton* m_train;
    QLabel* m_fault;
    QWidget* m_controls = nullptr;
    QComboBox* m_list;
    QPushButton* m_save;
    QPushButton* m_play;
    QWidget* m_runRow = nullptr;
    QLabel* m_introduction;
    TraceView* m_traces;
    QStackedWidget* m_stack;
    /// The trace on the screen, and the run that it belongs to.
    LearningTracePtr m_trace;
    int m_tracedRun = -1;
    bool m_wasTraining = false;
    bool m_isPresenting = false;
};

} // namespace glasstable::ui
