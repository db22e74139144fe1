#include "core/triad/card_columns.h"

#include "core/base/csv_number.h"
#include "core/base/input_error.h"
#include "core/base/strings.h"

namespace glasstable::triad {
namespace {

constexpr std::size_t maxNameLength = 60;

std::optional<int> oneToTen(std::string_view cell)
{
    const std::optional<int> number = wholeNumberIn(cell);
    return number >= 1 && number <= 10 ? number : std::nullopt;
}

/// Estimates a card's level from the sum of its squared ranks, as the original game's levels are
/// balanced.
int levelByStrength(const Card& card)
{
    constexpr std::array strongest{49, 70, 91, 109, 130, 152, 172, 193, 214};
    int strength = 0;
    for (const int rank : card.ranks)
        strength += rank * rank;
    return 1 + static_cast<int>(std::ranges::lower_bound(strongest, strength) - strongest.begin());
}

std::string cardName(std::string name)
{
    // A leading apostrophe is there only to stop a spreadsheet from treating the name as a formula.
    if (name.starts_with('\'') && name.find_first_of("=+-@") == 1)
        name.erase(0, 1);
    if (name.empty() || name.size() > maxNameLength)
        throw InputError(Text("A name must have 1 to %1 letters.").arg(maxNameLength));
    if (printable(name, maxNameLength) != name || name.find_first_of("\n\t") != name.npos) {
        throw InputError(Text("The name \"%1\" is not one line of plain text.")
                             .arg(excerpt(printable(name, maxNameLength))));
    }
    return name;
}

std::optional<int> rankIn(std::string_view cell)
{
    return isSameWord(cell, "a") ? ace : oneToTen(cell);
}

/// "3", "Level 3" or "Lv. 3".
std::optional<int> levelIn(const std::string& cell)
{
    const std::string words = lowerCase(cell);
    const bool hasLabel = words.starts_with("level") || words.starts_with("lv");
    return oneToTen(
        words.substr(hasLabel ? std::min(words.find_first_not_of("levl. "), words.size()) : 0));
}

bool isListed(const std::string& cell, std::string_view list)
{
    return std::ranges::count(split(list, ','), lowerCase(cell)) > 0;
}

/// Final Fantasy XIV's cards have these in place of elements, for rules that Glasstable lacks.
constexpr std::string_view cardTypes =
    "primal,primals,scion,scions,beastman,beastmen,society,garlean,garleans";

/// Returns nothing for an unknown word, and for "air", which is ambiguous.
std::optional<Element> elementNamed(const std::string& cell)
{
    // In the order of Element.
    constexpr std::array<std::string_view, elementCount + 1> words{
        ",-,–,—,0,n,no,none,neutral,normal,null,n/a,na,no element,non-elemental,netral,tidak ada",
        "fire,flame,api",
        "ice,frost,es",
        "thunder,lightning,electric,petir",
        "earth,ground,tanah,bumi",
        "poison,bio,racun",
        "wind,aero,angin",
        "water",
        "holy,light,suci"};
    const auto found =
        std::ranges::find_if(words, [&](std::string_view list) { return isListed(cell, list); });
    if (found != words.end())
        return static_cast<Element>(found - words.begin());
    return isListed(cell, cardTypes) ? std::optional(Element::None) : std::nullopt;
}

bool isElementWord(const std::string& cell)
{
    return elementNamed(cell) || isSameWord(cell, "air");
}

std::optional<Element> meaningOfAir(std::span<const CsvRow> body, std::size_t column)
{
    const auto has = [&](std::string_view list) {
        return std::ranges::any_of(
            body, [&](const CsvRow& row) { return isListed(row.cell(column), list); });
    };
    if (has("water"))
        return Element::Wind;
    return has("wind,api,es,petir,tanah,bumi,racun,angin,suci") ? std::optional(Element::Water)
                                                                : std::nullopt;
}

/// Simplifies headings, so that "Top value", "rank_top" and "stats.top" all match "top".
CsvRow withPlainHeadings(CsvRow row)
{
    for (std::string& heading : row.cells) {
        heading = lowerCase(heading);
        for (const std::string_view filler : {"values", "value", "ranks", "rank", "stats", "stat",
                                              "power", "side", "numeric", "nilai"}) {
            if (const std::size_t at = heading.find(filler); at != std::string::npos)
                heading.erase(at, filler.size());
        }
    }
    return row;
}

} // namespace

CardColumns::CardColumns(const CsvRow& headings)
    : m_name(headings.columnOf({"name", "nama", "cardname", "namakartu", "nameen", "englishname",
                                "card", "kartu", "title"})),
      m_level(headings.columnOf({"level", "tingkat", "cardlevel", "lvl", "lv"})),
      m_element(
          headings.columnOf({"element", "elemen", "elemental", "elem", "cardelement", "unsur"}))
{
    const CsvRow plain = withPlainHeadings(headings);
    m_ranks = {plain.columnOf({"top", "up", "north", "atas", "t", "u", "n"}),
               plain.columnOf({"right", "east", "kanan", "r", "e"}),
               plain.columnOf({"bottom", "down", "south", "bawah", "bot", "b", "d", "s"}),
               plain.columnOf({"left", "west", "kiri", "l", "w"})};
}

CardColumns::CardColumns(const CsvRow& headings, std::span<const CsvRow> body)
    : CardColumns(headings)
{
    if (const auto type = headings.columnOf({"type", "tipe"}); type && !m_element) {
        // In some lists, a type is Monster or Boss, and in others a number.
        const auto isElement = [&](const CsvRow& row) { return isElementWord(row.cell(type)); };
        if (std::ranges::all_of(body, isElement))
            m_element = type;
    }
    std::vector<std::optional<std::size_t>> used(m_ranks.begin(), m_ranks.end());
    used.insert(used.end(), {m_name, m_level, m_element});
    std::vector<std::string> unused;
    for (std::size_t column = 0; column < headings.cells.size(); ++column) {
        const std::string& heading = headings.cells[column];
        if (heading.empty() || std::ranges::count(used, column) > 0)
            continue;
        if (std::ranges::any_of(
                used, [&](auto other) { return isSameWord(heading, headings.cell(other)); }))
            throw InputError(Text("Two columns are headed \"%1\".").arg(excerpt(heading)));
        unused.push_back(excerpt(heading));
    }
    if (!unused.empty())
        m_notes.push_back(Text("These columns were not used: %1.").arg(join(unused, ", ")));
    if (!m_element)
        return;
    m_air = meaningOfAir(body, *m_element);
    const Text typesNote =
        Text("Types such as Primal and Scion are not elements, so those cards have no element.");
    if (std::ranges::any_of(
            body, [&](const CsvRow& row) { return isListed(row.cell(m_element), cardTypes); }))
        m_notes.push_back(typesNote);
}

bool CardColumns::areHeadings(const CsvRow& row)
{
    const CardColumns columns(row);
    return columns.m_name && std::ranges::count(columns.m_ranks, std::optional<std::size_t>()) == 0;
}

std::vector<std::string> CardColumns::suggestHeadings(std::span<const CsvRow> rows)
{
    std::vector<std::string> headings;
    std::vector<std::size_t> numbers;
    for (std::size_t column = 0; !rows.empty() && column < rows.front().cells.size(); ++column) {
        const auto all = [&](auto test) {
            return std::ranges::all_of(
                rows, [&](const CsvRow& row) { return bool{test(row.cell(column))}; });
        };
        const auto isNew = [&](const char* heading) {
            return std::ranges::count(headings, heading) == 0;
        };
        const char* heading = "other";
        if (all([](const std::string& cell) { return rankIn(cell).has_value(); }))
            numbers.push_back(column);
        else if (isNew("element") && all(isElementWord))
            heading = "element";
        else if (isNew("name")
                 && all([](const std::string& cell) { return !parseInteger<int>(cell); }))
            heading = "name";
        headings.emplace_back(heading);
    }
    if (numbers.size() < sides.size() || std::ranges::count(headings, "name") == 0)
        return {};
    if (numbers.size() > sides.size()) {
        // Lists are usually sorted by level, and usually give it before the ranks.
        const bool isLast = std::ranges::is_sorted(
            rows, {}, [&](const CsvRow& row) { return rankIn(row.cell(numbers.back())); });
        const auto level = numbers.end() - (isLast ? 1 : 1 + std::ssize(sides));
        headings[*level] = "level";
        numbers.erase(level);
    }
    for (const Side side : sides)
        headings[numbers[numbers.size() - sides.size() + side]] =
            std::array{"top", "right", "bottom", "left"}.at(side);
    return headings;
}

NamedCard CardColumns::cardIn(const CsvRow& row) const
{
    NamedCard named{cardName(row.cell(m_name)), 1, {}};
    for (const Side side : sides) {
        const std::string cell = row.cell(m_ranks[side]);
        const auto rank = rankIn(cell);
        if (!rank)
            throw InputError(Text("A rank is 1 to 9, 10 or A, not \"%1\".").arg(excerpt(cell)));
        named.card.ranks[side] = static_cast<std::uint8_t>(*rank);
    }

    const std::string word = row.cell(m_element);
    const bool isAir = isSameWord(word, "air");
    if (isAir && !m_air)
        throw InputError(Text("\"Air\" could be English or Indonesian. Write wind or water."));
    const std::optional<Element> element = isAir ? m_air : elementNamed(word);
    named.card.element = element ? *element : parseElement(word);

    const std::string cell = row.cell(m_level);
    const auto level = cell.empty() ? levelByStrength(named.card) : levelIn(cell);
    if (!level)
        throw InputError(Text("A level is 1 to 10, not \"%1\".").arg(excerpt(cell)));
    named.level = *level;
    return named;
}

} // namespace glasstable::triad
