#include "ai/teaching/exercises/typed_number.h"

#include "core/base/strings.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <locale>
#include <sstream>

namespace glasstable {

namespace {

std::string withAsciiSigns(std::string_view typed)
{
    constexpr std::array<std::pair<std::string_view, std::string_view>, 5> substitutes{
        {{"−", "-"}, {"–", "-"}, {"\u00a0", " "}, {"\u2009", " "}, {"\u202f", " "}}};
    std::string text(typed);
    for (const auto& [sign, ascii] : substitutes) {
        for (std::size_t at = text.find(sign); at != std::string::npos; at = text.find(sign, at))
            text.replace(at, sign.size(), ascii);
    }
    return text;
}

/// Removes the separators between thousands. Returns nothing if one is in the wrong place.
std::optional<std::string> ungrouped(std::string whole, char separator)
{
    std::ranges::replace(whole, ' ', separator);
    const std::vector<std::string_view> groups = split(whole, separator);
    if (groups.size() < 2)
        return whole;
    const std::string_view first = groups.front();
    if (first.empty() || first.size() > 3 || first.front() == '0'
        || std::any_of(groups.begin() + 1, groups.end(),
                       [](std::string_view group) { return group.size() != 3; }))
        return std::nullopt;
    std::erase(whole, separator);
    return whole;
}

std::optional<double> magnitudeWithMark(std::string_view text, char mark)
{
    const std::size_t point = std::min(text.find(mark), text.size());
    const auto whole = ungrouped(std::string(text.substr(0, point)), mark == '.' ? ',' : '.');
    if (!whole)
        return std::nullopt;
    const std::string decimals(text.substr(std::min(point + 1, text.size())));
    const std::string digits = *whole + decimals;
    if (digits.empty() || digits.find_first_not_of("0123456789") != std::string::npos)
        return std::nullopt;

    std::istringstream stream("0" + *whole + "." + decimals + "0");
    stream.imbue(std::locale::classic());
    double magnitude = 0;
    return stream >> magnitude ? std::optional(magnitude) : std::nullopt;
}

std::optional<double> signedDecimal(std::string_view text, char preferredMark)
{
    text = trimmed(text);
    const bool isNegative = text.starts_with('-');
    if (isNegative || text.starts_with('+'))
        text = trimmed(text.substr(1));
    for (const char mark : {preferredMark, preferredMark == '.' ? ',' : '.'}) {
        if (const auto magnitude = magnitudeWithMark(text, mark))
            return isNegative ? -*magnitude : *magnitude;
    }
    return std::nullopt;
}

} // namespace

std::optional<TypedNumber> TypedNumber::read(std::string_view text, char decimalMark)
{
    constexpr double tooLarge = 1e15;
    const std::string ascii = withAsciiSigns(text);
    std::string_view rest = trimmed(ascii);
    const bool hasPercentSign = rest.ends_with('%');
    rest.remove_suffix(hasPercentSign ? 1 : 0);

    const std::size_t slash = rest.find('/');
    const bool isFraction = slash != std::string_view::npos;
    const auto above = signedDecimal(rest.substr(0, slash), decimalMark);
    const auto below =
        isFraction ? signedDecimal(rest.substr(slash + 1), decimalMark) : std::optional(1.0);
    if (!above || !below || *below == 0 || std::abs(*above / *below) >= tooLarge)
        return std::nullopt;
    return TypedNumber{*above / *below, hasPercentSign, isFraction};
}

int decimalsOf(double number)
{
    int decimals = 0;
    double shifted = number;
    while (decimals < 8
           && std::abs(shifted - std::round(shifted)) > 1e-6 * std::min(1.0, std::abs(shifted))) {
        shifted *= 10;
        ++decimals;
    }
    return decimals;
}

} // namespace glasstable
