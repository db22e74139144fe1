#include "ui/study/debug/audit_page.h"

#include "ai/teaching/trees/tree_suite.h"
#include "ai/tree_game/tree_entry.h"
#include "core/base/seeds.h"
#include "core/match/program_spec.h"
#include "ui/study/debug/finding_view.h"
#include "ui/theme/theme.h"
#include "ui/theme/translated.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/player_editor.h"

#include <QComboBox>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QProgressBar>
#include <QScrollArea>
#include <QStackedWidget>

#include <nlohmann/json.hpp>

#include <mutex>

namespace glasstable::ui {
namespace {

constexpr const char* tracingExample = "from traces import traced\n\n@traced\n"
                                       "def search(state, depth, alpha, beta):";

AuditPlan planOfAudit(Setup setup, const AgentSpec& agent, std::vector<Case> cases)
{
    // The audit's games must not reveal the deal of a game that is still being played.
    setup.seed = freshSeed();
    setup.rules = setup.rules.withoutSecrets();
    setup.position = nullptr;
    return {.setup = std::move(setup), .agent = agent, .cases = std::move(cases)};
}

Text describeChecks(bool usesTrees)
{
    if (usesTrees)
        return Text("Each test tree exposes one classic mistake. Your agent is judged by its move, "
                    "by the root's value and by its own trace. Its move order does not matter.");
    return Text("The audit plays games, and checks each of your agent's traces against the rules "
                "and against the agent's own algorithm. Your evaluation and your move order are up "
                "to you. Each fault is then shown in the smallest position that still has it.");
}

} // namespace

/// Written by the worker's thread, and read by the GUI thread.
struct AuditPage::Progress {
    std::mutex guard;
    AuditProgress latest;
};

AuditPage::AuditPage(const Library& library, const Setup& setup, const AgentSpec& agent,
                     std::vector<Case> cases)
    : AuditPage(library, planOfAudit(setup, agent, std::move(cases)), &setup.game() == &treeGame(),
                std::nullopt)
{
}

AuditPage::AuditPage(const Library& library, AuditPlan plan, bool usesTrees,
                     std::optional<Outcome> outcome)
    : m_library(library), m_plan(std::move(plan)), m_usesTrees(usesTrees),
      m_outcome(std::move(outcome)),
      m_bar(withName(new QProgressBar, "auditProgress", translated("Progress"))),
      m_status(withName(makeParagraph({}, "heading"), "auditStatus")),
      m_findings(withName(new QListWidget, "findings", translated("Findings"))),
      m_recognised(withName(makeParagraph({}, "story"), "recognised")),
      m_remarks(withName(makeParagraph({}, "muted"), "remarks")), m_body(new QStackedWidget),
      m_heading(withName(makeParagraph({}, "title"), "auditHeading")),
      m_message(withName(makeParagraph({}, "lead"), "auditMessage")),
      m_code(makeTextBox("auditCode", translated("Code")))
{
    setRole(m_body, "panel");
    m_body->addWidget(makeMessage());
    setLayout(makeRow({{makeControls(), 1}, {m_body, 3}}, 0));
    setFocusProxy(m_start);

    connect(&m_worker, &Worker::progressed, this, &AuditPage::showProgress);
    connect(&m_worker, &Worker::failed, this, [this](const Text& cause) {
        refresh(Text("The audit could not run."));
        m_heading->setText(m_status->text());
        m_message->setText(translated(cause));
    });
    connect(m_findings, &QListWidget::currentRowChanged, this, &AuditPage::showFinding);
    if (m_outcome || !isApproved())
        refresh();
    else
        start();
}

void AuditPage::returnTo(StudyPage* page)
{
    m_previous = page;
    page->setParent(this);
    page->hide();
}

StudyPage* AuditPage::remade() const
{
    return new AuditPage(m_library, m_plan, m_usesTrees, m_outcome);
}

QWidget* AuditPage::makeControls()
{
    const auto goBack = [this] {
        if (m_previous)
            Q_EMIT pageRequested(std::exchange(m_previous, nullptr));
        else
            Q_EMIT backRequested();
    };
    QPushButton* back = makeButton(translated("Back"), "back", this, goBack, "small");

    const GameEntry& entry = *m_plan.setup.entry;
    auto* agent = withName(new PlayerEditor(entry, PlayerEditor::Offer::Agents, m_plan.setup.rules),
                           "auditedAgent");
    agent->setPlayer(m_plan.agent);
    connect(agent, &PlayerEditor::edited, this, [this, agent] {
        m_plan.agent = agent->player().value();
        startAfresh();
    });

    auto* positions = withName(new QComboBox, "auditPositions", translated("Where to look"));
    if (entry.game != &treeGame())
        positions->addItem(translated(Text("In games of %1").arg(entry.info().title)), false);
    positions->addItem(translated("In the test trees"), true);
    positions->setCurrentIndex(positions->findData(m_usesTrees));
    positions->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    connect(positions, &QComboBox::currentIndexChanged, this, [this, positions] {
        m_usesTrees = positions->currentData().toBool();
        startAfresh();
    });

    m_start = makeButton({}, "runAudit", this, &AuditPage::startOrStop, "primary");
    m_start->setAutoDefault(true);
    m_start->setToolTip(translated("Runs your latest code on the same positions"));
    m_bar->setTextVisible(false);
    m_findings->setWordWrap(true);
    m_findings->setTextElideMode(Qt::ElideNone);
    m_findings->setSpacing(grid / 4);
    m_findings->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_findings->setSizeAdjustPolicy(QAbstractScrollArea::AdjustToContents);
    m_findings->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Maximum);

