#include "core/base/strings.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <bit>
#include <numeric>

namespace glasstable {
namespace {

constexpr std::size_t excerptLength = 60;

/// Levenshtein distance, one row at a time.
std::size_t editDistance(std::string_view from, std::string_view to)
{
    std::vector<std::size_t> row(to.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : from) {
        std::size_t diagonal = row[0]++;
        for (std::size_t column = 1; column < row.size(); ++column) {
            const std::size_t replaced = diagonal + (letter == to[column - 1] ? 0 : 1);
            diagonal = row[column];
            row[column] = std::min({replaced, row[column] + 1, row[column - 1] + 1});
        }
    }
    return row.back();
}

char lowerLetter(char letter)
{
    return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}

bool continuesCharacter(char byte)
{
    return (static_cast<unsigned char>(byte) & 0xc0U) == 0x80U;
}

/// The length in bytes of the first character of `text`, or 0 if that is a control character or is
/// not valid UTF-8.
std::size_t printableLength(std::string_view text)
{
    const auto lead = static_cast<unsigned char>(text.front());
    const auto length = static_cast<std::size_t>(std::countl_one(lead));
    if (length == 0)
        return (lead >= ' ' && lead != 0x7f) || lead == '\n' || lead == '\t' ? 1 : 0;
    if (length == 1 || length > std::min<std::size_t>(4, text.size())
        || !std::ranges::all_of(text.substr(1, length - 1), continuesCharacter))
        return 0;
    char32_t point = lead & (0x7fU >> length);
    for (const unsigned char byte : text.substr(1, length - 1))
        point = point << 6U | (byte & 0x3fU);
    constexpr std::array<char32_t, 5> lowest{0, 0, 0xa0, 0x800, 0x10000};
    const bool changesDirection =
        (point >= 0x202a && point <= 0x202e) || (point >= 0x2066 && point <= 0x2069);
    const bool isCharacter = point <= 0x10ffff && (point < 0xd800 || point > 0xdfff);
    return point >= lowest.at(length) && isCharacter && !changesDirection ? length : 0;
}

} // namespace

std::string_view trimmed(std::string_view text)
{
    const auto isBlank = [](char each) {
        return each == ' ' || each == '\t' || each == '\r' || each == '\n';
    };
    while (!text.empty() && isBlank(text.front()))
        text.remove_prefix(1);
    while (!text.empty() && isBlank(text.back()))
        text.remove_suffix(1);
    return text;
}

std::string lowerCase(std::string_view text)
{
    std::string lower(text);
    std::ranges::transform(lower, lower.begin(), lowerLetter);
    return lower;
}

bool isSameWord(std::string_view typed, std::string_view word)
{
    return std::ranges::equal(trimmed(typed), word, {}, lowerLetter, lowerLetter);
}

std::vector<std::string_view> split(std::string_view text, char separator)
{
    std::vector<std::string_view> pieces;
    for (std::size_t start = 0; start <= text.size();) {
        const std::size_t stop = std::min(text.find(separator, start), text.size());
        pieces.push_back(trimmed(text.substr(start, stop - start)));
        start = stop + 1;
    }
    return pieces;
}

std::string join(std::span<const std::string> pieces, std::string_view separator)
{
    return fmt::to_string(fmt::join(pieces, separator));
}

std::string excerpt(std::string_view text)
{
    std::size_t length = std::min(text.size(), excerptLength);
    while (length > 0 && length < text.size() && continuesCharacter(text[length]))
        --length;
    std::string shown(text.substr(0, length));
    std::ranges::replace_if(
        shown, [](unsigned char byte) { return byte < ' ' || byte == 0x7f; }, '?');
    return length < text.size() ? shown + "..." : shown;
}

std::string printable(std::string_view text, std::size_t maxBytes)
{
    std::string shown;
    while (!text.empty() && shown.size() < maxBytes) {
        const std::size_t length = printableLength(text);
        if (!text.starts_with("\r\n"))
            shown += length == 0 ? "?" : text.substr(0, length);
        text.remove_prefix(std::max<std::size_t>(length, 1));
    }
    return text.empty() ? shown : shown + "...";
}

std::optional<std::string> nearestName(std::string_view typed, std::span<const std::string> known)
{
    const std::string wanted = lowerCase(typed.substr(0, excerptLength));
    std::optional<std::string> nearest;
    std::size_t tooFar = wanted.size() < 4 ? 2 : 3;
    for (const std::string& name : known) {
        const std::size_t distance = editDistance(wanted, name);
        if (distance < tooFar) {
            tooFar = distance;
            nearest = name;
        }
    }
    return nearest;
}

} // namespace glasstable
