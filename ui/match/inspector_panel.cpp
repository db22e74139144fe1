#include "ui/match/inspector_panel.h"

#include "ui/match/board_picture.h"
#include "ui/match/export_menu.h"
#include "ui/match/trace_view.h"
#include "ui/theme/preferences.h"
#include "ui/theme/translated.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/player_editor.h"
#include "ui/widgets/seat_line.h"

#include <QAbstractItemView>
#include <QCloseEvent>
#include <QComboBox>
#include <QLineEdit>
#include <QMenu>
#include <QPainter>
#include <QScrollArea>
#include <QStackedWidget>

namespace glasstable::ui {
namespace {

using Kind = Question::Kind;

} // namespace

InspectorPanel::InspectorPanel(MatchController& match, Disclosure& disclosure, Explainer& explainer,
                               const GameUi& gameUi)
    : m_match(match), m_disclosure(disclosure), m_explainer(explainer),
      m_introduction(gameUi.emptyPanelText),
      m_headline(withName(makeParagraph({}, "heading"), "headline")),
      m_whyNot(withName(new QComboBox, "whyNot", translated("Why not…?"))),
      m_body(new QStackedWidget), m_traces(new TraceView),
      m_search(makeAction(this, "searchPosition", translated("Search this position"), {},
                          {Qt::CTRL | Qt::Key_F}))
{
    setRole(this, "panel");
    setWindowTitle(translated("Inspector"));
    m_whyNot->setEditable(true);
    m_whyNot->setInsertPolicy(QComboBox::NoInsert);
    m_whyNot->setCompleter(nullptr);
    m_whyNot->setMaxVisibleItems(18);
    m_whyNot->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_whyNot->setMinimumContentsLength(static_cast<int>(translated("Why not…?").size()) - 1);
    m_whyNot->lineEdit()->setPlaceholderText(translated("Why not…?"));
    m_whyNot->setToolTip(translated("Choose or type another move to see why it was not chosen"));
    m_body->addWidget(makePlaceholder(gameUi));
    m_body->addWidget(m_traces);
    setFocusProxy(m_traces);

    QVBoxLayout* column =
        makeColumn({makeHeader(), makeRow({{m_headline, 1}, m_whyNot}), makeCaveat(), {m_body, 1}},
                   grid / 2, {grid * 3 / 2, grid, grid, grid});
    setLayout(makeColumn({makeScroller(makeWidget(column))}));

    m_placeholderDelay.setSingleShot(true);
    m_placeholderDelay.setInterval(150);
    connect(&m_placeholderDelay, &QTimer::timeout, this, &InspectorPanel::showPlaceholder);
    connect(&explainer, &Explainer::changed, this, &InspectorPanel::refresh);
    connect(&SeatNames::instance(), &SeatNames::changed, this, &InspectorPanel::showHeader);
    connect(m_traces, &TraceView::withholdingChanged, this, &InspectorPanel::showHeader);
    connect(&m_traces->exportMenu(), &ExportMenu::aboutToAsk, &match,
            [&match] { match.setPaused(true); });
    connect(&explainer, &Explainer::followed, this,
            [this] { m_traces->setTrueRoles(m_explainer.trueRoles()); });
    connect(&explainer, &Explainer::followed, this, &InspectorPanel::offerSearch);
    connect(m_search, &QAction::triggered, this, &InspectorPanel::searchPosition);
    m_traces->exportMenu().offerBoard([this, &gameUi] {
        const Question& question = m_explainer.question();
        return boardPicture(gameUi, m_match.timeline(), question.position,
                            m_explainer.boardObservers(), question.seat);
    });
    connect(&match, &MatchController::edited, this, &InspectorPanel::showHeader);
    connect(&explainer.worker(), &Worker::progressed, this, [this] {
        if (!m_placeholderDelay.isActive())
            showPlaceholder();
    });
    connect(m_whyNot, &QComboBox::textActivated, this, &InspectorPanel::explain);
    connect(m_whyNot->lineEdit(), &QLineEdit::returnPressed, this,
            [this] { explain(m_whyNot->currentText()); });
    connect(m_traces, &TraceView::playRequested, this,
            [this](const std::string& move) { play(move, Chooser::person()); });
    refresh();
}

void InspectorPanel::follow(Seat bot)
{
    m_follow->setCurrentIndex(m_follow->findData(bot));
}

void InspectorPanel::letTableGoFirst()
{
    if (!updatesEnabled())
        return;
    constexpr int frameMs = 16;
    setUpdatesEnabled(false);
    m_isWaitingForTable = true;
    QTimer::singleShot(frameMs, this, [this] {
        m_isWaitingForTable = false;
        if (m_isOutOfDate)
            refresh();
        QTimer::singleShot(frameMs, this, [this] { setUpdatesEnabled(true); });
    });
}

void InspectorPanel::keyPressEvent(QKeyEvent* event)
{
    const bool isEnter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    event->setAccepted(isEnter && m_agent->isAncestorOf(focusWidget()));
    if (event->isAccepted())
        Q_EMIT editingFinished();
}

void InspectorPanel::closeEvent(QCloseEvent* event)
{
    event->ignore();
    Q_EMIT floatRequested(false);
}

QWidget* InspectorPanel::makeHeader()
{
    m_mark = makeSeatMark([this] { return m_explainer.question().seat; });
    m_title = withName(makeLabel({}, "caption"), "panelTitle");
    m_agent = new PlayerEditor(*m_match.setup().entry, PlayerEditor::Offer::Agents,
                               m_match.setup().rules);
    setRole(m_agent, "compact");
    connect(m_agent, &PlayerEditor::edited, this, &InspectorPanel::runEditedAgent);

    return makeWidget(makeRow({m_mark,
                               m_title,
                               {m_agent, 100},
                               nullptr,
                               makeFollowBox(),
                               makeDetailsButton(),
                               makeMenuButton()},
                              grid * 3 / 4));
}

QWidget* InspectorPanel::makeDetailsButton()
{
    m_details =
        makeAction(this, "toggleDetails", translated("Details"), "sliders", {Qt::CTRL | Qt::Key_I});
    m_details->setCheckable(true);
    m_details->setChecked(preferences::details.get());
    m_traces->setCalm(!m_details->isChecked());
    connect(m_details, &QAction::toggled, this, [this](bool shown) {
        preferences::details.set(shown);
        m_traces->setCalm(!shown);
        showHeader();
    });
    return m_detailsButton = makeToolButton(m_details);
}

QWidget* InspectorPanel::makeFollowBox()
{
    QComboBox* box = m_follow =
        withName(new QComboBox, "follow", translated("Whose thinking to show"));
    box->setToolTip(box->accessibleName());
    box->addItem(translated("Any bot"));
    for (Seat seat = 0; seat < m_match.setup().seatCount(); ++seat) {
        if (!m_match.setup().isHuman(seat))
            addSeatLine(box, Text("Only %1").arg(m_match.setup().seatName(seat)), seat);
    }
    connect(box, &QComboBox::currentIndexChanged, this, [this, box](int index) {
        m_explainer.pinTo(index == 0 ? std::nullopt : std::optional(box->currentData().toInt()));
    });
    QWidget* holder = makeWidget(makeRow({box}), "compact");
    // In a game with a commentary, selecting even the only bot changes what the panel shows.
    const int minBots = m_match.setup().entry->panel.commentator.empty() ? 2 : 1;
    if (box->count() - 1 < minBots)
        holder->hide();
    return holder;
}

QWidget* InspectorPanel::makeMenuButton()
{
    auto* menu = new QMenu(this);
    menu->addAction(m_search);
    QAction* pauseAfter = menu->addAction(translated("Pause after each decision shown here"));
    pauseAfter->setObjectName("pauseAfter");
    pauseAfter->setCheckable(true);
    connect(&m_match, &MatchController::decided, this,
            [this, pauseAfter](NodeId position, const Turn& turn) {
                const auto seat = m_match.timeline()[position].state->actor();
                const bool isFollowed =
                    !m_explainer.pinnedSeat() || m_explainer.pinnedSeat() == seat;
                if (pauseAfter->isChecked() && turn.chooser.agent && isFollowed)
                    m_match.setPaused(true);
            });
    menu->addMenu(&m_traces->exportMenu())->setText(translated("Export this figure"));
    QAction* floating = menu->addAction(translated("Show in a separate window"), this,
                                        [this] { Q_EMIT floatRequested(!isWindow()); });
    floating->setObjectName("float");
    floating->setCheckable(true);
    connect(menu, &QMenu::aboutToShow, this,
            [this, floating] { floating->setChecked(isWindow()); });

    QToolButton* button =
        makeToolButton(makeAction(this, "panelMenu", translated("Panel options"), "more"));
    button->setMenu(menu);
    button->setPopupMode(QToolButton::InstantPopup);
    return button;
}

QWidget* InspectorPanel::makeCaveat()
{
    m_caveat = withName(makeParagraph({}, "story"), "caveat");
    m_playTrial = makeButton(translated("Play this"), "playTrial", "small");
    m_restore =
        makeButton(translated("Back"), "restore", &m_explainer, &Explainer::restore, "small");
    connect(m_playTrial, &QPushButton::clicked, this, [this] {
        const Decision trial = *m_explainer.answer();
        play(trial.move, {m_explainer.question().agent, trial.digest(), false, trial.exchange});
    });

    m_caveatBox = makeFrame(
        makeRow({{m_caveat, 1}, m_playTrial, m_restore}, grid / 2, {grid, 2, 2, 2}), "notice");
    return m_caveatBox;
}

QWidget* InspectorPanel::makePlaceholder(const GameUi& gameUi)
{
    m_placeholder = withName(makeParagraph({}, "lead"), "placeholder");
    m_placeholder->setAlignment(Qt::AlignCenter);
    m_stopOrRetry = makeButton({}, "stopOrRetry", this, [this] {
        if (m_explainer.worker().isBusy())
            m_explainer.stop();
        else
            m_explainer.retry();
    });

    m_searchButton = makeButton(m_search->text(), "searchButton", m_search, &QAction::trigger);

    auto* sketch = new Picture({340, 224}, [this, &gameUi](QPainter& painter, const QRectF& box) {
        // The sketch is faint beside a move that has no trace, so that nobody mistakes it for one.
        painter.setOpacity(m_explainer.answer() || !m_disclosure.whyPanelIsClosed().isEmpty() ? 0.15
                                                                                              : 1);
        gameUi.paintSketch(painter, box);
    });
    QVBoxLayout* column =
        makeColumn({nullptr, sketch, m_placeholder, m_stopOrRetry, m_searchButton, nullptr},
                   2 * grid, {5 * grid, 0, 5 * grid, 2 * grid});
    column->setAlignment(sketch, Qt::AlignHCenter);
    column->setAlignment(m_stopOrRetry, Qt::AlignHCenter);
    column->setAlignment(m_searchButton, Qt::AlignHCenter);
    return makeWidget(column);
}

void InspectorPanel::runEditedAgent()
{
    const AgentSpec edited = m_agent->player().value();
    if (!m_disclosure.adviceNeedsConsent()) {
        m_explainer.runAgain(edited);
        return;
    }
    m_disclosure.askForConsent(this, [this, edited] { m_explainer.runAgain(edited); });
    // Until the person agrees, the editor shows the old agent. It is reset after its own signal has
    // returned.
    QTimer::singleShot(0, this, &InspectorPanel::showHeader);
}

void InspectorPanel::searchPosition()
{
    // A bot's next move would replace the search before anyone could read it.
    if (!m_match.personToMove(m_match.timeline().current()))
        m_match.setPaused(true);
    if (m_disclosure.adviceNeedsConsent())
        m_disclosure.askForConsent(this, [this] { m_explainer.searchPosition(); });
    else
        m_explainer.searchPosition();
}

void InspectorPanel::offerSearch()
{
    m_search->setEnabled(m_explainer.whyNoSearch().isEmpty());
    const Kind kind = m_explainer.question().kind;
    m_searchButton->setVisible(m_search->isEnabled() && kind != Kind::Search
                               && (kind == Kind::Nothing || m_explainer.answer()));
}

void InspectorPanel::refresh()
{
    m_isOutOfDate = m_isWaitingForTable;
    if (m_isOutOfDate)
        return;
    const Decision* answer = m_explainer.answer();
    offerSearch();
    showHeader();
    m_placeholderDelay.stop();
    if (answer && !answer->traces.empty()) {
        listMoves();
        m_traces->setTraces(m_explainer.traces(), answer->move, m_whyNot->count() > 0);
        m_body->setCurrentWidget(m_traces);
        m_placeholder->clear();
        showWhyNot();
    } else if (m_explainer.worker().isBusy()
               && (m_explainer.isRunAgain() || m_explainer.question().isAnalysis()
                   || (m_explainer.question().kind == Kind::OwnMove
                       && m_body->currentWidget() == m_traces))) {
        m_placeholderDelay.start();
    } else {
        showPlaceholder();
    }
    // The old trace is disabled while it remains, so that nobody mistakes it for the new answer.
    m_traces->setEnabled(!m_placeholderDelay.isActive());
}

void InspectorPanel::showHeader()
{
    const Question& question = m_explainer.question();
    const Decision* answer = m_explainer.answer();
    const Timeline& timeline = m_match.timeline();
    const std::array titles{Text("Inspector"),    Text("%1, move %2"),        Text("You, move %2"),
                            Text("Hint for %1"),  Text("Search: %1 to move"), Text("The position"),
                            Text("%1, watching"), Text("Who has which role?")};
    m_title->setText(translated(titles.at(static_cast<std::size_t>(question.kind))
                                    .arg(timeline.setup().seatName(question.seat))
                                    .arg(timeline[question.position].ply + 1)));
    m_mark->setVisible(question.kind != Kind::Nothing && question.kind != Kind::Position);
    m_mark->update();
    if (question.agent)
        m_agent->setPlayer(question.agent);
    const bool showsDetails = m_details->isChecked();
    m_agent->setVisible(question.agent && showsDetails);
    // The agent's parameters need the room that the button's label takes.
    m_detailsButton->setToolButtonStyle(showsDetails ? Qt::ToolButtonIconOnly
                                                     : Qt::ToolButtonTextBesideIcon);
    showWhyNot();
    m_agent->setEnabled(m_disclosure.allows(Disclosure::Aid::Advice));
    if (answer || !(m_explainer.isRunAgain() || question.kind >= Kind::Position))
        m_headline->setText(translated(headline()));

    const Text caveat = m_explainer.caveat();
    const bool isTrial = m_explainer.isRunAgain() && question.kind == Kind::Move;
    m_caveat->setText(translated(caveat));
    m_caveatBox->setVisible(!caveat.isEmpty());
    m_restore->setVisible(isTrial);
    m_playTrial->setVisible(isTrial && answer && !answer->move.empty()
                            && answer->move != timeline[question.result].move);
}

Text InspectorPanel::headline() const
{
    const Decision* answer = m_explainer.answer();
    if (answer && !answer->traces.empty() && m_traces->isWithholding())
        return Text("Press the arrow keys to step, or Ctrl+R to reveal everything.");
    if (m_explainer.question().kind == Kind::Spectator && !m_explainer.isRunAgain())
        return Text("A genetic algorithm guesses the roles from what you know, so its percentages "
                    "can differ from the exact ones.");
    if (!answer)
        return {};
    if (m_explainer.question().kind >= Kind::Position)
        return answer->traces.empty() ? Text() : m_explainer.traces().front()->summary();
    if (answer->move.empty())
        return {};
    if (m_explainer.question().kind == Kind::OwnMove)
        return ownMoveHeadline();
    if (answer->traces.empty())
        return Text("The bot's move: %1.").arg(m_match.setup().describe(answer->move));
    return answer->reason;
}

Text InspectorPanel::ownMoveHeadline() const
{
    const Question& question = m_explainer.question();
    const Setup& setup = m_match.setup();
    const std::string& played = m_match.timeline()[question.result].move;
    const std::string& preferred = m_explainer.answer()->move;
    return (played == preferred
                ? Text("Your move: %1. In your place, the %2 bot would have done the same.")
                : Text("Your move: %1. In your place, the %2 bot would have chosen: %3."))
        .arg(setup.describe(played))
        .arg(question.agent.value().title())
        .arg(setup.describe(preferred));
}

void InspectorPanel::showPlaceholder()
{
    const Decision* answer = m_explainer.answer();
    const Worker& worker = m_explainer.worker();
    const bool isAsked = m_explainer.question().kind != Kind::Nothing;
    Text words = m_introduction;
    if (!m_disclosure.whyPanelIsClosed().isEmpty())
        words = m_disclosure.whyPanelIsClosed();
    else if (worker.isBusy())
        words = Text("Searching: %1 positions so far.").arg(worker.progress());
    else if (answer && answer->reason.isEmpty())
        words = Text("This player has no decision to explain right now.");
    else if (answer
             && (answer->move.empty()
                 || (answer->exchange && !answer->exchange->traceError.empty())))
        words = answer->reason;
    else if (answer && answer->exchange)
        words = Text::sentences({answer->reason, Text("The program sent no trace to draw.")});
    else if (answer)
        words = Text::sentences(
            {answer->reason, Text("The next move that a bot weighs up will appear here.")});
    else if (isAsked)
        words = Text("The search was stopped.");
    else if (m_explainer.followsOwnMoves())
        words = Text("After each of your moves, this panel shows how a bot would have played your "
                     "cards. You can see the bots' own thinking when this deal ends.");
    else if (!m_match.setup().hasBots())
        words = Text("There is no bot in this game. Ask for a hint to see the AI's thinking here.");

    m_placeholder->setText(translated(words));
    m_headline->setText(translated(headline()));
    m_stopOrRetry->setText(worker.isBusy() ? translated("Stop") : translated("Search again"));
    m_stopOrRetry->setVisible(isAsked && !answer);
    m_whyNot->hide();
    m_body->setCurrentIndex(0);
    m_body->update();
}

void InspectorPanel::listMoves()
{
    const Question& question = m_explainer.question();
    const AnyState& state = *m_match.timeline()[question.position].state;
    const QSignalBlocker quiet(m_whyNot);
    m_whyNot->clear();
    // Evaluating the moves of a person who is still choosing would be advice.
    const bool isAdvice = m_explainer.withholdsAdvice() && question.isAnalysis();
    if (state.actor() == question.seat && !isAdvice) {
        for (const std::string& move : state.legalMoves())
            m_whyNot->addItem(translated(m_match.setup().describe(move)),
                              QString::fromStdString(move));
    }
    m_whyNot->view()->setMinimumWidth(m_whyNot->view()->sizeHintForColumn(0) + 4 * grid);
    m_whyNot->setCurrentIndex(-1);
}

void InspectorPanel::showWhyNot()
{
    m_whyNot->setVisible(m_details->isChecked() && m_whyNot->count() > 0
                         && m_body->currentWidget() == m_traces);
}

void InspectorPanel::explain(const QString& typed)
{
    Inspector* inspector = m_traces->decisionInspector();
    if (!inspector || typed.isEmpty())
        return;
    const Question& question = m_explainer.question();
    const ViewPtr view =
        m_match.timeline()[question.position].state->view(Observers::of(question.seat));
    try {
        const int line = m_whyNot->findText(typed);
        const std::string move =
            view->complete((line < 0 ? typed : m_whyNot->itemData(line).toString()).toStdString());
        if (const Text reason = view->whyIllegal(move); !reason.isEmpty())
            inspector->say(Text("%1 is not a legal move. %2").arg(move).arg(reason));
        else
            inspector->explainMove(move);
    } catch (const InputError& error) {
        inspector->say(error.message());
    }
}

void InspectorPanel::play(const std::string& move, const Chooser& chooser)
{
    try {
        const NodeId position = m_explainer.question().position;
        if (m_disclosure.requestMove(position, move))
            m_match.play(position, move, chooser);
    } catch (const InputError& error) { // A program's trace may hold any move.
        if (Inspector* inspector = m_traces->decisionInspector())
            inspector->say(error.message());
    }
}

} // namespace glasstable::ui
