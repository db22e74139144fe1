#pragma once

#include "core/base/playing_card.h"

#include <array>
#include <bit>

namespace glasstable::bang {

/// Brown cards come first, then the blue ones, of which the last are the weapons, by reach.
enum class Kind : std::uint8_t {
    Bang,
    Missed,
    Beer,
    Saloon,
    Stagecoach,
    WellsFargo,
    GeneralStore,
    Panic,
    CatBalou,
    Gatling,
    Indians,
    Duel,
    Barrel,
    Scope,
    Mustang,
    Jail,
    Dynamite,
    Volcanic,
    Schofield,
    Remington,
    Carabine,
    Winchester,
};
inline constexpr int kindCount = 22;
inline constexpr int deckSize = 80;

/// The faces of each kind's cards. Their order is part of the file format.
inline constexpr std::array<std::string_view, kindCount> facesByKind{
    "2C 3C 4C 5C 6C 7C 8C 9C 2D 3D 4D 5D 6D "
    "7D 8D 9D TD JD QD KD AD QH KH AH AS",
    "TC JC QC KC AC 2S 3S 4S 5S 6S 7S 8S",
    "6H 7H 8H 9H TH JH",
    "5H",
    "9S 9S",
    "3H",
    "9C QS",
    "8D JH QH AH",
    "9D TD JD KH",
    "TH",
    "KD AD",
    "8C QD JS",
    "QS KS",
    "AS",
    "8H 9H",
    "4H TS JS",
    "2H",
    "TC TS",
    "JC QC KS",
    "KC",
    "AC",
    "8S",
};

/// A blue card stays on a table until something removes it.
constexpr bool isBlue(Kind kind)
{
    return kind >= Kind::Barrel;
}
constexpr bool isWeapon(Kind kind)
{
    return kind >= Kind::Volcanic;
}
constexpr int reachOf(Kind weapon)
{
    return static_cast<int>(weapon) - static_cast<int>(Kind::Volcanic) + 1;
}

struct KindInfo {
    /// In moves and files, and of its picture: "wells-fargo".
    std::string name;
    Text title;
    Text help;
};

const KindInfo& infoOf(Kind kind);
/// Throws InputError.
Kind parseKind(std::string_view name);

/// One of the 80 cards, or a card whose face is not known. The deck is in the order of the kinds.
class Card {
public:
    constexpr Card() = default;
    static constexpr Card at(int index) { return Card(index); }
    /// Where a kind's cards start. Takes `kindCount` too, for where the last ones end.
    static constexpr int firstIndexOf(int kind)
    {
        int index = 0;
        for (int earlier = 0; earlier < kind; ++earlier)
            index += static_cast<int>(facesByKind[earlier].size() + 1) / 3;
        return index;
    }

    constexpr bool isKnown() const { return m_index < deckSize; }
    constexpr int index() const { return m_index; }
    Kind kind() const;
    /// The rank and suit, which only a draw! check reads.
    PlayingCard face() const;

    /// "bang-2C". The second of the twin Stagecoaches is "stagecoach-9S2".
    std::string notation() const;
    /// "BANG! 2♣".
    Text name() const;

    constexpr auto operator<=>(const Card&) const = default;

private:
    explicit constexpr Card(int index) : m_index(static_cast<std::uint8_t>(index)) {}

    std::uint8_t m_index = deckSize;
};

inline Kind Card::kind() const
{
    static constexpr auto kinds = [] {
        std::array<Kind, deckSize> table{};
        for (int kind = 0; kind < kindCount; ++kind) {
            for (int index = firstIndexOf(kind); index < firstIndexOf(kind + 1); ++index)
                table[index] = static_cast<Kind>(kind);
        }
        return table;
    }();
    return kinds[m_index];
}

/// Known cards, in the deck's order. Having no order of its own, it cannot give one away.
class CardSet {
public:
    class Iterator;

