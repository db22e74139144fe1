#include "ai/kartu100/hand_reader.h"

#include "ai/any_game/weighted_draw.h"
#include "core/kartu100/dealer.h"
#include "core/kartu100/event.h"

#include <ranges>

namespace glasstable::kartu100 {

namespace {

/// The chance that a player kept a card which a careful one would have played.
constexpr double whim = 0.1;
/// Each further turn that a card is thought to have been held for counts this much.
constexpr double fading = 0.9;

} // namespace

HandReader::HandReader(const View& view, const std::vector<EventPtr>& events, const Habit& careful)
    : m_view(view), m_anywhere(unseenCards(view))
{
    for (Seat seat = 0; seat < view.config.seats; ++seat)
        addGaps(seat, events, careful);
    findHeldCards(events);
}

void HandReader::findHeldCards(const std::vector<EventPtr>& events)
{
    std::vector<PlayingCard> played;
    std::optional<std::vector<PlayingCard>> pile;
    for (const EventPtr& event : events) {
        if (const auto* play = std::get_if<Played>(&event->as<Event>()))
            played.push_back(play->move.card);
        if (const auto* rebuilt = std::get_if<PileRebuilt>(&event->as<Event>())) {
            // A game that began at a written position may have had cards played before it.
            pile = std::ssize(played) == rebuilt->cards ? std::optional(played) : std::nullopt;
            played.clear();
        }
    }
    if (!pile)
        return;
    m_held = m_anywhere;
    for (const PlayingCard card : *pile)
        m_held.remove(card);
    for (const PlayingCard card : m_held)
        m_anywhere.remove(card);
}

void HandReader::addGaps(Seat seat, const std::vector<EventPtr>& events, const Habit& careful)
{
    Weights even{};
    even.fill(1);
    // By rank: the chance of its having been kept since each earlier turn, and the sum of those.
    Weights kept = even;
    Weights old{};
    for (const EventPtr& event : events | std::views::reverse) {
        const auto* play = std::get_if<Played>(&event->as<Event>());
        for (int rank = 2; play && play->seat == seat && rank < rankLimit; ++rank) {
            const int urge = careful.play(play->before, play->move.card.rank()).urge;
            kept[rank] *= careful.play(play->before, rank).urge > urge ? whim : fading;
            old[rank] += kept[rank];
        }
    }
    Weights dead{};
    for (int rank = 2; rank < rankLimit; ++rank) {
        old[rank] += (handSize - 1) * kept[rank]; // The cards of the first deal.
        dead[rank] = careful.play(limit, rank).urge < Habit::playable ? 1 : whim;
    }

    // The last card of a hand has just been drawn, and nothing is known of it.
    const Hand& hand = m_view.hands[seat];
    for (int place = 0; place < std::ssize(hand); ++place) {
        if (!hand[place].isKnown())
            m_gaps.push_back({seat, false, place, place + 1 == std::ssize(hand) ? even : old});
    }
    for (int place = 0; place < std::ssize(m_view.lost[seat]); ++place) {
        if (!m_view.lost[seat][place].isKnown())
            m_gaps.push_back({seat, true, place, dead});
    }
}

State HandReader::sample(Rng& rng) const
{
    State state{m_view, m_anywhere};
    BoundedList<const Gap*, std::size_t{handSize} * mostSeats> open;
    for (const Gap& gap : m_gaps)
        open.append(&gap);
    const auto fill = [&](const Gap& gap, PlayingCard card) {
        (gap.isLost ? state.lost : state.hands)[gap.seat][gap.place] = card;
    };

    Pile held = m_held;
    shuffle(held, rng);
    for (const PlayingCard card : held) {
        const std::size_t gap = drawByWeight(
            open.size(), [&](std::size_t index) { return open[index]->weights[card.rank()]; }, rng);
        fill(*open[gap], card);
        open.removeAt(gap);
    }
    for (const Gap* gap : open) {
        Pile& pile = state.drawPile;
        const std::size_t card = drawByWeight(
            pile.size(), [&](std::size_t index) { return gap->weights[pile[index].rank()]; }, rng);
        fill(*gap, pile[card]);
        pile.removeAt(card);
    }
    shuffle(state.drawPile, rng);
    return state;
}

} // namespace glasstable::kartu100
