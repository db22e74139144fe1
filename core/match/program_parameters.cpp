#include "core/match/program_parameters.h"

#include "core/base/strings.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <array>
#include <cmath>

namespace glasstable {
namespace {

constexpr std::size_t maxDeclaredParameters = 12;
constexpr std::size_t maxParameterWordBytes = 40;
constexpr int maxParameterChoices = 201;

bool isParameterWord(std::string_view word, std::string_view marks)
{
    return !word.empty() && word.size() <= maxParameterWordBytes
           && std::ranges::all_of(word, [marks](char letter) {
                  return (letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9')
                         || marks.find(letter) != std::string_view::npos;
              });
}

/// A number is spelt in its shortest form.
void addParameterChoice(OptionSpec& option, std::string_view word)
{
    if (!isParameterWord(word, "_-."))
        throw InputError(Text("Write each choice as a number or as one lower-case word, not as "
                              "\"%1\".")
                             .arg(excerpt(word)));
    const Json value = parameterValue(word);
    const std::string name =
        value.is_number() ? fmt::format("{}", value.get<double>()) : std::string(word);
    if (std::ranges::count(option.choices, name, &OptionSpec::Choice::name) == 0)
        option.choices.push_back({name, Text::plain(name)});
}

/// Returns the two ends of a range such as "1 to 9", "1..9" or "1-9", if both are numbers.
std::optional<std::array<std::string_view, 2>> endsOfRange(std::string_view range)
{
    for (const std::string_view separator : {"to", "..", "–", "-"}) {
        const std::size_t at = range.find(separator, 1);
        if (at == std::string_view::npos)
            continue;
        const std::array ends{trimmed(range.substr(0, at)),
                              trimmed(range.substr(at + separator.size()))};
        if (parameterValue(ends[0]).is_number() && parameterValue(ends[1]).is_number())
            return ends;
    }
    return std::nullopt;
}

int decimalPlacesIn(std::string_view number)
{
    const std::size_t point = number.find('.');
    return point == std::string_view::npos ? 0 : static_cast<int>(number.size() - point - 1);
}

/// A range with decimals becomes a list of choices, in steps of its last decimal place.
void setNumericRange(OptionSpec& option, std::string_view low, std::string_view high, int decimals)
{
    constexpr double largest = 1e9;
    const double scale = std::pow(10.0, decimals);
    const double first = std::round(parameterValue(low).get<double>() * scale);
    const double last = std::round(parameterValue(high).get<double>() * scale);
    if (!(-largest <= first && first <= last && last <= largest))
        throw InputError(Text("A range goes from a lower number to a higher one, and neither may "
                              "have more than 9 digits."));
    if (decimals == 0) {
        option.lowest = static_cast<int>(first);
        option.highest = static_cast<int>(last);
        option.defaultValue = option.lowest;
        return;
    }
    if (last - first >= maxParameterChoices)
        throw InputError(Text("A range with decimals may hold at most %1 values. Use fewer decimal "
                              "places, or list the values, as in \"0.01, 0.1, 1\".")
                             .arg(maxParameterChoices));
    for (int step = static_cast<int>(first); step <= static_cast<int>(last); ++step)
        addParameterChoice(option, fmt::format("{}", step / scale));
}

void setRangeAndDefault(OptionSpec& option, std::string_view range, std::string_view typedDefault)
{
    const Json value = parameterValue(typedDefault);
    if (const auto ends = endsOfRange(range)) {
        const auto [low, high] = *ends;
        setNumericRange(
            option, low, high,
            std::max({decimalPlacesIn(low), decimalPlacesIn(high), decimalPlacesIn(typedDefault)}));
    } else if (parameterValue(lowerCase(typedDefault)).is_boolean()) {
        option.defaultValue = false;
    } else {
        const std::vector<std::string_view> words = split(range, ',');
        if (words.size() < 2 || words.size() > maxParameterChoices)
            throw InputError(Text("Write a range such as \"1 to 9\", or list 2 to %1 choices, as "
                                  "in \"fast, slow\".")
                                 .arg(maxParameterChoices));
        for (const std::string_view word : words)
            addParameterChoice(option, word);
    }
    option.defaultValue =
        option.parse(value.is_number_float() ? fmt::format("{}", value.get<double>())
                                             : std::string(typedDefault));
}

/// A person may write a default or a range with or without quotes.
std::string parameterText(const JsonField& field)
{
    return field.isString() ? field.toString() : field.json().dump();
}

} // namespace

OptionSpec DeclaredParameter::toOption() const
{
    if (!isParameterWord(name, "_") || name == "preset")
        throw InputError(Text("\"%1\" cannot be a parameter's name. Use lower-case letters, digits "
                              "and underscores.")
                             .arg(excerpt(name)));
    OptionSpec option{name, Text::plain(name), Text::plain(range), std::string()};
    try {
        setRangeAndDefault(option, trimmed(range), trimmed(defaultValue));
    } catch (const InputError& error) {
        throw InputError(Text("In the parameter %1: %2").arg(name).arg(error.cause()));
    }
    return option;
}

std::vector<OptionSpec> optionsOf(const std::vector<DeclaredParameter>& parameters)
{
    if (parameters.size() > maxDeclaredParameters)
        throw InputError(
            Text("An agent may have at most %1 parameters.").arg(maxDeclaredParameters));
    std::vector<OptionSpec> options;
    options.reserve(parameters.size());
    for (const DeclaredParameter& parameter : parameters) {
        if (std::ranges::count(options, parameter.name, &OptionSpec::name) > 0)
            throw InputError(Text("The parameter %1 is declared twice.").arg(parameter.name));
        options.push_back(parameter.toOption());
    }
    return options;
}

Json toJson(const std::vector<DeclaredParameter>& parameters)
{
    Json list = Json::array();
    for (const auto& [name, defaultValue, range] : parameters)
        list.push_back({{"name", name}, {"default", defaultValue}, {"range", range}});
    return list;
}

std::vector<DeclaredParameter> readParameters(const JsonField& list)
{
    std::vector<DeclaredParameter> parameters;
    for (const JsonField& item : list.items()) {
        item.allowOnly({"name", "default", "range"});
        const auto range = item.find("range");
        parameters.push_back({item["name"].toString(), parameterText(item["default"]),
                              range ? parameterText(*range) : std::string()});
    }
    list.blame([&] { optionsOf(parameters); });
    return parameters;
}

Json parameterValue(std::string_view word)
{
    if (word.size() <= maxParameterWordBytes) {
        if (Json value = Json::parse(word, nullptr, false); value.is_number() || value.is_boolean())
            return value;
    }
    return word;
}

} // namespace glasstable
