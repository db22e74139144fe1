#include "ui/match/table_presenter.h"

#include "ui/match/move_description.h"
#include "ui/match/question_card.h"
#include "ui/match/result_banner.h"
#include "ui/match/table_stage.h"
#include "ui/match/trouble_card.h"
#include "ui/profile/cast.h"
#include "ui/theme/sound.h"
#include "ui/theme/theme.h"
#include "ui/theme/translated.h"
#include "ui/widgets/controls.h"

#include <QEvent>

namespace glasstable::ui {
namespace {

/// Time to see the last move before anything covers it.
constexpr int settlingPauseMs = 900;

} // namespace

TablePresenter::TablePresenter(MatchController& match, const Viewpoint& viewpoint,
                               Disclosure& disclosure, const Explainer& explainer,
                               const GameUi& gameUi)
    : m_match(match), m_viewpoint(viewpoint), m_disclosure(disclosure), m_retell(gameUi.retell),
      m_table(gameUi.makeTable()), m_stage(new TableStage(m_table)), m_result(new ResultBanner),
      m_prompt(new PromptBar(match.setup(), m_table->makeButtons())),
      m_prompter(match, viewpoint, disclosure, explainer, *m_table, m_dialogs),
      m_players(playerTitles(match.setup()))
{
    m_stage->addOverlay(new TroubleCard(match, disclosure, explainer));
    setLayout(makeColumn({{m_stage, 1}, m_result, m_prompt}, 0));
    setFocusProxy(m_stage);
    m_table->setObjectName("table");
    m_table->installEventFilter(this);

    m_settling.setSingleShot(true);
    connect(&m_settling, &QTimer::timeout, this, &TablePresenter::settle);
    connect(m_table, &GameTable::moveChosen, this, &TablePresenter::propose);
    connect(m_prompt, &PromptBar::moveChosen, this, &TablePresenter::propose);
    connect(&match, &MatchController::skipped, this, &TablePresenter::settle);
    connect(m_table, &GameTable::holdChanged, this,
            [this](bool isHeld) { m_match.setHeld(m_table, isHeld); });
    connect(&m_dialogs, &DialogWatcher::changed, this,
            [this](bool isAnyOpen) { m_match.setHeld(&m_dialogs, isAnyOpen); });
    connect(&m_prompter, &Prompter::thinkingRequested, this, &TablePresenter::thinkingRequested);
    connect(m_result, &ResultBanner::closeRequested, this, &TablePresenter::hideResult);
    connect(&match, &MatchController::finished, this, [this] {
        m_hasJustEnded = true;
        m_result->clearCampaignNews();
    });
    connect(m_table, &GameTable::refused, this, &TablePresenter::refuse);
    connect(m_table, &GameTable::instructionChanged, this, &TablePresenter::showPrompt);
    connect(&match, &MatchController::statusChanged, this, &TablePresenter::showPrompt);
    connect(&match.clock(), &MatchClock::ticked, this, [this] {
        showClock();
        if (!m_waitingMove.empty() && !m_match.clock().isBusy())
            play(std::exchange(m_waitingMove, {}));
    });
    connect(&match, &MatchController::playersChanged, this, [this] {
        m_players = playerTitles(m_match.setup());
        redraw();
    });
    connect(&match.worker(), &Worker::progressed, this, &TablePresenter::showPrompt);
}

void TablePresenter::addToLastMoveLine(QWidget* widget)
{
    m_prompt->addToLastMoveLine(widget);
}

void TablePresenter::addUnderTable(QWidget* strip)
{
    auto* column = qobject_cast<QBoxLayout*>(layout());
    column->insertWidget(column->indexOf(m_stage) + 1, strip);
}

void TablePresenter::addControls(QWidget* controls)
{
    m_prompt->addControls(controls);
}

bool TablePresenter::isPersonsTurn() const
{
    const auto mover = m_match.personToMove(m_match.timeline().current());
    return mover && mover == m_viewpoint.ownSeat();
}

Retelling TablePresenter::retelling() const
{
    return m_viewpoint.mode() == Mode::Play ? m_retell : nullptr;
}

void TablePresenter::showPosition(bool isNextMove)
{
    const bool wasPreviewing = std::exchange(m_preview, std::nullopt).has_value();
    if (wasPreviewing && isNextMove) {
        // A move is animated from the position before it, which the preview had replaced.
        const TimelineNode& node = m_match.timeline()[m_match.timeline().current()];
        const AnyState& before = *m_match.timeline()[node.parent.value_or(Timeline::root)].state;
        m_table->present(
            {.view = before.view(m_viewpoint.observers()), .nearSeat = m_viewpoint.nearSeat()});
    }
    m_waitingMove.clear();
    hideResult();
    m_stage->question().withdraw();
    m_settling.stop();
    m_hasJustEnded = m_hasJustEnded && !m_match.timeline().state().actor();
    const int motion = presentGame(isNextMove);
    if (isNextMove && hasTurnArrived())
        playSound(Sound::YourTurn, motion);
    m_match.delayNextMove(motion, m_table->isRoutine());
    if (motion > 0)
        m_settling.start(motion + settlingPauseMs);
    else if (isNextMove)
        settle();
    refresh();
}

bool TablePresenter::hasTurnArrived() const
{
    const TimelineNode& node = m_match.timeline()[m_match.timeline().current()];
    const std::optional<Seat> person = m_match.personToMove(m_match.timeline().current());
    return person && node.parent && !node.next && node.mover != person;
}

/// Called once the move has been seen, when the cover or the result may appear.
void TablePresenter::settle()
{
    refresh();
    if (!m_preview && !m_match.timeline().state().actor())
        showResult();
}

void TablePresenter::showResult()
{
    const bool hasFocus = isAncestorOf(window()->focusWidget());
    m_result->showResult(m_match.timeline(), m_retell);
    if (hasFocus)
        m_result->setFocus();
    m_prompt->setPromptVisible(false);
    if (std::exchange(m_hasJustEnded, false))
        m_result->celebrate();
}

void TablePresenter::hideResult()
{
    if (m_result->isHidden())
        return;
    if (m_result->isAncestorOf(window()->focusWidget()))
        m_table->setFocus();
    m_result->hide();
    m_prompt->setPromptVisible(true);
}

bool TablePresenter::showsValues() const
{
    if (!m_match.setup().entry->analysis.valueMoves || !m_prompter.hint() || !isPersonsTurn())
        return false;
    // Exact values would reveal hidden cards, so they are shown only if nothing is hidden.
    const AnyState& state = m_match.timeline().state();
    return state.view(m_viewpoint.observers())->equals(*state.view(Observers::all()));
}

void TablePresenter::valueMoves()
{
    const NodeId here = m_match.timeline().current();
    if (!showsValues() || std::exchange(m_valuedNode, here) == here)
        return;
    m_values.clear();
    m_valueWorker.start([value = m_match.setup().entry->analysis.valueMoves,
                         view = m_match.timeline().state().view(Observers::all())](
                            const Job& job) { return value(*view, job); },
                        [this](const MoveValues& values) {
                            m_values = values;
                            refresh();
                        });
}

void TablePresenter::refresh()
{
    valueMoves();
    if (!m_preview && m_presented != sceneKey())
        presentGame(false);
    // Until the cover appears, the table has no observers, so it shows no hand.
    const auto awaited = m_viewpoint.awaitedSeat();
    const bool isCovered = awaited && (!m_settling.isActive() || m_match.timeline().size() == 1);
    m_stage->setCover(isCovered ? m_match.setup().seatName(*awaited) : Text());
    m_stage->setPreviewing(m_preview.has_value());
    if (m_preview || !isPersonsTurn())
        m_stage->question().withdraw();
    showClock();
    showPrompt();
}

void TablePresenter::redraw()
{
    m_presented.reset();
    refresh();
    if (!m_result->isHidden())
        m_result->showResult(m_match.timeline(), m_retell);
}

int TablePresenter::presentGame(bool isLive)
{
    const TableScene scene = sceneOfGame(isLive);
    const TimelineNode& node = m_match.timeline()[m_match.timeline().current()];
    m_presented = sceneKey();
    m_prompt->setMoves(scene.moves);
    m_prompt->setLastMove(node.parent ? describeEvents(node, m_viewpoint.observers(), retelling())
                                      : Text("The game begins."));
    return m_table->present(scene);
}

void TablePresenter::preview(const Trace::Heading& from, const std::vector<std::string>& path)
{
    if (!from.position || m_viewpoint.awaitedSeat())
        return;
    // These come first, because they may pass the focus to the table, which ends any preview.
    hideResult();
    m_prompt->setMoves({});
    m_preview = previewOf(m_match.setup(), from, path, m_viewpoint.nearSeat());
    m_preview->scene.players = m_players;
    if (m_viewpoint.mode() == Mode::Play)
        m_preview->scene.portraits = portraitsOf(m_match.setup());
    m_presented.reset();
    m_table->present(m_preview->scene);
    refresh();
}

void TablePresenter::endPreview()
{
    if (std::exchange(m_preview, std::nullopt))
        refresh();
}

bool TablePresenter::event(QEvent* event)
{
    const QEvent::Type type = event->type();
    const bool isRestyled = type == QEvent::FontChange || type == QEvent::StyleChange;
    const auto fit = [this] {
        const StageSize stageSize = StageSize::of(size(), window()->size());
        m_prompt->fitTo(stageSize);
        m_result->fitTo(stageSize);
        Q_EMIT fitted(stageSize);
    };
    if (layout() && type == QEvent::Resize)
        fit();
    else if (layout() && isRestyled)
        QTimer::singleShot(0, this, fit); // The buttons are restyled after this widget.
    return QWidget::event(event);
}

bool TablePresenter::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::FocusIn || event->type() == QEvent::Enter)
        endPreview();
    if (event->type() == QEvent::FocusIn)
        m_stage->question().withdraw();
    return false;
}

