#include "ui/cards/playing_card_art.h"
#include "ui/tables/bang/bang_art.h"
#include "ui/tables/bang/bang_table.h"
#include "ui/theme/theme.h"

// Places the cards of the Bang! table, and says where each one slides in from.
namespace glasstable::ui {
namespace {

using namespace bang;

constexpr int staggerMs = 60;
constexpr int maxFlights = 6;
/// A smaller card in the hand shows a large picture instead of words that nobody could read.
constexpr double minScaleForHelp = 0.55;

Placement placementOf(Card card, const Pose& pose, int pile = 0)
{
    return {.card = {}, .pose = pose, .pile = pile, .face = bangCardFaceWithHelp(card)};
}

/// Returns the movement of cards in an event, if any. Playing a card counts as moving it.
std::optional<Moved> asMoved(const Event& event)
{
    if (const auto* moved = std::get_if<Moved>(&event))
        return *moved;
    const auto* played = std::get_if<Played>(&event);
    if (!played)
        return std::nullopt;
    const Move& move = played->move;
    const Place table = Place::table(move.target == nobody ? played->seat : move.target);
    return Moved{.from = Place::hand(played->seat),
                 .to = isBlue(move.card.kind()) ? table : Place::discard(),
                 .cards = Hand::of(CardSet::only(move.card))};
}

} // namespace

QColor BangTable::glowOf(const Spot& spot) const
{
    const bool isInHand = spot.type == Spot::Type::Held;
    if (spot == m_pointed || (isInHand && m_aimed.isKnown() && spot.card == m_aimed))
        return theme().focus;
    if (m_hint && (m_aimed == m_hint->card || !m_aimed.isKnown())) {
        const bool isCard =
            spot.card.isKnown() && (spot.card == m_hint->card || spot.card == m_hint->tableCard);
        const bool isSeat = spot.type == Spot::Type::Seat && spot.seat == m_hint->target
                            && !m_hint->tableCard.isKnown();
        if (isCard || isSeat || (isSelectable(spot) && moveAt(spot) == m_hint))
            return theme().best;
    }
    // On your turn most cards are playable, so the others are dimmed and none is highlighted.
    if (!isSelectable(spot) || (isInHand && m_view.prompt().task == Task::Play))
        return {};
    // The street is dark in both themes.
    return theme().isDark || spot.type == Spot::Type::Offered ? QColor(0x7f, 0xdc, 0xff)
                                                              : QColor(0x00, 0x78, 0xe0);
}

std::optional<Pose> BangTable::originOf(Card card) const
{
    for (const Event& event : m_events) {
        if (const auto moved = asMoved(event); moved && moved->cards.known.contains(card))
            return tableLayout().poseOf(moved->from);
    }
    const bool isTurnedUp = m_summary.check && m_summary.check->card == card;
    return isFreshDeal() || isTurnedUp ? std::optional(tableLayout().deck()) : std::nullopt;
}

std::vector<Placement> BangTable::placements() const
{
    std::vector<Placement> all;
    addPiles(all);
    int held = 0;
    int offered = 0;
    for (const Spot& spot : m_spots) {
        const bool isInHand = spot.type == Spot::Type::Held;
        if (!isInHand && spot.type != Spot::Type::Offered)
            continue;
        Placement placement = isInHand
                                  ? placementOf(spot.card, tableLayout().inHand(held), 1)
                                  : placementOf(spot.card, tableLayout().onOffer(offered++), 2);
        placement.origin = originOf(spot.card);
        placement.glow = glowOf(spot);
        if (isInHand) {
            placement.delay = isFreshDeal() ? std::min(held, maxFlights) * staggerMs : 0;
            placement.inHand = held++;
            if (placement.pose.scale < minScaleForHelp)
                placement.face = bangCardFace(spot.card);
            placement.isShaded = mayPlay() && m_view.offer.size == 0 && !isSelectable(spot);
            if (spot.card.isKnown() && spot.card == m_aimed)
                placement.pose.centre.ry() -= 10;
        }
        all.push_back(placement);
    }
    addFlights(all);
    return all;
}

void BangTable::addPiles(std::vector<Placement>& all) const
{
    constexpr int cardsPerLayer = 16;
    for (int layer = 0; layer * cardsPerLayer < m_view.deckCount(); ++layer) {
        const Pose deck = tableLayout().deck();
        all.push_back(placementOf({}, {deck.centre - QPointF(layer, layer) * 1.4, deck.scale}));
    }
    if (!all.empty())
        all.back().glow = glowOf(m_spots[0]);

    // By the rules, the card in the street is already in the discard pile. It is drawn there only
    // after the next move.
    const auto count = static_cast<int>(m_view.discard.size());
    for (int index = std::max(0, count - 3); index < count; ++index) {
        const Card card = m_view.discard[index];
        if (card.isKnown() && card == m_summary.shownCard && showsLastMove())
            continue;
        Placement& placement = all.emplace_back(placementOf(card, tableLayout().discard(), 3));
        placement.pose.angle = index % 3 * 5 - 5;
        placement.origin = originOf(card);
        placement.glow = index == count - 1 ? glowOf(m_spots[1]) : QColor();
    }
    if (const Card card = m_summary.shownCard; card.isKnown() && showsLastMove()) {
        Placement& staged = all.emplace_back(placementOf(card, tableLayout().onStage()));
        staged.origin = originOf(card);
        // Only the rank and the suit matter in a check.
        if (m_summary.check)
            staged.face = playingCardFace(card.face());
    }
}

/// Adds the moving cards that end up as chips or out of sight.
void BangTable::addFlights(std::vector<Placement>& all) const
{
    int flights = 0;
    for (const Event& event : m_events) {
        const std::optional<Moved> moved = asMoved(event);
        for (int index = 0; moved && index < moved->cards.size && flights < maxFlights; ++index) {
            const CardSet& known = moved->cards.known;
            const Card card = index < known.size() ? known.at(index) : Card();
            Placement flight = placementOf(card, tableLayout().poseOf(moved->to), 4);
            const auto isSame = [&](const Placement& other) {
                return other.face.key == flight.face.key
                       || other.face.key == bangCardFace(card).key;
            };
            if (card.isKnown() && std::ranges::any_of(all, isSame))
                continue;
            flight.origin = tableLayout().poseOf(moved->from);
            flight.delay = flights++ * staggerMs;
            flight.isOnlyInFlight = true;
            all.push_back(flight);
        }
    }
}

} // namespace glasstable::ui
