#include "ai/teaching/exercises/typed_answer.h"

#include "ai/teaching/exercises/typed_number.h"
#include "core/base/strings.h"

#include <fmt/format.h>

#include <cmath>

namespace glasstable {
namespace {

/// Returns the answer in lower case, with one spelling for each symbol.
std::string withPlainSymbols(std::string_view typed)
{
    constexpr std::array<std::pair<std::string_view, std::string_view>, 11> spellings{
        {{"−", "-"},
         {"–", "-"},
         {"infinity", "inf"},
         {"∞", "inf"},
         {"×", "x"},
         {"✗", "x"},
         {"✔", "✓"},
         {"α", "a"},
         {"β", "b"},
         {"≤", "<="},
         {"≥", ">="}}};
    std::string words = lowerCase(trimmed(typed));
    for (const auto& [from, to] : spellings) {
        for (std::size_t at = words.find(from); at != std::string::npos;
             at = words.find(from, at + to.size()))
            words.replace(at, from.size(), to);
    }
    return words;
}

std::string normalizedAnswer(std::string_view typed)
{
    std::string words = withPlainSymbols(typed);
    std::erase(words, ' ');
    return words;
}

/// Reads a number that may have a label in front, as in "Rule 3", "alpha = -inf" or "≤ 5".
std::optional<TypedNumber> labelledNumber(std::string_view typed, char decimalMark)
{
    const std::string words = withPlainSymbols(typed);
    // An x marks a pruned node, so it is not a label.
    const std::size_t start = words.find_first_not_of("abcdefghijklmnopqrstuvwyz_=:<># ");
    if (words.ends_with("inf")) {
        const std::string sign = normalizedAnswer(words.substr(std::min(start, words.size())));
        if (!sign.empty() && sign != "-inf" && sign != "+inf")
            return std::nullopt;
        return TypedNumber{sign == "-inf" ? -infinity : infinity};
    }
    return start == std::string::npos ? std::nullopt
                                      : TypedNumber::read(words.substr(start), decimalMark);
}

double numberInKey(const std::string& key)
{
    const auto number = labelledNumber(key, '.');
    return number ? number->value : std::nan("");
}

/// "1,250" has two readings. The one that is nearer to the expected answer is the one meant.
std::optional<double> nearestReading(const Blank& blank, std::string_view typed, double expected)
{
    std::optional<double> nearest;
    for (const char decimalMark : {'.', ','}) {
        const auto number = labelledNumber(typed, decimalMark);
        if (!number)
            continue;
        double value = number->value;
        if (blank.type == Blank::Type::Number && number->hasPercentSign)
            value /= 100;
        else if (blank.type == Blank::Type::Share && !number->hasPercentSign && value <= 1)
            value *= 100;
        if (!nearest || std::abs(value - expected) < std::abs(*nearest - expected))
            nearest = value;
    }
    return nearest;
}

} // namespace

std::string spellAnswer(double number, int maxDecimals)
{
    if (std::isnan(number))
        return {};
    if (std::isinf(number))
        return number > 0 ? "+∞" : "-∞";
    std::string digits = fmt::format("{:.{}f}", number, maxDecimals);
    while (digits.find('.') != std::string::npos && (digits.back() == '0' || digits.back() == '.'))
        digits.pop_back();
    return digits == "-0" ? "0" : digits;
}

bool meansAnswer(const Blank& blank, std::string_view typed, const std::string& wanted)
{
    const std::string words = normalizedAnswer(typed);
    if (words == normalizedAnswer(wanted))
        return true;
    if (wanted == yesMark || wanted == noMark) {
        const auto others = wanted == yesMark ? std::array{"v", "y", "yes", "ya"}
                                              : std::array{"n", "no", "t", "tidak"};
        return std::ranges::count(others, words) > 0;
    }
    if (blank.type == Blank::Type::Word)
        return false;
    // A percentage may be rounded to a whole one, and its key has itself been rounded.
    const double tolerance = blank.type == Blank::Type::Share ? 0.549 : blank.tolerance;
    const double target = numberInKey(wanted);
    const auto given = nearestReading(blank, typed, target);
    return given && (*given == target || std::abs(*given - target) <= tolerance * (1 - 1e-6));
}

std::optional<std::string> readAnswer(const Blank& blank, std::string_view typed,
                                      const std::string& expected)
{
    if (!blank.choices.empty()) {
        const auto choice = std::ranges::find_if(blank.choices, [&](const std::string& each) {
            return meansAnswer(blank, typed, each);
        });
        return choice == blank.choices.end() ? std::nullopt : std::optional(*choice);
    }
    if (blank.type == Blank::Type::Word)
        return normalizedAnswer(typed);
    const auto number = nearestReading(blank, typed, numberInKey(expected));
    return number ? std::optional(spellAnswer(*number)) : std::nullopt;
}

bool Blank::accepts(std::string_view typed) const
{
    return meansAnswer(*this, typed, key);
}

double EarlierAnswers::number(const std::string& id) const
{
    return numberInKey(word(id));
}

std::optional<std::size_t> EarlierAnswers::place(const std::string& id, std::size_t count) const
{
    const auto given = parseInteger<std::size_t>(word(id));
    return given && *given >= 1 && *given <= count ? std::optional(*given - 1) : std::nullopt;
}

} // namespace glasstable