TablePresenter::SceneKey TablePresenter::sceneKey() const
{
    const NodeId here = m_match.timeline().current();
    return {here,
            m_viewpoint.observers(),
            m_viewpoint.nearSeat(),
            m_prompter.hint() ? m_prompter.hint()->move : std::string(),
            isPersonsTurn(),
            m_valuedNode == here && !m_values.empty() && showsValues()};
}

TableScene TablePresenter::sceneOfGame(bool isLive) const
{
    const Timeline& timeline = m_match.timeline();
    const Observers observers = m_viewpoint.observers();
    TableScene scene{.view = timeline.state().view(observers),
                     .events = seenEvents(timeline[timeline.current()], observers),
                     .players = m_players,
                     .hint = m_prompter.hint() ? m_prompter.hint()->move : std::string(),
                     .animate = isLive && appearance().motion,
                     .nearSeat = m_viewpoint.nearSeat(),
                     .history = {timeline[timeline.current()].history, observers},
                     .isPlay = m_viewpoint.mode() == Mode::Play,
                     .isLive = isLive};
    scene.hasRandomBot = std::ranges::any_of(m_match.setup().seats, [](const Player& player) {
        return player && player->type->name == "random";
    });
    if (scene.isPlay)
        scene.portraits = portraitsOf(m_match.setup());
    if (isPersonsTurn() && observers.include(m_viewpoint.ownSeat().value()))
        scene.moves = timeline.state().legalMoves();
    if (m_valuedNode == timeline.current() && showsValues())
        scene.values = m_values;
    return scene;
}

