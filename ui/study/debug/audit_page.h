#pragma once

#include "ai/evaluation/audit/audit.h"
#include "ui/study/study_page.h"
#include "ui/widgets/worker.h"

class QComboBox;
class QLabel;
class QListWidget;
class QPlainTextEdit;
class QProgressBar;
class QPushButton;
class QStackedWidget;

namespace glasstable::ui {

/// Audits an agent, and shows each finding at the place where the agent goes wrong.
class AuditPage final : public StudyPage {
    Q_OBJECT

public:
    /// Starts at once, unless the agent is a program that is not yet approved. The audit uses the
    /// setup's game, rules and number of seats, and checks `cases` first. If the game is the typed
    /// tree, it uses the test trees.
    AuditPage(const Library& library, const Setup& setup, const AgentSpec& agent,
              std::vector<Case> cases = {});

    /// Takes ownership of a page that Back will lead to.
    void returnTo(StudyPage* page);

    Text title() const override { return Text("Audit"); }
    StudyPage* remade() const override;
    bool stepsItself() const override { return true; }

Q_SIGNALS:
    /// Asks for a short arena run of an agent that is approved to run.
    void arenaRequested(const glasstable::GameEntry& entry, const glasstable::AgentSpec& agent);

private:
    struct Outcome {
        AuditReport report;
        Text summary;
        /// The titles of the earlier findings that this audit did not find.
        std::vector<Text> gone = {};
    };
    struct Progress;

    static Outcome outcomeOf(const AuditPlan& plan, bool usesTrees, const Job& job);

    AuditPage(const Library& library, AuditPlan plan, bool usesTrees,
              std::optional<Outcome> outcome);

    QWidget* makeControls();
    QWidget* makeMessage();
    bool isApproved() const;
    void startOrStop();
    /// Starts again after the agent or the kind of positions has changed.
    void startAfresh();
    void start();
    void take(Outcome outcome);
    void showProgress();
    /// Shows the outcome or, while there is none, `status`.
    void refresh(const Text& status = {});
    void showMessage();
    void showFinding(int index);

    const Library& m_library;
    AuditPlan m_plan;
    bool m_usesTrees;
    std::optional<Outcome> m_outcome;
    /// The findings that no whole audit has cleared. The next audit checks their positions first.
    std::vector<AuditFinding> m_unresolved;
    /// Stops the audit without discarding its result, as cancelling the worker would.
    std::stop_source m_stop;
    std::shared_ptr<Progress> m_progress;
    StudyPage* m_previous = nullptr;

    QComboBox* m_positions = nullptr;
    QPushButton* m_start = nullptr;
    QProgressBar* m_bar;
    QLabel* m_status;
    QLabel* m_gone;
    QListWidget* m_findings;
    QLabel* m_recognised;
    QLabel* m_remarks;
    QStackedWidget* m_body;
    QLabel* m_heading;
    QLabel* m_message;
    QPlainTextEdit* m_code;
    QPushButton* m_tryTrees = nullptr;
    QPushButton* m_tryArena = nullptr;
    Worker m_worker;
};

} // namespace glasstable::ui
