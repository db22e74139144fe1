#include "core/match/setup.h"

#include "core/base/input_error.h"

#include <algorithm>

namespace glasstable {

Setup Setup::parse(const GameEntry& entry, const std::vector<std::string>& rules,
                   const std::vector<std::string>& seats, Seed seed)
{
    Setup setup{&entry, entry.info().defaultRules(), {}, seed};
    setup.rules.assignAll(rules, entry.host.readFile);
    for (const std::string& seat : seats.empty() ? entry.defaultSeats : seats)
        setup.seats.push_back(entry.player(seat));
    return setup;
}

void Setup::setSeatCount(int count)
{
    const std::vector<std::string>& defaults = entry->defaultSeats;
    seats.resize(std::min(count, seatCount()));
    // The first default seat is the person's, so new seats cycle through the others.
    while (seatCount() < count)
        seats.push_back(entry->player(defaults[1 + (seats.size() - 1) % (defaults.size() - 1)]));
}

void Setup::approvePrograms(int timeLimitMs)
{
    for (Player& player : seats) {
        if (player)
            player = player->approved(timeLimitMs);
    }
}

std::vector<Seat> Setup::humans() const
{
    std::vector<Seat> found;
    for (Seat seat = 0; seat < seatCount(); ++seat) {
        if (isHuman(seat))
            found.push_back(seat);
    }
    return found;
}

void Setup::checkSeats() const
{
    const GameInfo& info = entry->info();
    if (seatCount() < info.minSeats || seatCount() > info.maxSeats) {
        const Text seating = info.minSeats == info.maxSeats
                                 ? Text::plain(std::to_string(info.maxSeats))
                                 : Text("%1 to %2").arg(info.minSeats).arg(info.maxSeats);
        throw InputError(
            Text("%1 needs %2 players, not %3.").arg(info.title).arg(seating).arg(seatCount()));
    }
}

StatePtr Setup::firstState(Chance& chance) const
{
    checkSeats();
    for (const Player& player : seats) {
        if (player && player->file)
            player->file->contents->checkFits(rules, seatCount());
    }
    if (position)
        return game().fromPosition(rules, seatCount(), JsonField(*position, "position"), chance);
    return game().start(rules, seatCount(), chance);
}

} // namespace glasstable
