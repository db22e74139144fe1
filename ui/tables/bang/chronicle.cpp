#include "ui/tables/bang/chronicle.h"

#include "core/bang/rules.h"

#include <ranges>

namespace glasstable::ui {
namespace {

using namespace bang;

/// An incident changes the lives of all whom it touches by the same amount.
Text lifeChangesInWords(const std::vector<std::pair<Seat, int>>& changes)
{
    std::vector<Text> names;
    names.reserve(changes.size());
    for (const auto& [seat, change] : changes)
        names.push_back(seatName(seat));
    const int change = changes.front().second;
    if (change < -1)
        return Text("%1 loses %2 lives.").arg(names.front()).arg(-change);
    const Text one = change < 0 ? Text("%1 loses a life.") : Text("%1 regains a life.");
    const Text many = change < 0 ? Text("%1 each lose a life.") : Text("%1 each regain a life.");
    return (names.size() == 1 ? one : many).arg(Text::list(names));
}

/// Taking away someone's Jail or Dynamite does them a favour.
bool isFavour(const Move& move)
{
    const Card taken = move.tableCard;
    return taken.isKnown() && (taken.kind() == Kind::Jail || taken.kind() == Kind::Dynamite);
}

} // namespace

Text Incident::words() const
{
    if (!lifeChanges.empty())
        return Text::sentences({deed, lifeChangesInWords(lifeChanges)});
    return Text::sentences({deed, isDodged() ? Text("%1 dodges.").arg(seatName(target)) : loss});
}

void Incident::changeLife(Seat seat, int change)
{
    const auto known = std::ranges::find(lifeChanges, seat, &std::pair<Seat, int>::first);
    if (known == lifeChanges.end())
        lifeChanges.emplace_back(seat, change);
    else
        known->second += change;
}

bool Incident::affects(Seat seat) const
{
    const auto isWound = [seat](const std::pair<Seat, int>& change) {
        return change.first == seat && change.second < 0;
    };
    return target == seat || (isTurnLost && actor == seat)
           || std::ranges::any_of(lifeChanges, isWound);
}

void Chronicle::follow(const SeenEvents& history, const View& view)
{
    std::optional<std::vector<EventPtr>> events = history.since(m_history);
    if (!events) {
        *this = {};
        events = history.list();
    }
    m_history = history;
    for (const EventPtr& event : *events)
        std::visit([&](const auto& happened) { note(happened, view); }, event->as<Event>());
}

std::span<const Incident> Chronicle::sinceTurnOf(Seat seat) const
{
    return incidents().subspan(m_turnEnds.at(seat));
}

const Incident* Chronicle::lastAttack() const
{
    for (const Incident& incident : m_incidents | std::views::reverse) {
        if (incident.type == Incident::Type::Attack && incident.actor != nobody)
            return &incident;
    }
    return nullptr;
}

void Chronicle::add(Incident incident)
{
    if (incident.type == Incident::Type::Attack)
        m_cause = m_incidents.size();
    m_incidents.push_back(std::move(incident));
}

void Chronicle::countDodge()
{
    if (!m_cause)
        return;
    if (std::optional<int>& needed = m_incidents[*m_cause].dodgesNeeded; needed)
        --*needed;
}

void Chronicle::note(const Played& played, const View& view)
{
    if (played.task == Task::Dodge)
        countDodge();
    if (played.task != Task::Play && played.task != Task::Dying)
        return;
    const Kind kind = usedAs(played.move.card, played.task);
    Incident incident{.actor = played.seat,
                      .target = played.move.target == played.seat ? nobody : played.move.target,
                      .symbol = kind,
                      .deed = BangRules::describe(Event(played))};
    const bool isAimed = incident.target != nobody && !isFavour(played.move);
    if (isAimed)
        ++m_attacks.at(played.seat).at(incident.target);
    if (isAimed || kind == Kind::Gatling || kind == Kind::Indians)
        incident.type = Incident::Type::Attack;
    if (kind == Kind::Bang)
        incident.dodgesNeeded = view.seats[played.seat].is(Character::SlabTheKiller) ? 2 : 1;
    add(std::move(incident));
}

void Chronicle::note(const Moved& moved, const View& /*view*/)
{
    using Why = Moved::Why;
    const auto words = [&moved] { return BangRules::describe(Event(moved)); };
    if (moved.why == Why::Robbed && !m_incidents.empty())
        m_incidents.back().deed = words();
    else if (moved.why == Why::Destroyed && !m_incidents.empty())
        m_incidents.back().loss = words();
    else if (moved.why == Why::Lifted || moved.why == Why::Avenged)
        add({Incident::Type::Minor, moved.seat, moved.from.seat, Kind::Panic, words()});
    else if (moved.why == Why::Paid)
        m_isPaying = true;
    else if (moved.why == Why::Penalty)
        add({Incident::Type::Minor, moved.seat, nobody, Role::Deputy, words()});
    else if (moved.why == Why::Passed)
        add({Incident::Type::Minor, moved.seat, moved.to.seat, Kind::Dynamite, words()});
}

void Chronicle::note(const Checked& check, const View& /*view*/)
{
    const bool isTriggered = triggers(check.cause, check.card);
    const Text words = BangRules::describe(Event(check));
    if (check.cause == Kind::Jail)
        add({.actor = check.seat,
             .symbol = check.cause,
             .deed = words,
             .isTurnLost = !isTriggered});
    else if (check.cause == Kind::Dynamite && isTriggered)
        add({Incident::Type::Attack, nobody, check.seat, check.cause, words});
    else if (isTriggered)
        countDodge();
}

void Chronicle::note(const LifeChanged& change, const View& view)
{
    if (std::exchange(m_isPaying, false)) {
        add({Incident::Type::Minor, change.seat, nobody, view.seats[change.seat].character,
             Text("%1 discards two cards.").arg(seatName(change.seat))});
    }
    if (change.change < 0 && m_cause)
        m_incidents[*m_cause].changeLife(change.seat, change.change);
    else if (change.change > 0 && !m_incidents.empty())
        m_incidents.back().changeLife(change.seat, change.change);
}

void Chronicle::note(const Eliminated& fallen, const View& /*view*/)
{
    add({Incident::Type::Elimination, nobody, fallen.seat, fallen.role,
         BangRules::describe(Event(fallen))});
}

void Chronicle::note(const PlayEnded& ended, const View& /*view*/)
{
    m_turnEnds.at(ended.seat) = m_incidents.size();
    ++m_turns.at(ended.seat);
}

std::vector<const Incident*> highlightsOf(std::span<const Incident> incidents, Seat seat,
                                          std::size_t count)
{
    const auto rank = [seat](const Incident* incident) {
        const bool isGrave =
            incident->type == Incident::Type::Elimination || incident->affects(seat);
        const bool isCostly = incident->isTurnLost || !incident->lifeChanges.empty();
        return std::tuple(isGrave, isCostly, incident->isMajor(), incident);
    };
    std::vector<const Incident*> chosen;
    chosen.reserve(incidents.size());
    for (const Incident& incident : incidents)
        chosen.push_back(&incident);
    std::ranges::sort(chosen, std::greater(), rank);
    chosen.resize(std::min(count, chosen.size()));
    std::ranges::sort(chosen);
    return chosen;
}

} // namespace glasstable::ui
