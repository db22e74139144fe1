#include "ai/bang/evidence.h"

namespace glasstable::bang {
namespace {

using ByTarget = std::array<std::int8_t, roleCount>;
using ByDoer = std::array<ByTarget, roleCount>;

// clang-format off
/// From a trial simulation of bots like these, which never bluffed.
/// In each cell the target is the Sheriff, a Deputy, an Outlaw, the Renegade.
constexpr std::array<ByDoer, actCount> actWeights{{
    //   by a Deputy          by an Outlaw         by the Renegade
    {{{}, {-13,  -1,   4,   0}, { 26,  -2, -13,  -1}, {-13,   3,   2,   0}}}, // Attack
    {{{}, {  2,   6,  -5,   3}, { -4,   0,   8,   3}, {  3,  -8,  -7,   0}}}, // Help
    {{{}, {-34},                { 11},                { 11}}},                // Sweep
    {{{}, {  0},                { -6},                {  0}}},                // Hold
}};
// clang-format on

std::optional<Deed> deedOfPlay(const Played& played, Seat sheriff)
{
    const Move& move = played.move;
    if (move.card.kind() == Kind::Gatling || move.card.kind() == Kind::Indians)
        return Deed{Act::Sweep, played.seat, sheriff};
    if (move.target == nobody || move.target == played.seat)
        return std::nullopt;
    const bool frees =
        move.tableCard.isKnown()
        && (move.tableCard.kind() == Kind::Jail || move.tableCard.kind() == Kind::Dynamite);
    return Deed{frees ? Act::Help : Act::Attack, played.seat, move.target};
}

} // namespace

std::optional<Deed> deedIn(const Event& event, Seat sheriff)
{
    std::optional<Deed> deed;
    if (const auto* played = std::get_if<Played>(&event))
        deed = deedOfPlay(*played, sheriff);
    else if (const auto* moved = std::get_if<Moved>(&event);
             moved && moved->why == Moved::Why::Lifted)
        deed = Deed{Act::Attack, moved->seat, moved->from.seat};
    else if (const auto* ended = std::get_if<PlayEnded>(&event); ended && ended->heldFire)
        deed = Deed{Act::Hold, ended->seat, sheriff};
    return deed && deed->doer != sheriff ? deed : std::nullopt;
}

int weightOf(Act act, Role doer, Role target)
{
    return actWeights[static_cast<std::size_t>(act)][static_cast<std::size_t>(doer)]
                     [static_cast<std::size_t>(target)];
}

Seat Evidence::sheriff() const
{
    return static_cast<Seat>(std::ranges::find(known, Role::Sheriff) - known.begin());
}

RoleList Evidence::hiddenRoles() const
{
    RoleList roles = rolesFor(seatCount());
    for (const Role role : known)
        roles.remove(role);
    return roles;
}

int Evidence::living(Role role) const
{
    auto count = static_cast<int>(std::ranges::count(rolesFor(seatCount()), role));
    for (Seat seat = 0; seat < seatCount(); ++seat)
        count -= isOut[seat] && known[seat] == role ? 1 : 0;
    return count;
}

void Evidence::add(const Deed& deed)
{
    if (const auto tally = std::ranges::find(tallies, deed, &Tally::deed); tally != tallies.end())
        ++tally->count;
    else
        tallies.push_back({deed, 1});
}

int Evidence::score(const Genome& roles, std::optional<Act> only) const
{
    int sum = 0;
    for (const auto& [deed, count] : tallies) {
        if (!only || deed.act == *only)
            sum += count
                   * weightOf(deed.act, static_cast<Role>(roles[deed.doer]),
                              static_cast<Role>(roles[deed.target]));
    }
    return sum;
}

} // namespace glasstable::bang
