#include "core/bang/rules.h"
#include "ui/tables/bang/bang_table.h"
#include "ui/tables/bang/incident_lists.h"
#include "ui/tables/bang/role_reveal.h"
#include "ui/tables/bang/seat_panel.h"
#include "ui/tables/bang/short_help.h"
#include "ui/theme/translated.h"

#include <QKeyEvent>

// Helps the player to follow the game, with pauses, captions, guesses and a spoken description.
namespace glasstable::ui {
namespace {

using namespace bang;

/// Pauses that let the player notice what was done to them, an elimination or an explosion, and a
/// card that was turned up.
constexpr int victimPauseMs = 1600;
constexpr int seriousPauseMs = 1100;
constexpr int readingPauseMs = 400;
constexpr int turnsWithTips = 3;
constexpr std::size_t maxIncidentsRead = 12;

} // namespace

/// Whether the viewer is the near seat's player, and not someone waiting for a shared screen.
bool BangTable::seesNearSeat() const
{
    const SeatState& own = m_view.seats[shown().nearSeat];
    return own.role != Role::Unknown && own.hand.unknownCount() == 0 && !shown().isPreview;
}

bool BangTable::isNearSeatHit() const
{
    return m_summary.victims.test(shown().nearSeat);
}

int BangTable::pause() const
{
    if (m_summary.isSerious)
        return seriousPauseMs;
    return m_summary.check || (isNearSeatHit() && !mayPlay()) ? readingPauseMs : 0;
}

/// Plays a new position's sound, and holds the game if the player has something to read.
void BangTable::greetPosition()
{
    endHold();
    if (shown().isLive && m_summary.sound)
        playSound(*m_summary.sound);
    if (!shown().isPlay || !seesNearSeat())
        return;
    const Seat near = shown().nearSeat;
    if (m_givesTips && shown().isLive && m_chronicle.turnsOf(near) == turnsWithTips
        && !hasSeenBangTips.get())
        hasSeenBangTips.set(true);
    if (m_view.isOver() || !m_view.isIn(near))
        return;
    const bool isStart =
        m_events.empty() && m_view.turns == 0 && m_view.prompt().task == Task::Draw;
    if (isStart && !std::exchange(m_hasRevealedRole, true)) {
        m_isRevealingRole = true;
        hold();
    } else if (shown().isLive && isNearSeatHit() && !mayPlay()) {
        m_hold.start(victimPauseMs);
        hold();
    }
}

void BangTable::hold()
{
    m_isHolding = true;
    Q_EMIT holdChanged(true);
}

void BangTable::endHold()
{
    if (!std::exchange(m_isHolding, false))
        return;
    m_hold.stop();
    if (std::exchange(m_isRevealingRole, false)) {
        describeForScreenReaders();
        showMarks();
    }
    Q_EMIT holdChanged(false);
}

bool BangTable::isGuessable(Seat seat) const
{
    return seesNearSeat() && m_view.seats[seat].role == Role::Unknown;
}

/// While a card is being aimed, a click anywhere on a seat chooses that seat instead.
std::optional<Seat> BangTable::guessableSeatAt(QPointF point) const
{
    for (Seat seat = 0; seat < m_view.seatCount() && !m_aimed.isKnown(); ++seat) {
        if (isGuessable(seat) && tableLayout().panel(seat).badge().contains(point))
            return seat;
    }
    return std::nullopt;
}

Role BangTable::guessAbout(Seat seat) const
{
    return isGuessable(seat) ? m_guesses.of(shown().nearSeat, seat) : Role::Unknown;
}

void BangTable::chooseNextSuspect()
{
    const Seat first = m_suspect.value_or(shown().nearSeat);
    m_suspect.reset();
    for (int step = 1; step <= m_view.seatCount() && !m_suspect; ++step) {
        if (const Seat seat = (first + step) % m_view.seatCount(); isGuessable(seat))
            m_suspect = seat;
    }
    describeForScreenReaders();
    showMarks();
}

void BangTable::changeGuess(Seat seat)
{
    m_guesses.cycle(m_view, shown().nearSeat, seat);
    showAgain();
    showMarks();
}

// These two handlers take the input that is not a move, and so works during anyone's turn.
bool BangTable::eventFilter(QObject* watched, QEvent* event)
{
    const auto* mouse = dynamic_cast<QMouseEvent*>(event);
    const bool isPress =
        event->type() == QEvent::MouseButtonPress || event->type() == QEvent::MouseButtonDblClick;
    if (!mouse || !isPress || mouse->button() != Qt::LeftButton || !shown().view)
        return CardTable::eventFilter(watched, event);
    const std::optional<Seat> suspect =
        guessableSeatAt(cards().views().front()->mapToScene(mouse->pos()));
    if (m_isRevealingRole || (m_isHolding && !suspect)) {
        endHold();
    } else if (suspect) {
        m_suspect.reset();
        changeGuess(*suspect);
    } else {
        return CardTable::eventFilter(watched, event);
    }
    setFocus();
    return true;
}

void BangTable::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    const bool isPlain =
        shown().view && !event->modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier);
    const bool dismisses = key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Space
                           || key == Qt::Key_Escape;
    if (isPlain
        && ((m_isHolding && dismisses) || (m_isRevealingRole && !event->text().isEmpty()))) {
        endHold();
    } else if (isPlain && (key == Qt::Key_G || key == Qt::Key_R)) {
        if (key == Qt::Key_G || !m_suspect || !isGuessable(*m_suspect))
            chooseNextSuspect();
        if (key == Qt::Key_R && m_suspect)
            changeGuess(*m_suspect);
    } else {
        CardTable::keyPressEvent(event);
    }
}

Text BangTable::caption() const
{
    const Card card = m_pointed && m_pointed->card.isKnown() ? m_pointed->card : m_aimed;
    if (card.isKnown())
        return Text("%1: %2").arg(infoOf(card.kind()).title).arg(infoOf(card.kind()).help);
    const TipAudience audience{m_givesTips, shown().hasRandomBot};
    const Text tip = shown().isPlay && mayPlay() ? tipFor(audience, m_view, m_chronicle) : Text();
    return tip.isEmpty() ? m_summary.description : tip;
}

void BangTable::describeForScreenReaders()
{
    const Seat near = shown().nearSeat;
    if (m_isRevealingRole) {
        setAccessibleDescription(translated(roleRevealInWords(m_view, near)));
        return;
    }
    QStringList lines;
    const auto add = [&lines](const Text& line) {
        if (!line.isEmpty())
            lines << translated(line);
    };
    const auto addSeat = [&](Seat seat) {
        add(seatInWords(m_view, m_chronicle, seat, guessAbout(seat)));
    };
    if (m_suspect)
        addSeat(*m_suspect);
    add(caption());
    const auto recent = highlightsOf(m_chronicle.sinceTurnOf(near), near, maxIncidentsRead);
    add(recent.empty() ? Text() : recapTitle(m_chronicle, near));
    for (const Incident* incident : recent)
        add(incident->words());
    for (int step = 0; step < m_view.seatCount(); ++step)
        addSeat((near + step) % m_view.seatCount());
    if (const Role role = m_view.seats[near].role; role != Role::Unknown)
        add(infoOf(role).goal);
    setAccessibleDescription(lines.join('\n'));
}

/// Brings the cached picture and the spoken description up to date.
void BangTable::showAgain()
{
    m_stillParts.invalidate();
    describeForScreenReaders();
}

} // namespace glasstable::ui
