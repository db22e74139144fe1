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
#include <ranges>

namespace glasstable::ui {
namespace {

constexpr const char* tracingExample = "from traces import traced\n\n@traced\n"
                                       "def search(state, depth, alpha, beta):";
constexpr const char* treeEvaluationExample = "if \"tree\" in state.view:\n"
                                              "    return float(state.view[\"values\"][seat])";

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
      m_gone(withName(makeParagraph({}, "right"), "goneFindings")),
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
    if (m_outcome)
        m_unresolved = m_outcome->report.findings;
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

    m_positions = withName(new QComboBox, "auditPositions", translated("Where to look"));
    if (entry.game != &treeGame())
        m_positions->addItem(translated(Text("In games of %1").arg(entry.info().title)), false);
    m_positions->addItem(translated("In the test trees"), true);
    m_positions->setCurrentIndex(m_positions->findData(m_usesTrees));
    m_positions->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    connect(m_positions, &QComboBox::currentIndexChanged, this, [this] {
        m_usesTrees = m_positions->currentData().toBool();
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
    m_findings->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);

    QWidget* notes = makeWidget(makeColumn({m_recognised, m_remarks, nullptr}));
    QScrollArea* scroller = makeScroller(notes);
    scroller->setMinimumHeight(10 * grid);
    QWidget* controls =
        makeWidget(makeColumn({makeRow({makeLabel(translated(title()), "title"), nullptr, back}),
                               agent,
                               m_positions,
                               m_start,
                               m_bar,
                               m_status,
                               m_gone,
                               {m_findings, 2},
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
    m_code->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_tryTrees = makeButton(translated("Run the test trees"), "tryTestTrees", this,
                            [this] { m_positions->setCurrentIndex(m_positions->findData(true)); });
    m_tryArena = makeButton(translated("Run in the arena"), "tryArena", this,
                            [this] { Q_EMIT arenaRequested(*m_plan.setup.entry, m_plan.agent); });
    QHBoxLayout* next = makeRow({nullptr, m_tryTrees, m_tryArena, nullptr});
    QWidget* words =
        makeWidget(makeColumn({nullptr, m_heading, m_message, m_code, next, nullptr}, 2 * grid));
    return makeWidget(makeRow({{new QWidget, 1}, {words, 4}, {new QWidget, 1}}));
}

bool AuditPage::isApproved() const
{
    return !m_plan.agent.program || m_plan.agent.program->isApproved;
}

void AuditPage::startOrStop()
{
    if (m_worker.isBusy()) {
        m_stop.request_stop();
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
    m_unresolved.clear();
    if (isApproved())
        start();
    else
        refresh();
}

AuditPage::Outcome AuditPage::outcomeOf(const AuditPlan& plan, bool usesTrees, const Job& job)
{
    if (usesTrees && !plan.agent.program && plan.setup.entry->game != &treeGame())
        throw InputError(Text("This built-in agent plays only its own game. Choose your "
                              "program to run the test trees."));
    try {
        if (usesTrees) {
            const TreeSuiteReport suite = runTreeSuite(plan.agent, job, plan.onProgress);
            return {suite.audit, suite.summary()};
        }
        const AuditReport report = runAudit(plan, job);
        return {report, report.summary()};
    } catch (const AuditStopped& stopped) {
        return {stopped.report(), stopped.report().summary()};
    }
}

void AuditPage::start()
{
    m_outcome.reset();
    m_progress = std::make_shared<Progress>();
    m_stop = {};
    AuditPlan plan = m_plan;
    for (const AuditFinding& finding : m_unresolved | std::views::reverse) {
        if (finding.testCase && !m_usesTrees)
            plan.cases.insert(plan.cases.begin(),
                              readCases(finding.testCase->dump(), {}, m_library.catalog).front());
    }
    plan.onProgress = [shared = m_progress](const AuditProgress& now) {
        const std::scoped_lock lock(shared->guard);
        shared->latest = now;
    };
    m_worker.start(
        [plan, usesTrees = m_usesTrees, source = m_stop](const Job& job) {
            std::stop_source stop = source;
            const std::stop_callback onCancel(job.stop, [&stop] { stop.request_stop(); });
            Job stoppable = job;
            stoppable.stop = stop.get_token();
            return outcomeOf(plan, usesTrees, stoppable);
        },
        [this](const Outcome& outcome) { take(outcome); });
    refresh();
    showProgress();
}

void AuditPage::take(Outcome outcome)
{
    const AuditReport& report = outcome.report;
    std::vector<AuditFinding> unresolved = report.findings;
    for (const AuditFinding& earlier : m_unresolved) {
        if (std::ranges::count(report.findings, earlier.fault, &AuditFinding::fault) > 0)
            continue;
        // An audit that was stopped, or had no trace to read, cannot clear a fault in a trace.
        if (report.isPartial || (earlier.trace && report.tracedDecisions == 0))
            unresolved.push_back(earlier);
        else
            outcome.gone.push_back(earlier.title);
    }
    m_unresolved = std::move(unresolved);
    m_outcome = std::move(outcome);
    refresh();
    announce(m_status);
}

void AuditPage::showProgress()
{
    const std::scoped_lock lock(m_progress->guard);
    const AuditProgress& now = m_progress->latest;
    m_bar->setRange(0, std::max(now.total, 1));
    m_bar->setValue(now.done);
    m_status->setText(translated(now.total == 0 ? Text("Starting the agent…") : now.inWords()));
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
    showIfAny(*m_gone, !m_outcome || m_outcome->gone.empty()
                           ? Text()
                           : Text::lines({Text("No longer found:"), Text::lines(m_outcome->gone)}));
    QStringList remarks;
    if (!report.isOk())
        remarks << translated(report.advice());
    for (const Text& remark : report.remarks)
        remarks << translated(remark);
    m_remarks->setText(remarks.join("\n\n"));

    m_findings->clear();
    for (const AuditFinding& finding : report.findings) {
        const Text count = Text("Decisions with this fault: %1").arg(finding.count);
        m_findings->addItem(translated(Text::lines({finding.title, count})));
    }
    m_findings->setVisible(!report.isOk());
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
    bool isClean = false;
    const bool mayEnterArena = !m_plan.agent.program || !savedNameOf(m_plan.agent).empty();
    if (!isApproved()) {
        heading = Text("Run this program?");
        message =
            Text("This game file wants to run the command below. The command is not sandboxed, so "
                 "it can do anything on this computer that you can. Run it only if you trust it.");
        code = translated(whatWouldRun(m_plan.agent.program.value(), m_plan.agent.parameters))
                   .toStdString();
    } else if (m_outcome && m_outcome->report.isPartial) {
        heading = Text("The audit was stopped.");
        message = Text("It had found no fault by then. Press Audit again to run it to the end.");
    } else if (m_outcome && m_outcome->report.tracedDecisions == 0 && !m_usesTrees) {
        heading = Text("There is no trace to check");
        message = Text("The audit reads the record of a tree search, of Monte Carlo tree search or "
                       "of a genetic algorithm. To record a recursive search in Python, add two "
                       "lines to it, and press Audit again.");
        code = tracingExample;
    } else if (m_outcome) {
        heading = Text("No fault was found");
        message = Text("The agent followed its algorithm in every decision that was checked. That "
                       "does not say how well it plays: the arena measures that.");
        if (!mayEnterArena)
            message = Text::sentences(
                {message, Text("To run the program there, first add it under Your agents.")});
        isClean = true;
    }
    const bool isSearch = m_outcome && m_outcome->report.searchesTrees;
    const bool offersTrees = isClean && !m_usesTrees && m_plan.agent.program && isSearch;
    if (offersTrees) {
        message =
            Text::lines({message, Text("The test trees have no board. Before you run them, add "
                                       "these lines at the start of your evaluation:")});
        code = treeEvaluationExample;
    }
    m_tryTrees->setVisible(offersTrees);
    m_tryArena->setVisible(isClean && mayEnterArena && m_plan.setup.entry->game != &treeGame());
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
    auto* view =
        new FindingView(m_library, m_plan.setup, m_plan.agent, m_outcome->report.findings[index]);
    connect(view, &FindingView::announced, this, &StudyPage::announced);
    m_body->addWidget(view);
    m_body->setCurrentWidget(view);
}

} // namespace glasstable::ui
