#pragma once

#include "core/base/json_field.h"
#include "core/base/playing_card.h"
#include "core/match/seat.h"

#include <array>

// What the positions of all playing-card games have in common.
namespace glasstable {

using CardList = std::vector<PlayingCard>;

/// Reads a position's cards and seats, and refuses a card that turns up too often.
/// Its functions throw InputError.
class CardPositionReader {
public:
    /// Checks `players` against the number of seats.
    CardPositionReader(const JsonField& position, int seatCount, int decks, bool hasJokers);

    Seat seat(const std::string& key, Seat otherwise) const;
    /// No seat may be listed twice.
    std::vector<Seat> seats(const std::string& key) const;
    /// Cards that lie face up.
    CardList cards(const std::string& key, std::size_t most);
    /// A list of cards for each seat. A null is a card that is not known, and a number is so many
    /// of those. Gives nothing for a seat that is left out.
    std::vector<std::optional<CardList>> bySeat(const std::string& key, std::size_t most);
    /// `hands` as in `bySeat`, with `hand` as the mover's.
    std::vector<std::optional<CardList>> hands(Seat mover, std::size_t most);

private:
    CardList read(const JsonField& field, std::size_t most, bool mayHide);
    PlayingCard take(const JsonField& field);

    JsonField m_position;
    int m_seatCount;
    int m_decks;
    bool m_hasJokers;
    std::array<int, PlayingCard::deckSizeWithJokers> m_taken{};
};

/// A card that is not known is a null.
Json toJson(PlayingCard card);
Json cardsJson(std::span<const PlayingCard> cards);

} // namespace glasstable
