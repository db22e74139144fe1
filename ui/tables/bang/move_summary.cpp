#include "ui/tables/bang/move_summary.h"

#include "core/bang/rules.h"

namespace glasstable::ui {
namespace {

using namespace bang;

constexpr std::size_t maxSentences = 4;

template <class EventType>
bool isA(const Event& event)
{
    return std::holds_alternative<EventType>(event);
}

std::optional<Shot> awaitedShot(const View& view)
{
    for (const Frame& frame : view.stack) {
        if (frame.task == Task::Duel)
            return Shot{frame.rival, frame.seat, Kind::Duel};
        if (frame.task == Task::Indians)
            return Shot{view.turn, frame.seat, Kind::Indians};
        if (frame.task == Task::Dodge)
            return Shot{view.turn, frame.seat, frame.cause};
    }
    return std::nullopt;
}

void notePlay(const Played& played, MoveSummary& all)
{
    const Move& move = played.move;
    const Kind kind = usedAs(move.card, played.task);
    if (played.task == Task::Dodge) {
        all.dodger = played.seat;
    } else if (move.target != nobody && move.target != played.seat) {
        all.shot = {played.seat, move.target, kind};
    } else if (kind != Kind::Bang && kind != Kind::Gatling && kind != Kind::Indians) {
        all.shownCard = move.card;
        all.shownBy = played.seat;
    }
}

void noteEvent(const Event& event, MoveSummary& all)
{
    if (const auto* played = std::get_if<Played>(&event)) {
        notePlay(*played, all);
    } else if (const auto* change = std::get_if<LifeChanged>(&event)) {
        all.lifeChanges.at(change->seat) += change->change;
        if (change->change < 0)
            all.victims.set(change->seat);
    } else if (const auto* check = std::get_if<Checked>(&event)) {
        all.check = *check;
        all.shownCard = check->card;
        all.shownBy = check->seat;
        if (check->cause == Kind::Barrel && triggers(check->cause, check->card))
            all.dodger = check->seat;
        all.isSerious |= check->cause == Kind::Dynamite && triggers(check->cause, check->card);
    } else if (const auto* moved = std::get_if<Moved>(&event)) {
        if (moved->from.seat != nobody && moved->from.seat != moved->seat)
            all.victims.set(moved->from.seat);
    } else if (const auto* fallen = std::get_if<Eliminated>(&event)) {
        all.fallen.set(fallen->seat);
        all.isSerious = true;
    }
}

std::optional<Sound> soundOfEvent(const Event& event)
{
    if (isA<Eliminated>(event))
        return Sound::Elimination;
    if (const auto* change = std::get_if<LifeChanged>(&event); change && change->change < 0)
        return Sound::Hit;
    if (const auto* played = std::get_if<Played>(&event)) {
        const Kind kind = usedAs(played->move.card, played->task);
        return kind == Kind::Bang || kind == Kind::Gatling ? Sound::Shot : Sound::CardPlayed;
    }
    if (const auto* moved = std::get_if<Moved>(&event))
        return moved->from.zone == Place::Zone::Deck ? Sound::Deal : Sound::CardPlayed;
    return isA<Checked>(event) ? std::optional(Sound::CardPlayed) : std::nullopt;
}

/// A move makes one sound, that of its weightiest event.
std::optional<Sound> soundOfMove(const std::vector<Event>& events)
{
    for (const Sound sound :
         {Sound::Elimination, Sound::Hit, Sound::Shot, Sound::Deal, Sound::CardPlayed}) {
        if (std::ranges::count(events, std::optional(sound), soundOfEvent) > 0)
            return sound;
    }
    return std::nullopt;
}

/// Whether the event only repeats what the elimination that goes with it says.
bool isPartOfElimination(const Event& event)
{
    const auto* moved = std::get_if<Moved>(&event);
    const auto* declined = std::get_if<Declined>(&event);
    return (moved && moved->why == Moved::Why::Left) || (declined && declined->task == Task::Dying);
}

/// Describes the events. If there are too many, card movements are dropped first, and then changes
/// of life.
Text describeEvents(std::vector<Event> events)
{
    if (std::ranges::any_of(events, isA<Eliminated>))
        std::erase_if(events, isPartOfElimination);
    const auto dropWhileLong = [&events](auto isMinor) {
        for (std::size_t index = events.size(); index > 1 && events.size() > maxSentences;
             --index) {
            if (isMinor(events[index - 1]))
                events.erase(events.begin() + static_cast<std::ptrdiff_t>(index) - 1);
        }
    };
    dropWhileLong([](const Event& event) { return isA<Moved>(event) || isA<Reshuffled>(event); });
    dropWhileLong(isA<LifeChanged>);
    std::vector<Text> sentences;
    sentences.reserve(events.size());
    for (const Event& event : events)
        sentences.push_back(BangRules::describe(event));
    return Text::sentences(sentences);
}

/// Returns the cards that an event picked at random.
CardSet randomCardsIn(const Event& event)
{
    if (const auto* check = std::get_if<Checked>(&event))
        return check->card.isKnown() ? CardSet::only(check->card) : CardSet();
    const auto* moved = std::get_if<Moved>(&event);
    if (!moved)
        return {};
    const bool isStolen = moved->from.zone == Place::Zone::Hand && moved->from.seat != moved->seat;
    return moved->from.zone == Place::Zone::Deck || isStolen ? moved->cards.known : CardSet();
}

} // namespace

MoveSummary summarizeMove(const View& view, const std::vector<Event>& events)
{
    MoveSummary all;
    for (const Event& event : events)
        noteEvent(event, all);
    all.isRoutine = !events.empty() && all.victims.none() && !all.isSerious && !all.check
                    && all.dodger == nobody && (!all.shot || all.shot->kind != Kind::Jail);
    if (const std::optional<Shot> awaited = awaitedShot(view))
        all.shot = awaited;
    if (all.shot)
        all.victims.set(all.shot->to);
    // A card that lay on a shot's arrow would look like the card that was fired.
    if (view.offer.size > 0 || all.shot)
        all.shownCard = {};
    all.description = describeEvents(events);
    all.sound = soundOfMove(events);
    return all;
}

void hideRandomCards(View& view, std::vector<Event>& events)
{
    CardSet hidden;
    for (const Event& event : events)
        hidden = hidden | randomCardsIn(event);
    for (SeatState& seat : view.seats)
        seat.hand.known = seat.hand.known - hidden;
    view.offer.known = view.offer.known - hidden;
    for (Card& card : view.discard)
        card = hidden.contains(card) ? Card() : card;
    // Every event after a check depends on the revealed card, so drop those too.
    events.erase(std::ranges::find_if(events, isA<Checked>), events.end());
    for (Event& event : events) {
        if (auto* moved = std::get_if<Moved>(&event))
            moved->cards.known = moved->cards.known - hidden;
    }
}

} // namespace glasstable::ui
