#include "core/triad/card_set_file.h"

#include "core/base/csv.h"
#include "core/base/input_error.h"
#include "core/base/strings.h"

#include <map>

namespace glasstable::triad {
namespace {

constexpr std::size_t fewestCards = 10;
constexpr std::size_t mostCards = 1000;
constexpr std::size_t longestCardName = 60;

/// From 1 to 10. Spreadsheets write 3 as 3.0, or as 3,0.
std::optional<int> oneToTen(std::string_view cell)
{
    const std::size_t point = std::min(cell.find_first_of(".,"), cell.size());
    const auto number = parseInteger<int>(cell.substr(0, point));
    const bool isWhole = cell.find_first_not_of('0', point + 1) == std::string_view::npos;
    // 1.000 is a thousand to some.
    const bool isPlain = isWhole && cell.size() <= point + 3;
    return isPlain && number >= 1 && number <= 10 ? number : std::nullopt;
}

/// By the sum of its squared ranks, which is how the original's levels are balanced.
int levelByStrength(const Card& card)
{
    constexpr std::array strongest{49, 70, 91, 109, 130, 152, 172, 193, 214};
    int strength = 0;
    for (const int rank : card.ranks)
        strength += rank * rank;
    return 1 + static_cast<int>(std::ranges::lower_bound(strongest, strength) - strongest.begin());
}

class CardColumns {
public:
    explicit CardColumns(const CsvRow& headers)
        : m_name(headers.columnOf({"name", "nama", "cardname", "namakartu", "card", "kartu"})),
          m_level(headers.columnOf({"level", "tingkat"})),
          m_element(headers.columnOf({"element", "elemen"})),
          m_ranks{headers.columnOf({"top", "up", "north", "atas"}),
                  headers.columnOf({"right", "east", "kanan"}),
                  headers.columnOf({"bottom", "down", "south", "bawah"}),
                  headers.columnOf({"left", "west", "kiri"})}
    {
    }

    bool areFound() const
    {
        return m_name && std::ranges::count(m_ranks, std::optional<std::size_t>()) == 0;
    }

    NamedCard cardIn(const CsvRow& row) const
    {
        NamedCard named{nameIn(row), 1, {}};
        for (const Side side : sides) {
            const std::string cell = row.cell(m_ranks[side]);
            const auto rank = isSameWord(cell, "a") ? ace : oneToTen(cell);
            if (!rank)
                throw InputError(Text("A rank is 1 to 9, 10 or A, not \"%1\".").arg(excerpt(cell)));
            named.card.ranks[side] = static_cast<std::uint8_t>(*rank);
        }
        const std::string element = lowerCase(row.cell(m_element));
        if (!element.empty() && element != "-" && element != "none")
            named.card.element = parseElement(element);

        const std::string cell = row.cell(m_level);
        const auto level = cell.empty() ? levelByStrength(named.card) : oneToTen(cell);
        if (!level)
            throw InputError(Text("A level is 1 to 10, not \"%1\".").arg(excerpt(cell)));
        named.level = *level;
        return named;
    }

private:
    std::string nameIn(const CsvRow& row) const
    {
        std::string name = row.cell(m_name);
        // An apostrophe only keeps a spreadsheet from running the name.
        if (name.starts_with('\'') && name.find_first_of("=+-@") == 1)
            name.erase(0, 1);
        if (name.empty() || name.size() > longestCardName)
            throw InputError(Text("A name must have 1 to %1 letters.").arg(longestCardName));
        if (printable(name, longestCardName) != name || name.find_first_of("\n\t") != name.npos) {
            throw InputError(Text("The name \"%1\" is not one line of plain text. If it has "
                                  "accents, save the file as CSV UTF-8.")
                                 .arg(excerpt(printable(name, longestCardName))));
        }
        return name;
    }

    std::optional<std::size_t> m_name, m_level, m_element;
    std::array<std::optional<std::size_t>, sides.size()> m_ranks;
};

} // namespace

CardSet readCardSet(std::string_view text, const std::string& fileName)
{
    const std::vector<CsvRow> rows = readCsv(text, fileName);
    const auto headers =
        std::ranges::find_if(rows, [](const CsvRow& row) { return CardColumns(row).areFound(); });
    if (headers == rows.end()) {
        throw InputError(Text("No row of headers was found. A card set needs columns headed name, "
                              "top, right, bottom and left."))
            .inFile(fileName);
    }
    const std::span body(headers + 1, rows.end());
    if (body.size() < fewestCards || body.size() > mostCards) {
        throw InputError(Text("A card set has %1 to %2 cards, not %3.")
                             .arg(fewestCards)
                             .arg(mostCards)
                             .arg(body.size()))
            .inFile(fileName);
    }

    const CardColumns columns(*headers);
    CardSet cards;
    std::map<Card, int> lines;
    for (const CsvRow& row : body) {
        try {
            row.checkFits(*headers);
            cards.push_back(columns.cardIn(row));
            if (const auto [twin, isNew] = lines.emplace(cards.back().card, row.line); !isNew) {
                throw InputError(Text("This card has the same ranks and element as the one on line "
                                      "%1, so a move could not tell them apart.")
                                     .arg(std::to_string(twin->second)));
            }
        } catch (const InputError& error) {
            throw error.inFile(fileName, row.line);
        }
    }
    return cards;
}

std::string toCsv(std::span<const NamedCard> cards)
{
    std::string text = csvLine({"name", "level", "top", "right", "bottom", "left", "element"});
    for (const auto& [name, level, card] : cards) {
        std::vector cells{name, std::to_string(level)};
        for (const int rank : card.ranks)
            cells.push_back(std::to_string(rank));
        cells.push_back(card.element == Element::None ? "" : formatElement(card.element));
        text += csvLine(cells);
    }
    return text;
}

std::string tidyCardSet(std::string_view text, const std::string& fileName)
{
    return toCsv(readCardSet(text, fileName));
}

} // namespace glasstable::triad
