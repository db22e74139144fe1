#include "ui/study/coach/why_button.h"

#include "ai/evaluation/debug/coaching.h"
#include "ai/evaluation/debug/deciding_step.h"
#include "core/match/rules.h"
#include "ui/match/move_description.h"
#include "ui/match/table_presenter.h"
#include "ui/theme/theme.h"
#include "ui/theme/translated.h"
#include "ui/widgets/controls.h"

#include <QApplication>
#include <QKeyEvent>

namespace glasstable::ui {
namespace {

/// Forced moves are listed too, because leaving one out would reveal that the bot had no choice.
std::vector<NodeId> botsMovesSoFar(const Timeline& timeline)
{
    std::vector<NodeId> moves = timeline.pathTo(timeline.current());
    std::erase_if(moves, [&timeline](NodeId id) {
        const TimelineNode& node = timeline[id];
        const bool isByBot =
            node.chooser.agent || (node.chooser.forced && !timeline.setup().isHuman(node.mover));
        return !node.parent || node.move == dealMove || !isByBot;
    });
    return moves;
}

} // namespace

WhyButton::WhyButton(MatchController& match, const Viewpoint& viewpoint, Disclosure& disclosure,
                     const Explainer& panel, TablePresenter& table)
    : m_match(match), m_viewpoint(viewpoint), m_disclosure(disclosure),
      m_explainer(match, viewpoint, disclosure)
{
    setDefaultAction(makeAction(this, "why", translated("Why?"), "tree", {Qt::Key_W}));
    setObjectName("why");
    setToolTip(translated("See why the bot made its move (W)"));
    setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    setFocusPolicy(Qt::TabFocus);
    makeCard(table);
    connect(defaultAction(), &QAction::triggered, this, &WhyButton::toggleCard);
    connect(&panel, &Explainer::followed, this, &WhyButton::follow);
    connect(&m_explainer, &Explainer::changed, this, &WhyButton::refresh);
    follow();
}

WhyButton::~WhyButton()
{
    // The rest of the page is being destroyed too, so it must not hear of the release.
    const QSignalBlocker quiet(m_match);
    m_match.setHeld(this, false);
    delete m_card;
}

void WhyButton::makeCard(TablePresenter& table)
{
    m_move = withName(makeParagraph({}, "caption"), "whyMove");
    m_sentence = withName(makeParagraph({}, "reading"), "whySentence");
    m_steps =
        makeButton(translated("Show the steps"), "whySteps", this, &WhyButton::showSteps, "small");
    m_steps->setAutoDefault(true);
    m_card = withName(makeFrame(makeRow({}), "notice"), "whyCard", translated("Why?"));
    m_earlier = makeAction(m_card, "whyEarlier", translated("Earlier move"), "back");
    m_later = makeAction(m_card, "whyLater", translated("Later move"), "forward");
    QAction* close = makeAction(m_card, "whyClose", translated("Close"), "close");
    m_earlier->setToolTip(translated("Earlier move ([)"));
    m_later->setToolTip(translated("Later move (])"));
    connect(m_earlier, &QAction::triggered, this, [this] { step(-1); });
    connect(m_later, &QAction::triggered, this, [this] { step(1); });
    connect(close, &QAction::triggered, this, &WhyButton::closeCard);

    // The button that comes and goes is first, so that the arrows stay under the pointer.
    QHBoxLayout* heading = makeRow({{m_move, 1},
                                    m_steps,
                                    makeToolButton(m_earlier),
                                    makeToolButton(m_later),
                                    makeToolButton(close)},
                                   grid / 2);
    m_card->layout()->addWidget(
        makeWidget(makeColumn({heading, m_sentence}, 0, {2 * grid, grid / 2, grid, grid})));
    table.addUnderTable(m_card);
    // A click on the card must leave the focus, and so the game's keys, with the table.
    for (QAbstractButton* button : m_card->findChildren<QAbstractButton*>())
        button->setFocusPolicy(Qt::TabFocus);
    connect(&table, &TablePresenter::fitted, m_card, [this](const StageSize& size) {
        const QString style = size.isEnlarged()
                                  ? QString("QLabel { font-size: %1px; }").arg(size.smallText)
                                  : QString();
        if (style != m_card->styleSheet())
            m_card->setStyleSheet(style);
    });
    m_card->hide();
    m_card->installEventFilter(this);
    table.installEventFilter(this);
    table.findChild<GameTable*>()->installEventFilter(this);
}

bool WhyButton::eventFilter(QObject* watched, QEvent* event)
{
    if (!m_shown || event->type() != QEvent::KeyPress)
        return false;
    const int key = static_cast<QKeyEvent*>(event)->key();
    const bool isArrow = watched == m_card && (key == Qt::Key_Left || key == Qt::Key_Right);
    const bool isStep = isArrow || key == Qt::Key_BracketLeft || key == Qt::Key_BracketRight;
    if (isStep)
        step(key == Qt::Key_Left || key == Qt::Key_BracketLeft ? -1 : 1);
    else if (key == Qt::Key_Escape)
        closeCard();
    return isStep || key == Qt::Key_Escape;
}

void WhyButton::hideEvent(QHideEvent* event)
{
    if (!event->spontaneous())
        closeCard();
}

void WhyButton::follow()
{
    const Timeline& timeline = m_match.timeline();
    const NodeId before = std::exchange(m_position, timeline.current());
    m_moves = botsMovesSoFar(timeline);
    // A bot that was already thinking when the card opened still makes its move.
    const bool isBotsNextMove =
        timeline[m_position].parent == before && !m_match.personToMove(before);
    if (m_shown && (before == m_position || isBotsNextMove) && !m_viewpoint.awaitedSeat())
        explain(*m_shown);
    else
        closeCard();
    refresh();
}

void WhyButton::toggleCard()
{
    if (m_shown) {
        closeCard();
        return;
    }
    explain(isAwaitedReady() ? m_awaited.value() : m_moves.back());
    m_card->parentWidget()->setFocus();
}

void WhyButton::showSteps()
{
    if (m_shown && hasTrace())
        Q_EMIT traceRequested(*m_shown);
}

void WhyButton::explain(NodeId result)
{
    m_shown = result;
    m_match.setHeld(this, true);
    const Question& asked = m_explainer.question();
    if (!m_disclosure.whyReasonMustWait(result).isEmpty()) {
        m_awaited = result;
    } else {
        if (m_awaited == result)
            m_awaited.reset();
        const bool isAsked = asked.kind == Question::Kind::Move && asked.result == result
                             && (m_explainer.answer() || m_explainer.worker().isBusy());
        if (!isAsked)
            m_explainer.showMove(result);
    }
    refresh();
}

void WhyButton::step(int direction)
{
    if (!m_shown)
        return;
    const auto index = std::ranges::find(m_moves, *m_shown) - m_moves.begin() + direction;
    if (index >= 0 && index < std::ssize(m_moves))
        explain(m_moves[index]);
}

void WhyButton::closeCard()
{
    if (!std::exchange(m_shown, std::nullopt))
        return;
    if (m_card->isAncestorOf(QApplication::focusWidget()))
        m_card->parentWidget()->setFocus();
    m_card->hide();
    m_explainer.stop();
    // The game is released later, because this may be running in the middle of a move.
    QMetaObject::invokeMethod(
        this, [this] { m_match.setHeld(this, m_shown.has_value()); }, Qt::QueuedConnection);
}

void WhyButton::refresh()
{
    const Text label = isAwaitedReady() ? Text("Why? Your answer is ready") : Text("Why?");
    defaultAction()->setText(translated(label));
    defaultAction()->setEnabled(!m_moves.empty() && !m_viewpoint.awaitedSeat());
    if (!m_shown)
        return;

    m_move->setText(translated(caption()));
    const QString words = translated(sentence());
    const bool isNew = words != m_sentence->text() || m_card->isHidden();
    m_sentence->setText(words);
    m_steps->setVisible(hasTrace());
    m_earlier->setEnabled(m_shown != m_moves.front());
    m_later->setEnabled(m_shown != m_moves.back());
    m_card->show();
    if (isNew)
        announce(m_sentence);
}

bool WhyButton::isAwaitedReady() const
{
    return m_awaited && std::ranges::count(m_moves, *m_awaited) > 0
           && m_disclosure.whyReasonMustWait(*m_awaited).isEmpty();
}

bool WhyButton::hasTrace() const
{
    const Decision* answer = m_explainer.answer();
    return m_disclosure.whyReasonMustWait(m_shown.value()).isEmpty() && answer
           && !answer->traces.empty() && !m_explainer.hasChanged();
}

/// While the reason must wait, the move itself may be a secret, so only its visible events are
/// named.
Text WhyButton::caption() const
{
    const Timeline& timeline = m_match.timeline();
    const TimelineNode& node = timeline[m_shown.value()];
    const Text& bot = m_match.setup().seatName(node.mover);
    if (m_disclosure.whyReasonMustWait(m_shown.value()).isEmpty())
        return Text("Move %1, %2: %3")
            .arg(node.ply)
            .arg(bot)
            .arg(nameForPlayer(timeline, node.parent.value(), node.move));
    const Text events = describeEvents(node, m_viewpoint.observers());
    return Text("Move %1: %2").arg(node.ply).arg(events.isEmpty() ? bot : events);
}

Text WhyButton::sentence() const
{
    const NodeId result = m_shown.value();
    if (Text wait = m_disclosure.whyReasonMustWait(result); !wait.isEmpty())
        return wait;
    const Text& bot = m_match.setup().seatName(m_match.timeline()[result].mover);
    const Decision* answer = m_explainer.answer();
    if (m_match.timeline()[result].chooser.forced)
        return Text("%1 had no other legal move.").arg(bot);
    if (!answer)
        return m_explainer.worker().isBusy() ? Text("Going through %1's thinking again…").arg(bot)
                                             : Text("%1's thinking could not be rebuilt.").arg(bot);
    if (m_explainer.hasChanged())
        return Text("%1's agent has changed since it made this move, so its reason is not known.")
            .arg(bot);
    const Text reason = reasonForPlayer(m_match.setup(), m_match.timeline()[result].mover, *answer);
    return reason.isEmpty() ? Text("%1 gave no reason for this move.").arg(bot) : reason;
}

} // namespace glasstable::ui