    QWidget* notes = makeWidget(makeColumn({m_recognised, m_remarks, nullptr}));
    QScrollArea* scroller = makeScroller(notes);
    scroller->setMinimumHeight(10 * grid);
    QWidget* controls =
        makeWidget(makeColumn({makeRow({makeLabel(translated(title()), "title"), nullptr, back}),
                               agent,
                               positions,
                               m_start,
                               m_bar,
                               m_status,
                               m_findings,
                               {scroller, 1}},
                              grid, {2 * grid, grid, 2 * grid, 2 * grid}));
    controls->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    return controls;
}

QWidget* AuditPage::makeMessage()
{
    for (QLabel* label : {m_heading, m_message}) {
        label->setAlignment(Qt::AlignCenter);
        label->setMinimumWidth(20 * grid);
    }
    m_code->setFixedHeight(scaled(96));
    QWidget* words =
        makeWidget(makeColumn({nullptr, m_heading, m_message, m_code, nullptr}, 2 * grid));
    return makeWidget(makeRow({{new QWidget, 1}, {words, 4}, {new QWidget, 1}}));
}

bool AuditPage::isApproved() const
{
    return !m_plan.agent.program || m_plan.agent.program->isApproved;
}

void AuditPage::startOrStop()
{
    if (m_worker.isBusy()) {
        m_worker.cancel();
        refresh(Text("The audit was stopped."));
        return;
    }
    // The page has shown the command, and asked whether to run it.
    if (!isApproved())
        m_plan.agent = m_plan.agent.approved(m_plan.agent.program->timeLimitMs);
    start();
}

void AuditPage::startAfresh()
{
    m_worker.cancel();
    m_outcome.reset();
    m_failedCases.clear();
    if (isApproved())
        start();
    else
        refresh();
}

void AuditPage::start()
{
    if (m_outcome && !m_usesTrees) {
        m_failedCases.clear();
        for (const AuditFinding& finding : m_outcome->report.findings) {
            if (finding.testCase)
                m_failedCases.push_back(
                    readCases(finding.testCase->dump(), {}, m_library.catalog).front());
        }
    }
    m_outcome.reset();
    m_progress = std::make_shared<Progress>();
    AuditPlan plan = m_plan;
    plan.cases.insert(plan.cases.begin(), m_failedCases.begin(), m_failedCases.end());
    plan.onProgress = [shared = m_progress](const AuditProgress& now) {
        const std::scoped_lock lock(shared->guard);
        shared->latest = now;
    };
    m_worker.start(
        [plan, usesTrees = m_usesTrees](const Job& job) {
            if (!usesTrees) {
                const AuditReport report = runAudit(plan, job);
                return Outcome{report, report.summary()};
            }
            if (!plan.agent.program && plan.setup.entry->game != &treeGame())
                throw InputError(Text("This built-in agent plays only its own game. Choose your "
                                      "program to run the test trees."));
            const TreeSuiteReport suite = runTreeSuite(plan.agent, job, plan.onProgress);
            return Outcome{suite.audit, suite.summary()};
        },
        [this](const Outcome& outcome) {
            m_outcome = outcome;
            refresh();
            announce(m_status);
        });
    refresh();
    showProgress();
}