void TablePresenter::propose(const std::string& move)
{
    const bool isLegal =
        isPersonsTurn() && std::ranges::count(m_match.timeline().state().legalMoves(), move) > 0;
    if (const Text doubt = isLegal ? m_table->warningAbout(move) : Text(); !doubt.isEmpty())
        m_stage->question().ask(doubt, [this, move] { play(move); });
    else
        play(move);
}

void TablePresenter::play(const std::string& move)
{
    if (!isPersonsTurn())
        return;
    try {
        const ViewPtr view =
            m_match.timeline().state().view(Observers::of(m_viewpoint.ownSeat().value()));
        if (const Text reason = view->whyIllegal(move); !reason.isEmpty())
            refuse(reason);
        else if (m_match.clock().isBusy() && m_match.clock().isRunning())
            m_waitingMove = move;
        else if (!m_disclosure.requestMove(m_match.timeline().current(), move))
            redraw();
        else
            m_match.play(m_match.timeline().current(), move, Chooser::person());
    } catch (const InputError& error) {
        refuse(error.message());
    }
}

void TablePresenter::refuse(const Text& reason)
{
    if (m_preview) {
        endPreview();
        return;
    }
    PromptBar::Prompt refusal = prompt();
    refusal.isRefusal = true;
    if (!reason.isEmpty())
        refusal.text = reason;
    else if (m_match.timeline().state().actor() && m_viewpoint.ownSeat() && !isPersonsTurn())
        refusal.text = Text::sentences({Text("It is not your turn."), refusal.text});
    m_prompt->setPrompt(refusal);
}

void TablePresenter::showClock()
{
    const bool isPersons = m_match.personToMove(m_match.timeline().current()).has_value();
    m_table->showClock(isPersons ? m_match.clock().millisecondsLeft() : std::nullopt);
}

void TablePresenter::showPrompt()
{
    m_prompt->setPrompt(prompt());
}

PromptBar::Prompt TablePresenter::prompt()
{
    if (m_preview)
        return {.text = m_preview->caption, .offer = Text("Back"), .accept = [this] {
                    m_table->setFocus();
                    endPreview();
                }};
    const auto seat = m_match.timeline().state().actor();
    if (!seat) {
        return {.text = Text("The game is over."), .offer = Text("Result"), .accept = [this] {
                    showResult();
                }};
    }
    return m_prompter.promptFor(*seat);
}

} // namespace glasstable::ui
