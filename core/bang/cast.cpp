#include "core/bang/cast.h"

#include "core/base/strings.h"

namespace glasstable::bang {
namespace {

const std::array<RoleInfo, roleCount>& roleTable()
{
    static const std::array<RoleInfo, roleCount> roles{{
        {"sheriff", Text("Sheriff"),
         Text("Eliminate every Outlaw and the Renegade. Everyone knows who you are.")},
        {"deputy", Text("Deputy"), Text("Keep the Sheriff alive. You win when the Sheriff does.")},
        {"outlaw", Text("Outlaw"),
         Text("Eliminate the Sheriff. All Outlaws win together, living or not.")},
        {"renegade", Text("Renegade"),
         Text("Be the last one alive, so leave the Sheriff until last.")},
    }};
    return roles;
}

const std::array<CharacterInfo, characterCount>& characterTable()
{
    static const std::array<CharacterInfo, characterCount> characters{{
        {"bart-cassidy", Text::plain("Bart Cassidy"),
         Text("Draws a card for each life that he loses and survives.")},
        {"black-jack", Text::plain("Black Jack"),
         Text("Shows the second card that he draws at the start of his turn. A red one earns him a "
              "third.")},
        {"calamity-janet", Text::plain("Calamity Janet"),
         Text("May use a BANG! as a Missed!, and a Missed! as a BANG!.")},
        {"el-gringo", Text::plain("El Gringo"),
         Text("Takes a card by chance from the hand of whoever plays a card that costs him a "
              "life.")},
        {"jesse-jones", Text::plain("Jesse Jones"),
         Text("May take the first card of his turn from another player's hand.")},
        {"jourdonnais", Text::plain("Jourdonnais"),
         Text("Always has a Barrel of his own. A real one gives him a second check.")},
        {"kit-carlson", Text::plain("Kit Carlson"),
         Text("Looks at three cards at the start of his turn, keeps two, and puts one back.")},
        {"lucky-duke", Text::plain("Lucky Duke"),
         Text("Turns up two cards for every check, and picks the one that counts.")},
        {"paul-regret", Text::plain("Paul Regret"),
         Text("Is one step farther from everyone. A Mustang adds another.")},
        {"pedro-ramirez", Text::plain("Pedro Ramirez"),
         Text("May take the first card of his turn from the top of the discard pile.")},
        {"rose-doolan", Text::plain("Rose Doolan"),
         Text("Has everyone one step nearer. A Scope adds another.")},
        {"sid-ketchum", Text::plain("Sid Ketchum"),
         Text("May pay two cards from his hand for a life, on his turn or as he is dying.")},
        {"slab-the-killer", Text::plain("Slab the Killer"),
         Text("It takes two dodges to stop one of his BANG! cards.")},
        {"suzy-lafayette", Text::plain("Suzy Lafayette"),
         Text("Draws a card whenever her hand is empty.")},
        {"vulture-sam", Text::plain("Vulture Sam"),
         Text("Gets all the cards of each player who is eliminated.")},
        {"willy-the-kid", Text::plain("Willy the Kid"),
         Text("May play any number of BANG! cards in a turn.")},
    }};
    return characters;
}

} // namespace

RoleList rolesFor(int seatCount)
{
    using enum Role;
    // Each further seat adds the next of these.
    constexpr std::array order{Sheriff, Renegade, Outlaw, Outlaw, Deputy, Outlaw, Deputy};
    RoleList roles;
    for (int seat = 0; seat < seatCount; ++seat)
        roles.append(order[seat]);
    return roles;
}

const RoleInfo& infoOf(Role role)
{
    return roleTable().at(static_cast<std::size_t>(role));
}

Role parseRole(std::string_view name)
{
    return static_cast<Role>(indexOfName(roleTable(), &RoleInfo::name, lowerCase(trimmed(name)),
                                         Text("There is no role \"%1\".")));
}

const CharacterInfo& infoOf(Character character)
{
    return characterTable().at(static_cast<std::size_t>(character));
}

Character parseCharacter(std::string_view name)
{
    std::string wanted = lowerCase(trimmed(name));
    std::ranges::replace(wanted, ' ', '-');
    return static_cast<Character>(indexOfName(characterTable(), &CharacterInfo::name, wanted,
                                              Text("There is no character \"%1\".")));
}

} // namespace glasstable::bang
