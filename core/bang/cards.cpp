#include "core/bang/cards.h"

#include "core/base/input_error.h"
#include "core/base/strings.h"

#include <utility>

namespace glasstable::bang {
namespace {

static_assert(Card::firstIndexOf(kindCount) == deckSize);

const std::array<KindInfo, kindCount>& allKinds()
{
    static const std::array<KindInfo, kindCount> kinds{{
        {"bang", Text("BANG!"),
         Text("Shoot a player within your reach, who loses a life unless they dodge. One a turn.")},
        {"missed", Text("Missed!"),
         Text("Dodge a shot that is aimed at you. It is played only as an answer.")},
        {"beer", Text("Beer"),
         Text("Get back one life, on your turn or as you are dying. It does nothing once only two "
              "players are left.")},
        {"saloon", Text("Saloon"), Text("Every living player gets back one life, you included.")},
        {"stagecoach", Text("Stagecoach"), Text("Draw two cards.")},
        {"wells-fargo", Text("Wells Fargo"), Text("Draw three cards.")},
        {"general-store", Text("General Store"),
         Text("One card is turned up for each player. You pick first, and the rest follow "
              "clockwise.")},
        {"panic", Text("Panic!"),
         Text("Take a card from a player at distance 1: one of those on their table, or one from "
              "their hand by chance.")},
        {"cat-balou", Text("Cat Balou"),
         Text("Destroy a card of any player: one of those on their table, or one from their hand "
              "by chance.")},
        {"gatling", Text("Gatling"),
         Text(
             "Shoot everyone else, however far away. It does not use up your BANG! for the turn.")},
        {"indians", Text("Indians!"),
         Text("Everyone else gives up a BANG! or loses a life. No dodge helps.")},
        {"duel", Text("Duel"),
         Text("Challenge any player. Starting with them, you give up BANG! cards by turns, and the "
              "first who stops loses a life.")},
        {"barrel", Text("Barrel"),
         Text("When you are shot at, turn up a card. A heart is a dodge.")},
        {"scope", Text("Scope"), Text("Everyone is one step nearer to you.")},
        {"mustang", Text("Mustang"), Text("You are one step farther from everyone.")},
        {"jail", Text("Jail"),
         Text("Lock up anyone but the Sheriff. They turn up a card as their turn starts, and lose "
              "the turn unless it is a heart.")},
        {"dynamite", Text("Dynamite"),
         Text("Its holder turns up a card as their turn starts. From 2♠ to 9♠ it costs them three "
              "lives; otherwise it moves on clockwise.")},
        {"volcanic", Text("Volcanic"),
         Text("A weapon of reach 1 that lets you play any number of BANG! cards.")},
        {"schofield", Text("Schofield"), Text("A weapon of reach 2.")},
        {"remington", Text("Remington"), Text("A weapon of reach 3.")},
        {"rev-carabine", Text("Rev. Carabine"), Text("A weapon of reach 4.")},
        {"winchester", Text("Winchester"), Text("A weapon of reach 5.")},
    }};
    return kinds;
}

std::string_view faceText(Card card)
{
    const auto kind = static_cast<int>(card.kind());
    const auto place = static_cast<std::size_t>(card.index() - Card::firstIndexOf(kind));
    return facesByKind[kind].substr(3 * place, 2);
}

} // namespace

const KindInfo& infoOf(Kind kind)
{
    return allKinds()[static_cast<std::size_t>(kind)];
}

Kind parseKind(std::string_view name)
{
    std::string wanted = lowerCase(trimmed(name));
    std::erase(wanted, '!');
    return static_cast<Kind>(
        indexOfName(allKinds(), &KindInfo::name, wanted, Text("There is no card \"%1\".")));
}

PlayingCard Card::face() const
{
    static const auto faces = [] {
        std::array<PlayingCard, deckSize> table;
        for (const Card card : CardSet::wholeDeck())
            table[card.index()] = PlayingCard::parse(faceText(card));
        return table;
    }();
    return faces[m_index];
}

std::string Card::notation() const
{
    const bool isTwin = kind() == Kind::Stagecoach && *this != CardSet::allOf(kind()).first();
    std::string text = infoOf(kind()).name;
    text.append("-").append(faceText(*this)).append(isTwin ? "2" : "");
    return text;
}

Text Card::name() const
{
    return isKnown() ? Text("%1 %2").arg(infoOf(kind()).title).arg(face().name()) : Text("a card");
}

CardSet parseCards(std::string_view text)
{
    const std::string_view typed = trimmed(text);
    const std::size_t dash = typed.rfind('-');
    // A kind's name may hold a dash too, as in "cat-balou".
    std::string_view face = dash == std::string_view::npos ? "" : typed.substr(dash + 1);
    const auto isLetter = [](unsigned char each) { return std::isalpha(each) != 0; };
    if (face.empty() || (face.size() > 2 && std::ranges::all_of(face, isLetter)))
        return CardSet::allOf(parseKind(typed));

    const Kind kind = parseKind(typed.substr(0, dash));
    bool skipsOne = face.size() > 2 && face.ends_with('2');
    face.remove_suffix(skipsOne ? 1 : 0);
    const PlayingCard wanted = PlayingCard::parse(face);
    for (const Card card : CardSet::allOf(kind)) {
        if (card.face() == wanted && !std::exchange(skipsOne, false))
            return CardSet::only(card);
    }
    throw InputError(Text("The deck has no \"%1\". The faces of %2 are %3.")
                         .arg(excerpt(typed))
                         .arg(infoOf(kind).title)
                         .arg(std::string(facesByKind[static_cast<std::size_t>(kind)])));
}

} // namespace glasstable::bang
