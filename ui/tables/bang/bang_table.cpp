#include "ui/tables/bang/bang_table.h"

#include "core/bang/legality.h"
#include "core/bang/rules.h"
#include "ui/tables/bang/bang_art.h"
#include "ui/tables/bang/wasteful_moves.h"
#include "ui/theme/translated.h"

// Turns the player's input into moves. The drawing is in bang_scene.cpp and bang_cards.cpp.
namespace glasstable::ui {

using namespace bang;

namespace {

bool takesCard(Card card)
{
    return card.kind() == Kind::Panic || card.kind() == Kind::CatBalou;
}

/// Returns the move to send for a card that is played without aiming. If the card needs a target,
/// it gets the next player, so that the rules can explain why it cannot be played.
Move moveWithoutAiming(const View& view, Card card)
{
    MoveList ways;
    listCandidateMoves(view, ways);
    const auto* const way = std::ranges::find_if(ways, [&](const Move& move) {
        return move.verb == Verb::Play && move.card == card && move.target == view.after(view.turn);
    });
    return way == ways.end() ? Move{Verb::Play, card} : *way;
}

} // namespace

BangTable::BangTable()
{
    setAccessibleName(translated("Bang! table"));
    setCardBack(bangCardFace({}));
    m_hold.setSingleShot(true);
    connect(&m_hold, &QTimer::timeout, this, &BangTable::endHold);
}

void BangTable::read(bool isNew)
{
    m_view = shown().view->as<View>();
    m_events = shown().eventsAs<Event>();
    if (shown().isPreview)
        hideRandomCards(m_view, m_events);
    m_summary = summarizeMove(m_view, m_events);
    m_spots = tableLayout().spots();
    m_moves.clear();
    for (const std::string& move : shown().moves)
        m_moves.push_back(BangRules::parse(move));
    const auto hint = mayPlay() && !shown().hint.empty()
                          ? std::optional(BangRules::parse(shown().hint))
                          : std::nullopt;
    // A new hint clears the selection, so that Enter plays the hint.
    if (std::exchange(m_hint, hint) != hint || isNew || !mayPlay()) {
        m_aimed = {};
        m_isPaying = false;
        m_pointed.reset();
    }
    if (std::ranges::count(m_spots, m_pointed) == 0)
        m_pointed.reset();
    if (!shown().isPreview)
        m_chronicle.follow(shown().history, m_view);
    if (isNew)
        greetPosition();
    else if (!shown().isPlay)
        endHold();
    showButtons();
    showAgain();
}

Text BangTable::warningAbout(const std::string& move) const
{
    return mayPlay() ? wastefulMoveWarning(m_view, BangRules::parse(move)) : Text();
}

std::optional<Spot> BangTable::spotAt(QPointF point) const
{
    std::optional<Spot> top;
    for (const Spot& spot : m_spots) {
        if (spot.box.contains(point))
            top = spot;
    }
    return top;
}

Spot BangTable::heldSpot(int card) const
{
    return *(std::ranges::find(m_spots, Spot::Type::Held, &Spot::type) + card);
}

/// Returns the move that choosing a spot would make. The move may be illegal.
std::optional<Move> BangTable::moveAt(const Spot& spot) const
{
    using Type = Spot::Type;
    const Frame& asked = m_view.prompt();
    if (spot.type == Type::Held) {
        if (m_isPaying || asked.task == Task::Pay)
            return Move{Verb::Pay, spot.card};
        return Move{asked.task == Task::Discard ? Verb::Discard : Verb::Play, spot.card};
    }
    if (spot.type == Type::Offered)
        return Move{asked.task == Task::Return ? Verb::Return : Verb::Pick, spot.card};
    if (m_aimed.isKnown() && spot.seat != nobody)
        return Move{Verb::Play, m_aimed, spot.seat,
                    spot.type == Type::InPlay && takesCard(m_aimed) ? spot.card : Card()};
    if (asked.task == Task::Draw)
        return Move{spot.type == Type::Discard ? Verb::DrawDiscard : Verb::Draw, {}, spot.seat};
    const bool isCause = spot.type == Type::InPlay && spot.seat == asked.seat
                         && spot.card.kind() == (asked.checks > 0 ? Kind::Barrel : asked.cause);
    if (offers(Verb::Check) && (spot.type == Type::Deck || isCause))
        return Move{Verb::Check};
    return std::nullopt;
}

bool BangTable::canAim(Card card) const
{
    return !m_isPaying && std::ranges::any_of(m_moves, [card](const Move& move) {
        return move.verb == Verb::Play && move.card == card && move.target != nobody;
    });
}

bool BangTable::offers(Verb verb) const
{
    return std::ranges::count(m_moves, verb, &Move::verb) > 0;
}

bool BangTable::isSelectable(const Spot& spot) const
{
    if (!mayPlay() || spot.type == Spot::Type::Shown)
        return false;
    if (spot.type == Spot::Type::Held && canAim(spot.card))
        return true;
    const std::optional<Move> move = moveAt(spot);
    // A click on a chip may target the chip's seat. The seat is then highlighted, and not the chip.
    const bool isStandIn = spot.type == Spot::Type::InPlay && move && move->target != nobody
                           && !move->tableCard.isKnown();
    return move && !isStandIn && std::ranges::count(m_moves, *move) > 0;
}

std::vector<Spot> BangTable::keyboardTargets() const
{
    if (!mayPlay())
        return {};
    const Task task = m_view.prompt().task;
    const bool isFromHand =
        !m_aimed.isKnown() && m_view.offer.size == 0 && task != Task::Draw && task != Task::Check;
    std::vector<Spot> keyboardTargets;
    for (const Spot& spot : m_spots) {
        if (spot.type == Spot::Type::Held ? isFromHand : !isFromHand && isSelectable(spot))
            keyboardTargets.push_back(spot);
    }
    return keyboardTargets;
}

bool BangTable::pointAt(QPointF point, std::optional<int> card)
{
    std::optional<Spot> spot = card ? heldSpot(*card) : spotAt(point);
    if (spot && !isSelectable(*spot) && spot->type != Spot::Type::Held && spot->seat != nobody)
        spot = Spot{Spot::Type::Seat, spot->seat, {}, tableLayout().panel(spot->seat).box};
    if (spot && !isSelectable(*spot))
        spot.reset();
    if (std::exchange(m_pointed, spot) != spot)
        showPointing();
    return spot || guessableSeatAt(point);
}

void BangTable::click(QPointF point, std::optional<int> card)
{
    m_showsKeys = false;
    if (const std::optional<Spot> spot = card ? heldSpot(*card) : spotAt(point))
        choose(*spot);
    else
        cancel();
}

void BangTable::drag(QPointF point, int card)
{
    const Card dragged = heldSpot(card).card;
    const Card aimed = canAim(dragged) ? dragged : Card();
    if (std::exchange(m_aimed, aimed) != aimed)
        showChange();
    pointAt(point, std::nullopt);
}

/// A card that is released away from any target stays selected.
void BangTable::drop(QPointF point, int card)
{
    const std::optional<Spot> spot = spotAt(point);
    if (!m_aimed.isKnown())
        choose(heldSpot(card));
    else if (spot && spot->seat != nobody)
        choose(*spot);
}

void BangTable::cancel()
{
    m_aimed = {};
    m_isPaying = false;
    m_pointed.reset();
    showChange();
}

bool BangTable::press(int key, bool /*withShift*/)
{
    const std::vector<Spot> ways = keyboardTargets();
    const auto count = static_cast<int>(ways.size());
    const bool isArrow = key == Qt::Key_Left || key == Qt::Key_Right;
    if (key >= Qt::Key_1 && key <= Qt::Key_9 && key - Qt::Key_1 < count) {
        m_showsKeys = true;
        choose(ways[key - Qt::Key_1]);
    } else if (key == Qt::Key_Return && m_pointed) {
        choose(Spot(*m_pointed));
    } else if (key == Qt::Key_Return && m_hint && !m_aimed.isKnown()) {
        send(*m_hint);
    } else if ((isArrow || key == Qt::Key_Return) && count > 0) {
        const auto now = static_cast<int>(std::ranges::find(ways, m_pointed) - ways.begin());
        const int first = now == count ? -1 : now;
        m_pointed = ways[(key == Qt::Key_Left ? now + count - 1 : first + 1) % count];
        m_showsKeys = true;
        showPointing();
        describeForScreenReaders();
    } else if (key == Qt::Key_Space) {
        useAction();
    } else if (key == Qt::Key_E) {
        decline();
    } else {
        return false;
    }
    return true;
}

/// An illegal move is sent too, so that the rules can explain what is wrong with it.
void BangTable::choose(const Spot& spot)
{
    const bool isInHand = spot.type == Spot::Type::Held;
    const std::optional<Move> move = moveAt(spot);
    if (!move || (isInHand && spot.card == m_aimed)) {
        cancel();
    } else if (isInHand && canAim(spot.card)) {
        m_aimed = spot.card;
        m_pointed.reset();
        showChange();
    } else if (isInHand) {
        cancel();
        send(move->verb == Verb::Play ? moveWithoutAiming(m_view, spot.card) : *move);
    } else {
        send(*move);
    }
}

void BangTable::send(const Move& move)
{
    Q_EMIT moveChosen(BangRules::format(move));
}

void BangTable::useAction()
{
    if (offers(Verb::Check) || offers(Verb::Draw)) {
        send({offers(Verb::Check) ? Verb::Check : Verb::Draw});
    } else if (offers(Verb::Pay) && m_view.prompt().task != Task::Pay) {
        m_isPaying = !m_isPaying;
        m_aimed = {};
        showChange();
    }
}

void BangTable::decline()
{
    if (offers(Verb::End) || offers(Verb::Pass))
        send({offers(Verb::End) ? Verb::End : Verb::Pass});
}

void BangTable::showPointing()
{
    // Aiming at a seat puts the planned shot in the place of the recap.
    if (m_aimed.isKnown())
        m_stillParts.invalidate();
    showMarks();
}

void BangTable::showChange()
{
    showAgain();
    showMarks();
    showButtons();
    Q_EMIT instructionChanged();
}

} // namespace glasstable::ui
