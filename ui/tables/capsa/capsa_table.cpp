#include "ui/tables/capsa/capsa_table.h"

#include "core/capsa/plays.h"
#include "core/capsa/rules.h"
#include "ui/tables/capsa/hand_tools.h"
#include "ui/theme/translated.h"
#include "ui/widgets/controls.h"

// Handles the player's input. The drawing is in capsa_scene.cpp.
namespace glasstable::ui {

using namespace capsa;

CapsaTable::CapsaTable() : m_tools(new HandTools(this))
{
    setAccessibleName(translated("Capsa table"));
    m_tools->hide();
    connect(m_tools, &HandTools::sortChosen, this, &CapsaTable::switchSorting);
    connect(m_tools, &HandTools::kindChosen, this, [this](Kind kind) {
        setFocus();
        pickNext(combinationsOfKind(kind), 1);
    });
}

Text CapsaTable::instruction() const
{
    if (m_plays.empty())
        return Text("You can't beat the cards on the table, so click Pass.");
    if (m_picked != 0)
        return (isPlayable(m_picked) ? Text("Click Play or press Enter to play %1.")
                                     : Text("You have selected %1, which you can't play now."))
            .arg(CapsaRules::describe(Move{m_picked}));
    if (m_view.task() == Task::Open)
        return Text("Select cards that include %1. Press N to cycle through your playable "
                    "combinations.")
            .arg(firstOf(m_view.hands[m_view.toMove]).name());
    return m_view.task() == Task::Lead ? Text(
               "Select any card or combination. Press N to cycle through your playable ones.")
                                       : Text("Select cards that beat the last play, or pass. "
                                              "Press N to cycle through your options.");
}

QWidget* CapsaTable::makeButtons()
{
    m_pass = makeButton(translated("Pass"), "pass", this, &CapsaTable::pass);
    m_play = makeButton(translated("Play"), "playCards", this, &CapsaTable::playPicked, "primary");
    m_pass->setToolTip(translated("Pass  (P)"));
    m_play->setToolTip(translated("Play the selected cards  (Enter)"));
    QWidget* buttons = makeWidget(makeRow({m_pass.data(), m_play.data()}));
    buttons->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
    return buttons;
}

Text CapsaTable::verdict() const
{
    if (m_picked == 0 || !mayPlay())
        return {};
    const Kind kind = classify(m_picked, m_view.config).kind;
    Text reason = CapsaRules::whyIllegal(m_view, {m_picked});
    if (kind == Kind::None)
        return reason;
    if (!reason.isEmpty())
        return Text("%1. %2").arg(kindTitle(kind)).arg(reason);
    return (m_view.task() == Task::Answer ? Text("✓ %1: this beats the last play") : Text("✓ %1"))
        .arg(kindTitle(kind));
}

std::optional<Sound> CapsaTable::soundOfLastMove() const
{
    if (isFreshDeal())
        return Sound::Deal;
    if (m_events.empty())
        return std::nullopt;
    return std::holds_alternative<Passed>(m_events.front()) ? Sound::Pass : Sound::CardPlayed;
}

void CapsaTable::read(bool isNew)
{
    m_view = shown().view->as<View>();
    m_events = shown().eventsAs<Event>();
    m_trick = layOutTrick(currentTrick(shown()), matBox().adjusted(22, 30, -22, -17));
    m_plays.clear();
    for (const std::string& move : shown().moves) {
        if (const Combination combination = classify(CapsaRules::parse(move).cards, m_view.config);
            combination.kind != Kind::None)
            m_plays.push_back(combination);
    }
    std::ranges::sort(m_plays, isWeaker);
    // Looking at a preview must not clear the selected cards or their order.
    if (!shown().isPreview)
        readSelection();
    showButtons();
    showTools();
    if (const auto sound = soundOfLastMove(); sound && isNew && shown().isLive)
        playSound(*sound);
}

/// The selection lasts until the hand changes, and the hand's order until the next deal.
void CapsaTable::readSelection()
{
    if (std::exchange(m_arrangedDeal, m_view.dealNumber()) != m_view.dealNumber())
        std::ranges::for_each(m_orders, &HandOrder::clearArrangement);
    if (std::exchange(m_handWhenPicked, nearHand()) != nearHand() || m_view.isDealOver()) {
        m_picked = 0;
        m_cursor.reset();
    }
    if (std::exchange(m_appliedHint, shown().hint) != shown().hint && !m_appliedHint.empty()
        && mayPlay())
        m_picked = CapsaRules::parse(m_appliedHint).cards & nearHand();
}

bool CapsaTable::isHandAlwaysFree() const
{
    return nearHand() != 0 && m_view.hidden[shown().nearSeat] == 0 && !shown().isPreview
           && !m_view.isDealOver();
}

bool CapsaTable::pointAt(QPointF /*point*/, std::optional<int> card)
{
    if (std::exchange(m_cursor, card) != card)
        showMarks();
    return card.has_value();
}

void CapsaTable::click(QPointF /*point*/, std::optional<int> card)
{
    if (card)
        pick(m_picked ^ only(nearCard(*card)));
}

void CapsaTable::drop(QPointF /*point*/, int card)
{
    pick(cardsMovingWith(nearCard(card)));
    playPicked();
}

void CapsaTable::dropInHand(const DraggedCard& dragged)
{
    m_orders[shown().nearSeat] = orderAfter(dragged);
    m_cursor.reset();
    showMarks();
}

bool CapsaTable::press(int key, bool withShift)
{
    if (!isHandAlwaysFree())
        return false;
    const bool isSideways = key == Qt::Key_Left || key == Qt::Key_Right;
    const int number = key - Qt::Key_1;
    const int direction = key == Qt::Key_Left ? -1 : 1;
    if (isSideways && withShift)
        shiftCards(direction);
    else if (isSideways)
        moveCursor(direction);
    else if ((key == Qt::Key_Up || key == Qt::Key_Down) && !m_cursor)
        moveCursor(1);
    else if (key == Qt::Key_Up && m_cursor)
        pick(m_picked | only(nearCard(*m_cursor)));
    else if (key == Qt::Key_Down && m_cursor)
        pick(m_picked & ~only(nearCard(*m_cursor)));
    else if (number >= 0 && number < std::ssize(HandTools::kinds))
        pickNext(combinationsOfKind(HandTools::kinds.at(number)), 1);
    else if (key == Qt::Key_N)
        pickNext(m_plays, withShift ? -1 : 1);
    else if (key == Qt::Key_S)
        switchSorting();
    else if (key == Qt::Key_Return && mayPlay())
        playPicked();
    else if (key == Qt::Key_P && mayPlay())
        pass();
    else
        return false;
    return true;
}

std::vector<PlayingCard> CapsaTable::handOf(Seat seat) const
{
    std::vector<PlayingCard> hand = m_orders[seat].of(m_view.hands[seat]);
    hand.resize(m_view.cardsOf(seat));
    return hand;
}

Cards CapsaTable::cardsMovingWith(PlayingCard card) const
{
    return holds(m_picked, only(card)) ? m_picked : only(card);
}

HandOrder CapsaTable::orderAfter(const DraggedCard& dragged) const
{
    const int count = sizeOf(nearHand());
    const auto centreOf = [&](int index) {
        return seating().inHand(shown().nearSeat, index, count).centre.x();
    };
    const int places = qRound((dragged.now - dragged.start).x() / (centreOf(1) - centreOf(0)));
    const PlayingCard card = nearCard(dragged.index);
    HandOrder order = m_orders[shown().nearSeat];
    order.move(nearHand(), cardsMovingWith(card), card, dragged.index + places);
    return order;
}

bool CapsaTable::isPlayable(Cards cards) const
{
    return std::ranges::count(m_plays, cards, &Combination::cards) > 0;
}

std::vector<Combination> CapsaTable::combinationsOfKind(Kind kind) const
{
    std::vector<Combination> found = combinationsOf(nearHand(), m_view.config);
    // A straight flush is listed among both the straights and the flushes.
    const bool takesStraightFlushes = kind == Kind::Straight || kind == Kind::Flush;
    std::erase_if(found, [&](const Combination& each) {
        return each.kind != kind && !(takesStraightFlushes && each.kind == Kind::StraightFlush);
    });
    std::ranges::stable_partition(
        found, [this](const Combination& each) { return isPlayable(each.cards); });
    return found;
}

void CapsaTable::pick(Cards cards)
{
    m_picked = cards;
    showMarks();
    showButtons();
    Q_EMIT instructionChanged();
}

void CapsaTable::pickNext(const std::vector<Combination>& choices, int step)
{
    const auto count = static_cast<int>(choices.size());
    const auto now = static_cast<int>(std::ranges::find(choices, m_picked, &Combination::cards)
                                      - choices.begin());
    m_cursor.reset();
    if (count > 0)
        pick(choices[now == count && step > 0 ? 0 : (now + step + count) % count].cards);
}

void CapsaTable::moveCursor(int step)
{
    const int count = sizeOf(nearHand());
    m_cursor = (m_cursor.value_or(step > 0 ? -1 : 0) + step + count) % count;
    showMarks();
}

/// Moves the highlighted card one place along the hand, or the selected cards if none is
/// highlighted.
void CapsaTable::shiftCards(int step)
{
    if (!m_cursor && m_picked == 0) {
        moveCursor(step);
        return;
    }
    const PlayingCard card = m_cursor ? nearCard(*m_cursor) : firstOf(m_picked);
    const auto indexOfCard = [&] {
        const std::vector<PlayingCard> hand = handOf(shown().nearSeat);
        return static_cast<int>(std::ranges::find(hand, card) - hand.begin());
    };
    m_orders[shown().nearSeat].move(nearHand(), cardsMovingWith(card), card, indexOfCard() + step);
    m_cursor = indexOfCard();
    showMarks();
}

void CapsaTable::playPicked()
{
    setFocus();
    if (!mayPlay())
        Q_EMIT refused({});
    else if (m_picked == 0)
        Q_EMIT refused(Text("First click the cards that you want to play."));
    else
        Q_EMIT moveChosen(CapsaRules::format({m_picked}));
}

void CapsaTable::pass()
{
    setFocus();
    if (m_view.task() == Task::Answer)
        pick(0);
    Q_EMIT moveChosen(CapsaRules::format(Move::pass()));
}

void CapsaTable::switchSorting()
{
    setFocus();
    m_orders[shown().nearSeat].switchSorting();
    m_cursor.reset();
    showMarks();
    showTools();
}

/// The buttons are disabled and never hidden, so that nothing moves under the pointer.
void CapsaTable::showButtons()
{
    if (!m_pass)
        return;
    m_pass->setEnabled(mayPlay() && m_view.task() == Task::Answer);
    m_play->setEnabled(mayPlay() && m_picked != 0);
}

void CapsaTable::showTools()
{
    m_tools->setGeometry(widgetBoxOf(toolsBox()));
    m_tools->setVisible(isHandAlwaysFree());
    m_tools->showSorting(m_orders[shown().nearSeat].isBySuit());
    for (const Kind kind : HandTools::kinds) {
        const std::vector<Combination> found = combinationsOfKind(kind);
        m_tools->showCount(kind, static_cast<int>(found.size()),
                           !found.empty() && isPlayable(found.front().cards));
    }
}

} // namespace glasstable::ui
