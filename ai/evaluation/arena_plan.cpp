#include "ai/evaluation/arena_plan.h"

#include "core/base/seeds.h"

#include <algorithm>
#include <cassert>

namespace glasstable {
namespace {

/// With this many games, it is worth building the large tables that agents share between games.
constexpr std::uint64_t manyGames = 20;

} // namespace

int ArenaPlan::rotations() const
{
    return setup.entry->info().hasFixedRoles || !byRole.empty() ? 1 : setup.seatCount();
}

Setup ArenaPlan::gameAt(std::uint64_t game) const
{
    Setup rotated = setup;
    rotated.seed = dealSeed(setup.seed, game / rotations());
    std::ranges::rotate(rotated.seats, rotated.seats.end() - seatOf(0, game));
    const std::vector<int> roles =
        byRole.empty() ? std::vector<int>() : rolesDealt(Timeline(rotated));
    for (std::size_t seat = 0; seat < roles.size(); ++seat) {
        if (byRole[roles[seat]])
            rotated.seats[seat] = byRole[roles[seat]];
    }
    return rotated;
}

Seat ArenaPlan::seatOf(int agent, std::uint64_t game) const
{
    assert(agent >= 0 && agent < setup.seatCount());
    return (agent + static_cast<int>(game % rotations())) % setup.seatCount();
}

int ArenaPlan::agentAt(Seat seat, std::uint64_t game) const
{
    assert(seat >= 0 && seat < setup.seatCount());
    return (seat + setup.seatCount() - seatOf(0, game)) % setup.seatCount();
}

bool ArenaPlan::hasPrograms() const
{
    const auto isProgram = [](const Player& player) { return player && player->program; };
    return std::ranges::any_of(setup.seats, isProgram) || std::ranges::any_of(byRole, isProgram);
}

Job ArenaPlan::job() const
{
    return {.tracing = keepsTimelines,
            .stop = stop,
            .progress = onNodes,
            .isOneOfMany = games >= manyGames};
}

void ArenaPlan::check() const
{
    setup.checkSeats();
    if (!setup.humans().empty())
        throw InputError(Text("This seat needs an agent, not a human. Give the name of an agent."));
    const std::vector<int> roles = rolesDealt(Timeline(setup));
    for (int role = 0; role < std::ssize(byRole); ++role) {
        if (byRole[role] && std::ranges::count(roles, role) == 0)
            throw InputError(Text("With %1 players there is no %2.")
                                 .arg(setup.seatCount())
                                 .arg(setup.entry->info().roles[role].title));
    }
}

std::vector<int> rolesDealt(const Timeline& game)
{
    if (game.setup().entry->info().roles.empty())
        return {};
    const ViewPtr deal = game[Timeline::root].state->view(Observers::all());
    std::vector<int> roles(game.setup().seats.size());
    for (Seat seat = 0; seat < std::ssize(roles); ++seat)
        roles[seat] = deal->role(seat).value();
    return roles;
}

} // namespace glasstable
