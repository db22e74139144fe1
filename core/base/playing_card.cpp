#include "core/base/playing_card.h"

#include "core/base/input_error.h"
#include "core/base/strings.h"

#include <array>

namespace glasstable {
namespace {

constexpr std::string_view rankLetters = "23456789TJQKA";
constexpr std::string_view suitLetters = "DCHS";
constexpr std::array<std::string_view, suitCount> suitSigns{"♦", "♣", "♥", "♠"};
/// Phones put this after a suit's sign, to draw it in colour.
constexpr std::string_view emojiSelector = "\uFE0F";

std::string signOf(Suit suit)
{
    return std::string(suitSigns.at(static_cast<std::size_t>(suit)));
}

} // namespace

std::string PlayingCard::notation() const
{
    if (rank() == Joker)
        return isRed() ? "JR" : "JB";
    return {rankLetters.at(rank() - 2), suitLetters.at(static_cast<std::size_t>(suit()))};
}

std::string PlayingCard::rankLabel() const
{
    return rank() == Ten ? "10" : notation().substr(0, 1);
}

Text PlayingCard::name() const
{
    if (!isKnown())
        return Text("a card");
    if (rank() == Joker)
        return isRed() ? Text("the red joker") : Text("the black joker");
    return Text::plain(rankLabel() + signOf(suit()));
}

PlayingCard PlayingCard::parse(std::string_view text)
{
    // A fast path for the canonical notation, in which programs pass every move.
    if (text.size() == 2) {
        const std::size_t rank = rankLetters.find(text[0]);
        const std::size_t suit = suitLetters.find(text[1]);
        if (rank != std::string_view::npos && suit != std::string_view::npos)
            return {static_cast<int>(rank) + 2, static_cast<Suit>(suit)};
    }

    std::string typed = lowerCase(trimmed(text));
    if (typed.ends_with(emojiSelector))
        typed.resize(typed.size() - emojiSelector.size());
    if (typed == "joker" || typed == "jr" || typed == "jb")
        return {Joker, typed == "jb" ? Suit::Clubs : Suit::Diamonds};
    if (typed.starts_with("10"))
        typed.replace(0, 2, "t");

    static const std::string ranks = lowerCase(rankLetters);
    static const std::string suits = lowerCase(suitLetters);
    const std::size_t rank = typed.empty() ? std::string::npos : ranks.find(typed.front());
    for (int suit = 0; rank != std::string::npos && suit < suitCount; ++suit) {
        const std::string_view rest = std::string_view(typed).substr(1);
        if (rest == suitSigns.at(suit) || (rest.size() == 1 && rest.front() == suits[suit]))
            return {static_cast<int>(rank) + 2, static_cast<Suit>(suit)};
    }
    throw InputError(Text("\"%1\" is not a card. Write a rank (2 to 9, T, J, Q, K or A) and a suit "
                          "(D, C, H or S), as in 9H; a joker is JR or JB.")
                         .arg(excerpt(text)));
}

Text namesOf(std::span<const PlayingCard> cards)
{
    std::vector<Text> names;
    names.reserve(cards.size());
    for (const PlayingCard card : cards)
        names.push_back(card.name());
    return Text::sentences(names);
}

} // namespace glasstable