void AuditPage::showProgress()
{
    const std::scoped_lock lock(m_progress->guard);
    const auto [stage, done, total] = m_progress->latest;
    m_bar->setRange(0, std::max(total, 1));
    m_bar->setValue(done);
    Text status = stage == AuditProgress::Stage::Checking
                      ? Text("Checking: %1 of %2")
                      : Text("Shrinking the findings: %1 of %2");
    if (total == 0)
        status = Text("Starting the agent…");
    m_status->setText(translated(status.arg(done).arg(total)));
}

void AuditPage::refresh(const Text& status)
{
    const AuditReport none;
    const AuditReport& report = m_outcome ? m_outcome->report : none;
    m_start->setText(m_worker.isBusy() ? translated("Stop")
                     : isApproved()    ? translated("Audit again")
                                       : translated("Run it"));
    m_bar->setVisible(m_worker.isBusy());
    m_status->setText(translated(m_outcome ? m_outcome->summary : status));
    showIfAny(*m_recognised, report.recognised.empty()
                                 ? Text()
                                 : Text("Recognised: %1.").arg(Text::list(report.recognised)));
    QStringList remarks;
    for (const Text& remark : report.remarks)
        remarks << translated(remark);
    m_remarks->setText(remarks.join("\n\n"));

    m_findings->clear();
    for (const AuditFinding& finding : report.findings) {
        const Text count = Text("Decisions with this fault: %1").arg(finding.count);
        m_findings->addItem(translated(Text::lines({finding.title, count})));
    }
    m_findings->setVisible(!report.isOk());
    m_findings->updateGeometry();
    showMessage();
    if (report.isOk())
        showFinding(-1);
    else
        m_findings->setCurrentRow(0);
}

void AuditPage::showMessage()
{
    Text heading = Text("Checking %1").arg(m_plan.agent.title());
    Text message = describeChecks(m_usesTrees);
    std::string code;
    if (!isApproved()) {
        heading = Text("Run this program?");
        message =
            Text("This game file wants to run the command below. The command is not sandboxed, so "
                 "it can do anything on this computer that you can. Run it only if you trust it.");
        code = translated(whatWouldRun(m_plan.agent.program.value(), m_plan.agent.parameters))
                   .toStdString();
    } else if (m_outcome && m_outcome->report.tracedDecisions == 0 && !m_usesTrees) {
        heading = Text("There is no trace to check");
        message = Text("The audit reads the record of a tree search, of Monte Carlo tree search or "
                       "of a genetic algorithm. To record a recursive search in Python, add two "
                       "lines to it, and press Audit again.");
        code = tracingExample;
    } else if (m_outcome) {
        heading = Text("No fault was found");
    } else if (!m_worker.isBusy()) {
        heading = Text("The audit was stopped.");
    }
    m_heading->setText(translated(heading));
    m_message->setText(translated(message));
    m_code->setPlainText(QString::fromStdString(code));
    m_code->setVisible(!code.empty());
}

void AuditPage::showFinding(int index)
{
    delete m_body->widget(1);
    if (!m_outcome || index < 0)
        return;
    auto* view = new FindingView(m_library, m_plan.setup, m_outcome->report.findings[index]);
    connect(view, &FindingView::announced, this, &StudyPage::announced);
    m_body->addWidget(view);
    m_body->setCurrentWidget(view);
}

} // namespace glasstable::ui
