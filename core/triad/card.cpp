#include "core/triad/card.h"

#include "core/base/input_error.h"
#include "core/base/strings.h"

namespace glasstable::triad {
namespace {

constexpr std::array<std::string_view, elementCount> elementNames{
    "fire", "ice", "thunder", "earth", "poison", "wind", "water", "holy"};

std::size_t indexOf(Element element)
{
    return static_cast<std::size_t>(element) - 1;
}

} // namespace

char rankSymbol(int rank)
{
    return rank == ace ? 'A' : static_cast<char>('0' + rank);
}

std::string formatRanks(const Card& card)
{
    std::string text;
    for (const int rank : card.ranks)
        text += rankSymbol(rank);
    return text;
}

std::string formatCard(const Card& card)
{
    if (card.element == Element::None)
        return formatRanks(card);
    return formatRanks(card) + "/" + formatElement(card.element);
}

Card parseCard(std::string_view text)
{
    const std::size_t slash = text.find('/');
    const std::string ranks = lowerCase(trimmed(text.substr(0, slash)));
    if (ranks.size() != sides.size() || ranks.find_first_not_of("123456789a") != ranks.npos) {
        throw InputError(Text("\"%1\" is not a card. Write four ranks, each 1 to 9 or A, as in "
                              "978A or 978A/fire.")
                             .arg(excerpt(text)));
    }
    Card card;
    for (const Side side : sides)
        card.ranks[side] = static_cast<std::uint8_t>(ranks[side] == 'a' ? ace : ranks[side] - '0');
    if (slash != std::string_view::npos)
        card.element = parseElement(text.substr(slash + 1));
    return card;
}

std::string formatElement(Element element)
{
    return std::string(elementNames.at(indexOf(element)));
}

Element parseElement(std::string_view text)
{
    const std::size_t index = indexOfName(elementNames, std::identity(), lowerCase(trimmed(text)),
                                          Text("There is no element \"%1\"."));
    return static_cast<Element>(index + 1);
}

Text elementTitle(Element element)
{
    static const std::array titles{Text("Fire"),   Text("Ice"),  Text("Thunder"), Text("Earth"),
                                   Text("Poison"), Text("Wind"), Text("Water"),   Text("Holy")};
    return titles.at(indexOf(element));
}

} // namespace glasstable::triad
