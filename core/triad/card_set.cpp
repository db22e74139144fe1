#include "core/triad/card_set.h"

#include "core/base/strings.h"
#include "generated/nusantara_csv.h"

#include <algorithm>

namespace glasstable::triad {
namespace {

/// A row is name, level, top, right, bottom, left, element.
NamedCard readRow(std::string_view row)
{
    const std::vector<std::string_view> cells = split(row, ',');
    NamedCard named{std::string(cells.at(0)), parseInteger<int>(cells.at(1)).value(), {}};
    for (const Side side : sides)
        named.card.ranks[side] = parseInteger<std::uint8_t>(cells.at(2 + side)).value();
    if (!cells.at(6).empty())
        named.card.element = parseElement(cells[6]);
    return named;
}

std::vector<NamedCard> readSet()
{
    const std::vector<std::string_view> rows = split(trimmed(nusantaraCsv), '\n');
    std::vector<NamedCard> cards;
    for (const std::string_view row : std::span(rows).subspan(1))
        cards.push_back(readRow(row));
    return cards;
}

} // namespace

std::span<const NamedCard> cardSet()
{
    static const std::vector<NamedCard> cards = readSet();
    return cards;
}

const NamedCard* findInSet(const Card& card)
{
    const std::span<const NamedCard> cards = cardSet();
    const auto found = std::ranges::find(cards, card, &NamedCard::card);
    return found == cards.end() ? nullptr : &*found;
}

} // namespace glasstable::triad
