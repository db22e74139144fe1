#pragma once

#include "core/capsa/cards.h"
#include "core/capsa/config.h"

// Which sets of cards may be played, and which beats which.
namespace glasstable::capsa {

/// The five-card kinds stand weakest first.
enum class Kind : std::uint8_t {
    None,
    Single,
    Pair,
    Triple,
    Straight,
    Flush,
    FullHouse,
    FourOfAKind,
    StraightFlush,
};

struct Combo {
    Cards cards = 0;
    Kind kind = Kind::None;
    /// Orders the combos of one kind.
    int strength = 0;

    int size() const { return sizeOf(cards); }
    bool isBomb() const { return kind >= Kind::FourOfAKind; }
    bool operator==(const Combo&) const = default;
};

/// Five ranks that make a straight.
struct Run {
    /// As `ranksOf` gives them.
    Cards ranks = 0;
    /// The rank whose suit breaks a tie.
    int decidingRank = 0;
};

/// Weakest first.
std::span<const Run> runsOf(Straights straights);

/// Its kind is None if the cards may not be played together.
Combo classify(Cards cards, const Config& config);

/// Whether a bomb may answer this play though their sizes differ.
bool invitesBomb(const Combo& onTable, const Config& config);
bool beats(const Combo& answer, const Combo& onTable, const Config& config);
/// Smaller plays first, then weaker ones, then those of lower cards.
bool isWeaker(const Combo& left, const Combo& right);

/// "Full house".
Text kindTitle(Kind kind);
/// "the pair 3♦ 3♠", or "9♥".
Text phraseOf(const Combo& combo);
/// For cards whose kind is None.
Text whyNoCombo(Cards cards, const Config& config);
/// For cards that do not beat the one on the table.
Text whyNotBeats(const Combo& answer, const Combo& onTable, const Config& config);

} // namespace glasstable::capsa
