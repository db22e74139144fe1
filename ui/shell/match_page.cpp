#include "ui/shell/match_page.h"

#include "ui/match/inspector_panel.h"
#include "ui/match/log_panel.h"
#include "ui/match/match_tools.h"
#include "ui/match/play_controls.h"
#include "ui/match/result_banner.h"
#include "ui/match/table_presenter.h"
#include "ui/match/table_stage.h"
#include "ui/match/timeline_bar.h"
#include "ui/match/trace_view.h"
#include "ui/study/coach/show_deciding_step.h"
#include "ui/study/coach/why_button.h"
#include "ui/study/debug/debug_drawer.h"
#include "ui/theme/preferences.h"
#include "ui/theme/seat_names.h"
#include "ui/theme/theme.h"
#include "ui/theme/translated.h"
#include "ui/widgets/controls.h"

#include <QApplication>
#include <QHideEvent>
#include <QSplitter>

namespace glasstable::ui {

MatchPage::MatchPage(Timeline timeline, const Library& library, Mode mode, bool isForCards)
    : m_match(std::move(timeline)), m_viewpoint(m_match, isForCards ? Mode::Play : mode),
      m_disclosure(m_match, m_viewpoint, isForCards),
      m_explainer(m_match, m_viewpoint, m_disclosure),
      m_table(new TablePresenter(m_match, m_viewpoint, m_disclosure, m_explainer,
                                 library.uiOf(*m_match.setup().entry))),
      m_panel(new InspectorPanel(m_match, m_disclosure, m_explainer,
                                 library.uiOf(*m_match.setup().entry))),
      m_log(new LogPanel),
      m_toggleLog(makeAction(this, "toggleLog", translated("Log"), "log", {Qt::CTRL | Qt::Key_L})),
      m_drawer(
          new DebugDrawer(library, m_match, m_viewpoint, m_disclosure, m_explainer, m_toggleLog)),
      m_timeline(new TimelineBar(m_match, m_toggleLog, m_drawer->makeButtons(), m_drawer->chart())),
      m_tools(new MatchTools(m_match, m_viewpoint, m_disclosure)),
      m_playControls(
          new PlayControls(*m_timeline, m_toggleLog, m_drawer->findChild<QAction*>("toggleReview")))
{
    layOut();
    connectParts();
    setFocusProxy(m_table);
    // A new game starts by animating the deal.
    m_table->showPosition(m_match.timeline().size() == 1);
    showPanels();
    followViewpoint();
    showRecord();
}

MatchPage::~MatchPage()
{
    // The child widgets refer to this page's members, so they must be deleted first.
    delete m_tools;
    delete m_drawer;
    delete m_panel;
    delete m_table;
    delete m_timeline;
    delete m_log;
}

QWidget* MatchPage::tools() const
{
    return m_tools;
}

void MatchPage::showCampaignNews(const Text& news, const Text& campaignTitle)
{
    m_table->result().setCampaignNews(news, campaignTitle);
}

void MatchPage::followFeaturedBot()
{
    const std::vector<Player>& seats = m_match.setup().seats;
    const std::optional<Seat> featured = featuredSeat(m_match.setup());
    const auto isOtherBot = [&](const Player& player) {
        return player && player != seats[*featured];
    };
    if (featured && std::ranges::any_of(seats, isOtherBot))
        m_panel->follow(*featured);
}

void MatchPage::prepareToPresent()
{
    m_match.setPaused(true);
    m_explainer.dismissHint();
}

void MatchPage::showEvent(QShowEvent* event)
{
    if (!event->spontaneous())
        m_match.setOnScreen(true);
    // Play starts without the panel where large text would leave the table too small to read.
    const bool isCramped = window()->width() < scaled(760);
    if (!std::exchange(m_hasBeenShown, true) && isCramped && m_favoursTable
        && !preferences::details.get())
        m_tools->hidePanels();
}

void MatchPage::hideEvent(QHideEvent* event)
{
    if (event->spontaneous())
        return;
    m_match.setOnScreen(false);
    setFloating(false);
}

bool MatchPage::event(QEvent* event)
{
    if (event->type() == QEvent::Resize || event->type() == QEvent::FontChange)
        fitPanel();
    if (event->type() == QEvent::WindowActivate || event->type() == QEvent::WindowDeactivate)
        m_match.setFocused(event->type() == QEvent::WindowActivate);
    return QWidget::event(event);
}

/// No inspector uses the digit keys, so a digit that is typed there is forwarded to the table.
void MatchPage::keyPressEvent(QKeyEvent* event)
{
    const bool isDigit = event->key() >= Qt::Key_1 && event->key() <= Qt::Key_9;
    event->setAccepted(isDigit && m_panel->isAncestorOf(QApplication::focusWidget()));
    if (!event->isAccepted())
        return;
    m_table->setFocus();
    if (m_table->isAncestorOf(QApplication::focusWidget()))
        QApplication::postEvent(QApplication::focusWidget(), event->clone());
}

void MatchPage::layOut()
{
    QWidget* left = makeWidget(makeColumn({m_table, m_log, m_drawer}, 1));
    m_log->hide();
    m_toggleLog->setCheckable(true);
    m_table->addControls(m_playControls);
    // Their shortcuts must also work while the timeline bar is hidden.
    addActions(m_timeline->actions() + m_drawer->actions());
    m_panelDock->setLayout(makeRow({m_panel}));

    auto* splitter = new QSplitter;
    splitter->addWidget(left);
    splitter->addWidget(m_panelDock);
    splitter->setChildrenCollapsible(false);
    splitter->setHandleWidth(1);
    const int share = std::clamp(preferences::tablePercent.get(), 10, 90);
    splitter->setSizes({share * 1000, (100 - share) * 1000});
    connect(splitter, &QSplitter::splitterMoved, this,
            [splitter](int x) { preferences::tablePercent.set(100 * x / splitter->width()); });

    setLayout(makeColumn({{splitter, 1}, m_timeline}, 0));
}

void MatchPage::connectParts()
{
    connect(&m_match, &MatchController::positionChanged, this, &MatchPage::showPosition);
    connect(&m_match, &MatchController::edited, this, &MatchPage::showRecord);
    connect(&m_match.worker(), &Worker::failed, this, &MatchPage::failed);
    connect(&m_explainer.worker(), &Worker::failed, this, &MatchPage::failed);
    connect(&m_explainer, &Explainer::changed, this, [this] {
        m_table->endPreview();
        m_table->refresh();
        if (m_explainer.showsSecrets())
            m_disclosure.noteSecretShown();
    });
    connect(&m_disclosure, &Disclosure::refused, this, &MatchPage::failed);

    connect(m_tools, &MatchTools::viewpointChanged, this, &MatchPage::showViewpoint);
    connect(&SeatNames::instance(), &SeatNames::changed, this, [this] {
        if (!isVisible())
            return;
        showViewpoint();
        m_panel->traces().reword();
    });
    connect(m_tools, &MatchTools::hintRequested, this, [this] {
        m_table->setFocus();
        if (m_disclosure.adviceNeedsConsent())
            m_disclosure.askForConsent(this, [this] { m_explainer.askForHint(); });
        else
            m_explainer.askForHint();
    });
    connect(m_tools, &MatchTools::panelsToggled, this, &MatchPage::showPanels);
    connect(m_toggleLog, &QAction::toggled, this, [this](bool shown) {
        m_log->setVisible(shown);
        m_log->forgetRows();
        showRecord();
    });
    connect(m_drawer, &DebugDrawer::panelsNeeded, m_tools, &MatchTools::showPanels);
    connect(m_log, &LogPanel::nodeChosen, &m_match, &MatchController::goTo);
    connect(m_panel, &InspectorPanel::editingFinished, m_table, qOverload<>(&QWidget::setFocus));
    connect(m_panel, &InspectorPanel::floatRequested, this, &MatchPage::setFloating);
    connect(&m_panel->traces(), &TraceView::previewRequested, m_table, &TablePresenter::preview);
    connect(&m_panel->traces(), &TraceView::previewEnded, m_table, &TablePresenter::endPreview);

    connect(m_panel->findChild<QAction*>("toggleDetails"), &QAction::toggled, this,
            &MatchPage::fitPanel);
    connect(m_table, &TablePresenter::thinkingRequested, m_tools, &MatchTools::showPanels);
    connect(m_table, &TablePresenter::fitted, this,
            [this](const StageSize& size) { m_playControls->setFolded(size.isNarrow()); });

    const ResultBanner* result = &m_table->result();
    connect(result, &ResultBanner::rematchRequested, this, &MatchPage::rematchRequested);
    connect(result, &ResultBanner::campaignRequested, this, &MatchPage::campaignRequested);
    connect(result, &ResultBanner::thinkingRequested, this, &MatchPage::showFirstBotMove);
    connect(result, &ResultBanner::reviewRequested, this, [this] {
        m_drawer->showReview();
        if (mode() == Mode::Inspect)
            showFirstBotMove();
    });
    auto* why = new WhyButton(m_match, m_viewpoint, m_disclosure, m_explainer, *m_table);
    m_table->addToLastMoveLine(why);
    connect(why, &WhyButton::traceRequested, this, [this](NodeId move) {
        m_tools->showPanels();
        showDecidingStep(m_explainer, m_panel->traces(), move);
    });
    connect(&m_table->stage(), &TableStage::uncoverRequested, this, [this] {
        m_viewpoint.uncover();
        showViewpoint();
    });

    QAction* switchSides =
        makeAction(this, "switchSides", translated("Switch between the table and the inspector"),
                   {}, {Qt::Key_F6});
    connect(switchSides, &QAction::triggered, this, [this] {
        const bool isInPanel = m_panel->isAncestorOf(QApplication::focusWidget());
        (isInPanel ? static_cast<QWidget*>(m_table) : m_panel)->setFocus();
    });
}

void MatchPage::showPosition(bool isNextMove)
{
    if (isNextMove && appearance().motion)
        m_panel->letTableGoFirst();
    m_viewpoint.followTurn();
    m_table->showPosition(isNextMove);
    followViewpoint(); // `edited` comes next, and shows the record.
}

void MatchPage::showViewpoint()
{
    followViewpoint();
    m_table->redraw();
    m_log->forgetRows();
    showRecord();
}

void MatchPage::followViewpoint()
{
    m_explainer.follow();
    if (m_disclosure.isSecret(m_match.timeline().current(), m_viewpoint.observers()))
        m_disclosure.noteSecretShown();
}

void MatchPage::showRecord()
{
    m_tools->refresh(m_table->isPersonsTurn());
    showControls();
    m_timeline->refresh(m_viewpoint.observers());
    m_drawer->refresh();
    if (!m_log->isHidden())
        m_log->showLine(m_match.timeline(), m_match.latest(), m_viewpoint.observers(),
                        m_disclosure.showsSeed(), m_table->retelling());
}

void MatchPage::showControls()
{
    const bool isInspecting = mode() == Mode::Inspect;
    const bool isAtEnd = m_match.latest() == m_match.timeline().current();
    m_isLookingBack = !m_viewpoint.isInProgress() && (m_isLookingBack || !isAtEnd);
    m_timeline->setToolsVisible(isInspecting);
    m_timeline->setVisible(isInspecting || m_isLookingBack);
    m_playControls->setVisible(!isInspecting);
    if (std::exchange(m_favoursTable, !isInspecting) == isInspecting)
        fitPanel();
    m_playControls->setReviewAllowed(m_disclosure.allows(Disclosure::Aid::Advice));
}

/// Larger text takes room from the table, whose cards can shrink. In Play the table matters more,
/// so the panel takes less until its details are opened.
void MatchPage::fitPanel()
{
    const bool isSlim = m_favoursTable && !preferences::details.get();
    m_panelDock->setMinimumWidth(isSlim ? std::min(scaled(400), width() * 55 / 100)
                                        : std::min(scaled(490), width() * 7 / 10));
}

void MatchPage::showPanels()
{
    if (!m_tools->showsPanels())
        setFloating(false);
    m_panelDock->setVisible(m_tools->showsPanels() && !m_panel->isWindow());
    m_explainer.setPanelsVisible(m_tools->showsPanels());
}

void MatchPage::setFloating(bool floating)
{
    if (floating == m_panel->isWindow())
        return;
    if (floating) {
        const QRect place(m_panel->mapToGlobal(QPoint()), m_panel->size());
        m_panel->setParent(this, Qt::Window);
        m_panel->setGeometry(place.adjusted(-2 * grid, 2 * grid, -2 * grid, 0));
        // A shortcut works only in a window that has its action.
        for (QAction* action : window()->findChildren<QAction*>()) {
            if (!action->shortcut().isEmpty() && action->shortcutContext() == Qt::WindowShortcut)
                m_panel->addAction(action);
        }
    } else {
        m_panel->setWindowFlags(Qt::Widget);
        m_panelDock->layout()->addWidget(m_panel);
    }
    m_panel->show();
    showPanels();
}

/// Goes to the first move that a bot chose, with its trace in view.
void MatchPage::showFirstBotMove()
{
    const Timeline& timeline = m_match.timeline();
    const std::vector<NodeId> line = timeline.line();
    const auto first = std::ranges::find_if(
        line, [&](NodeId id) { return timeline[id].chooser.agent.has_value(); });
    if (first != line.end())
        m_tools->showPanels();
    m_match.goTo(first == line.end() ? Timeline::root : *first);
}

} // namespace glasstable::ui