    constexpr CardSet() = default;
    static constexpr CardSet only(Card card) { return range(card.index(), card.index() + 1); }
    static constexpr CardSet wholeDeck() { return range(0, deckSize); }
    static CardSet allOf(Kind kind);
    static constexpr CardSet weapons()
    {
        return range(Card::firstIndexOf(static_cast<int>(Kind::Volcanic)), deckSize);
    }

    int size() const { return std::popcount(m_low) + std::popcount(m_high); }
    bool empty() const { return (m_low | m_high) == 0; }
    bool contains(Card card) const { return card.isKnown() && !(*this & only(card)).empty(); }
    int count(Kind kind) const { return (*this & allOf(kind)).size(); }
    bool has(Kind kind) const { return !(*this & allOf(kind)).empty(); }
    /// Not known, if the set is empty.
    Card first() const
    {
        if (empty())
            return {};
        return Card::at(m_low != 0 ? std::countr_zero(m_low) : wordSize + std::countr_zero(m_high));
    }
    Card firstOf(Kind kind) const { return (*this & allOf(kind)).first(); }
    Card at(std::size_t place) const
    {
        CardSet rest = *this;
        for (; place > 0; --place)
            rest.removeFirst();
        return rest.first();
    }

    void add(Card card) { *this = *this | only(card); }
    void remove(Card card) { *this = *this - only(card); }

    Iterator begin() const;
    static Iterator end();

    constexpr CardSet operator|(CardSet other) const
    {
        return {m_low | other.m_low, m_high | other.m_high};
    }
    constexpr CardSet operator&(CardSet other) const
    {
        return {m_low & other.m_low, m_high & other.m_high};
    }
    constexpr CardSet operator-(CardSet other) const
    {
        return {m_low & ~other.m_low, m_high & ~other.m_high};
    }
    bool operator==(const CardSet&) const = default;

private:
    static constexpr int wordSize = 64;

    constexpr CardSet(std::uint64_t low, std::uint64_t high) : m_low(low), m_high(high) {}

    static constexpr CardSet below(int index)
    {
        const auto lowBits = [](int count) { return (std::uint64_t{1} << count) - 1; };
        return index < wordSize ? CardSet(lowBits(index), 0)
                                : CardSet(~std::uint64_t{0}, lowBits(index - wordSize));
    }
    static constexpr CardSet range(int first, int last) { return below(last) - below(first); }

    void removeFirst()
    {
        std::uint64_t& word = m_low != 0 ? m_low : m_high;
        word &= word - 1;
    }

    std::uint64_t m_low = 0;
    std::uint64_t m_high = 0;
};

class CardSet::Iterator {
public:
    explicit Iterator(CardSet rest) : m_rest(rest) {}

    Card operator*() const { return m_rest.first(); }
    void operator++() { m_rest.removeFirst(); }
    bool operator==(const Iterator&) const = default;

private:
    CardSet m_rest;
};

inline CardSet::Iterator CardSet::begin() const
{
    return Iterator(*this);
}

inline CardSet::Iterator CardSet::end()
{
    return Iterator({});
}

inline CardSet CardSet::allOf(Kind kind)
{
    static constexpr auto sets = [] {
        std::array<CardSet, kindCount> table{};
        for (int each = 0; each < kindCount; ++each)
            table[each] = range(Card::firstIndexOf(each), Card::firstIndexOf(each + 1));
        return table;
    }();
    return sets[static_cast<std::size_t>(kind)];
}

/// The one card that "bang-2C" names, or all those of a kind for "bang". Throws InputError.
CardSet parseCards(std::string_view text);

/// Cards of which only some may be known.
struct Hand {
    CardSet known;
    int size = 0;

    static Hand of(CardSet cards) { return {cards, cards.size()}; }
    int unknownCount() const { return size - known.size(); }

    bool operator==(const Hand&) const = default;
};

} // namespace glasstable::bang
