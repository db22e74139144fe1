#include "ui/study/debug/debug_drawer.h"

#include "core/match/case_file.h"
#include "ui/study/coach/coach_page.h"
#include "ui/study/debug/audit_page.h"
#include "ui/study/debug/breakpoint_panel.h"
#include "ui/study/debug/chance_chart.h"
#include "ui/study/debug/compare_page.h"
#include "ui/study/debug/keep_test_dialog.h"
#include "ui/study/debug/position_page.h"
#include "ui/study/debug/program_panel.h"
#include "ui/study/debug/review_panel.h"
#include "ui/theme/theme.h"
#include "ui/theme/translated.h"
#include "ui/widgets/controls.h"

#include <QActionGroup>
#include <QClipboard>
#include <QGuiApplication>
#include <QMenu>
#include <QStackedWidget>

#include <nlohmann/json.hpp>

namespace glasstable::ui {

using Aid = Disclosure::Aid;

DebugDrawer::DebugDrawer(const Library& library, MatchController& match, const Viewpoint& viewpoint,
                         Disclosure& disclosure, Explainer& explainer, QAction* toggleLog)
    : m_library(library), m_match(match), m_viewpoint(viewpoint), m_disclosure(disclosure),
      m_explainer(explainer), m_toggles(new QActionGroup(this)), m_panels(new QStackedWidget),
      m_review(new ReviewPanel(match, viewpoint)), m_program(new ProgramPanel(match, explainer)),
      m_toggleReview(
          addPanel(m_review, Aid::Advice,
                   makeAction(this, "toggleReview", translated("Review"), "review", {Qt::Key_F7})))
{
    setRole(this, "panel");
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setLayout(makeColumn({m_panels}, grid, {grid, grid * 3 / 4, grid, grid * 3 / 4}));
    hide();
    m_toggles->setExclusionPolicy(QActionGroup::ExclusionPolicy::ExclusiveOptional);
    m_toggles->addAction(toggleLog);
    m_toggleReview->setVisible(match.setup().entry->analysis.appraise != nullptr);
    m_toggleReview->setToolTip(
        translated("Compare each move with the expert's choice (F7). If you do this before the "
                   "game is over, it counts as a practice game."));

    auto* breakpoints = new BreakpointPanel(match, disclosure);
    QAction* toggleBreakpoints =
        addPanel(breakpoints, Aid::StudyTool,
                 makeAction(this, "toggleBreakpoints", translated("Breakpoints"), {},
                            {Qt::CTRL | Qt::Key_B}));
    m_menuActions = {
        addPanel(m_program, Aid::StudyTool,
                 makeAction(this, "toggleProgram", translated("Program"), {}, {Qt::Key_F8})),
        toggleBreakpoints};
    const auto add = [this](const char* name, const QString& text, const QList<QKeySequence>& keys,
                            auto command) {
        m_menuActions << makeAction(this, name, text, {}, keys);
        connect(m_menuActions.back(), &QAction::triggered, this, command);
    };
    add("audit", translated("Audit…"), {Qt::CTRL | Qt::Key_U}, &DebugDrawer::audit);
    add("compare", translated("Compare…"), {Qt::CTRL | Qt::Key_D},
        [this] { compare(choiceInView()); });
    add("keepAsTest", translated("Keep as test…"), {}, [this] { keepAsTest(choiceInView()); });
    add("editThisPosition", translated("Edit this position"), {}, &DebugDrawer::editPosition);
    add("copyPosition", translated("Copy the position"), {Qt::CTRL | Qt::SHIFT | Qt::Key_C},
        &DebugDrawer::copyPosition);

    connect(breakpoints, &BreakpointPanel::hit, this,
            [toggleBreakpoints] { toggleBreakpoints->setChecked(true); });
    connect(m_review, &ReviewPanel::compareRequested, this, &DebugDrawer::compare);
    connect(m_review, &ReviewPanel::testRequested, this, &DebugDrawer::keepAsTest);
    connect(m_program, &ProgramPanel::auditRequested, this, &DebugDrawer::audit);
    connect(m_program, &ProgramPanel::announced, this, &DebugDrawer::announced);
    connect(m_program, &ProgramPanel::panelsNeeded, this, &DebugDrawer::panelsNeeded);
}

QAction* DebugDrawer::addPanel(QWidget* panel, Aid aid, QAction* toggle)
{
    m_panels->addWidget(panel);
    toggle->setCheckable(true);
    m_toggles->addAction(toggle);
    connect(toggle, &QAction::toggled, this, [this, panel, aid, toggle](bool isOpen) {
        if (isOpen && aid == Aid::Advice && m_disclosure.adviceNeedsConsent()) {
            toggle->setChecked(false);
            m_disclosure.askForConsent(this, [toggle] { toggle->setChecked(true); });
            return;
        }
        if (isOpen && !m_disclosure.request(aid)) {
            toggle->setChecked(false);
            return;
        }
        if (isOpen && panel == m_review && m_viewpoint.mode() == Mode::Play) {
            toggle->setChecked(false);
            openCoach();
            return;
        }
        if (isOpen)
            m_panels->setCurrentWidget(panel);
        if (m_panels->currentWidget() == panel)
            setVisible(isOpen);
    });
    connect(&m_explainer, &Explainer::followed, toggle, [this, aid, toggle] {
        if (!m_disclosure.allows(aid) || (aid == Aid::Advice && m_viewpoint.mode() == Mode::Play))
            toggle->setChecked(false);
    });
    return toggle;
}

QWidget* DebugDrawer::chart() const
{
    return m_review->chart();
}

QWidget* DebugDrawer::makeButtons()
{
    auto* buttons = new QWidget;
    // The drawer's shortcuts must also work while it is closed.
    buttons->addActions(actions());
    auto* menu = new QMenu(buttons);
    menu->addActions(m_menuActions);
    menu->insertSeparator(m_menuActions[2]);
    QToolButton* debug = makeToolButton(makeAction(buttons, "debug", translated("Debug"), "debug"),
                                        Qt::ToolButtonTextBesideIcon);
    debug->setMenu(menu);
    debug->setPopupMode(QToolButton::InstantPopup);
    buttons->setLayout(
        makeRow({makeToolButton(m_toggleReview, Qt::ToolButtonTextBesideIcon), debug}, 2));
    return buttons;
}

QSize DebugDrawer::sizeHint() const
{
    return {0, std::min(scaled(204), 280)};
}

void DebugDrawer::showReview(std::optional<Seat> seat)
{
    if (seat)
        m_review->chooseSeat(*seat);
    m_toggleReview->setChecked(true);
}

void DebugDrawer::openCoach()
{
    // During a game, another person's mistakes would reveal that person's cards.
    std::vector<Seat> seats = m_match.setup().humans();
    if (m_viewpoint.isInProgress())
        std::erase_if(seats, [this](Seat seat) { return seat != m_viewpoint.ownSeat(); });
    if (seats.empty())
        Q_EMIT announced(Text("Show your cards first, and then open Review."));
    else
        Q_EMIT pageRequested(new CoachPage(m_library, m_match.timeline(), seats));
}

void DebugDrawer::refresh()
{
    m_review->refresh();
    m_program->refresh();
}

std::optional<NodeId> DebugDrawer::choiceInView() const
{
    const Question& question = m_explainer.question();
    return question.kind == Question::Kind::Move && question.agent && !m_match.trouble()
               ? std::optional(question.result)
               : std::nullopt;
}

/// Returns the position before the move, or nothing if the user may not study it now.
std::optional<NodeId> DebugDrawer::openChoice(std::optional<NodeId> result)
{
    const Timeline& timeline = m_match.timeline();
    const NodeId position = result ? timeline[*result].parent.value() : timeline.current();
    const auto mover = timeline[position].state->actor();
    if (!mover)
        Q_EMIT announced(
            Text("The game is over at this position. Go back to an earlier move first."));
    return mover && m_disclosure.request(Aid::StudyTool) ? std::optional(position) : std::nullopt;
}

void DebugDrawer::compare(std::optional<NodeId> result)
{
    const auto position = openChoice(result);
    if (!position)
        return;
    const Timeline& timeline = m_match.timeline();
    ComparePage::Question question = ComparePage::questionAt(timeline, *position, result);
    question.agents.front() = m_match.configured(question.agents.front());
    Q_EMIT pageRequested(new ComparePage(m_library, question));
}

void DebugDrawer::audit()
{
    if (!m_disclosure.request(Aid::StudyTool))
        return;
    const Timeline& timeline = m_match.timeline();
    const Setup& setup = timeline.setup();
    const std::optional<NodeId> choice = choiceInView();
    const Player mover = choice ? timeline[*choice].chooser.agent : std::nullopt;
    const auto isProgram = [](const Player& player) { return player && player->program; };
    const auto seated = std::ranges::find_if(setup.seats, isProgram);
    Player agent = isProgram(mover) || seated == setup.seats.end() ? mover : *seated;
    if (const auto* trouble = m_match.trouble())
        agent = setup.seats[trouble->seat];

    // The decision that the user is looking at is checked first.
    std::vector<Case> cases;
    if (mover && mover == agent) {
        const TimelineNode& made = timeline[*choice];
        const Json position = caseOf(timeline.observation(made.parent.value(), made.mover));
        cases = readCases(position.dump(), {}, m_library.catalog);
    }
    Q_EMIT pageRequested(
        new AuditPage(m_library, setup,
                      m_match.configured(agent.value_or(setup.entry->defaultOpponent())), cases));
}

void DebugDrawer::keepAsTest(std::optional<NodeId> result)
{
    const auto position = openChoice(result);
    if (!position)
        return;
    auto* dialog = new KeepTestDialog(m_library.catalog, m_match.timeline(), *position, window());
    connect(dialog, &KeepTestDialog::announced, this, &DebugDrawer::announced);
    dialog->open();
}

void DebugDrawer::editPosition()
{
    if (m_disclosure.request(Aid::StudyTool))
        Q_EMIT pageRequested(new PositionPage(m_library, m_match.timeline()));
}

void DebugDrawer::copyPosition()
{
    if (!m_disclosure.request(Aid::Copy))
        return;
    QGuiApplication::clipboard()->setText(
        QString::fromStdString(caseOf(m_match.timeline(), m_viewpoint.observers()).dump()));
    Q_EMIT announced(Text("The position was copied to the clipboard as JSON."));
}

} // namespace glasstable::ui
