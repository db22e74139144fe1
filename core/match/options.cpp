#include "core/match/options.h"

#include "core/base/strings.h"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace glasstable {
namespace {

constexpr std::string_view presetKey = "preset";

} // namespace

std::string toString(const OptionValue& value)
{
    const auto* name = std::get_if<std::string>(&value);
    return name ? *name : toJson(value).dump();
}

Json toJson(const OptionValue& value)
{
    return std::visit([](const auto& held) { return Json(held); }, value);
}

std::vector<std::string> OptionSpec::choiceNames() const
{
    std::vector<std::string> names;
    names.reserve(choices.size());
    for (const Choice& choice : choices)
        names.push_back(choice.name);
    return names;
}

Text OptionSpec::range() const
{
    if (normaliseTable)
        return Text("a CSV file");
    if (std::holds_alternative<bool>(defaultValue))
        return Text("true or false");
    if (std::holds_alternative<int>(defaultValue))
        return Text("a whole number from %1 to %2").arg(lowest).arg(highest);
    return Text("one of %1").arg(join(choiceNames(), ", "));
}

OptionValue OptionSpec::parse(std::string_view text) const
{
    if (normaliseTable)
        return text.empty() ? std::string() : normaliseTable(text, name);
    std::string word = lowerCase(trimmed(text));
    if (word.ends_with(".0")) // Spreadsheets write 3 as 3.0.
        word.resize(word.size() - 2);
    if (std::holds_alternative<bool>(defaultValue)) {
        if (word == "true" || word == "on" || word == "yes" || word == "1")
            return true;
        if (word == "false" || word == "off" || word == "no" || word == "0")
            return false;
    } else if (std::holds_alternative<int>(defaultValue)) {
        const auto number = parseInteger<int>(word);
        if (number && *number >= lowest && *number <= highest)
            return *number;
    } else if (std::ranges::find(choices, word, &Choice::name) != choices.end()) {
        return word;
    }
    const auto nearest = nearestName(word, choiceNames());
    throw InputError(Text::sentences(
        {Text("\"%1\" must be %2, not \"%3\".").arg(name).arg(range()).arg(excerpt(text)),
         nearest ? Text("Did you mean \"%1\"?").arg(*nearest) : Text()}));
}

Options::Options(std::span<const OptionSpec> specs, std::span<const Preset> presets)
    : m_specs(specs), m_presets(presets)
{
    for (const OptionSpec& spec : specs)
        m_values.push_back(spec.defaultValue);
}

const std::string& Options::choice(std::string_view name) const
{
    return std::get<std::string>(value(name));
}

void Options::set(std::string_view name, std::string_view text)
{
    if (isSameWord(name, presetKey) && !m_presets.empty()) {
        apply(m_presets[indexOfName(m_presets, &Preset::name, lowerCase(trimmed(text)),
                                    Text("There is no preset \"%1\"."))]);
        return;
    }
    const std::size_t index = indexOf(lowerCase(trimmed(name)));
    m_values[index] = m_specs[index].parse(text);
}

void Options::assign(std::string_view assignment, FileReader readFile)
{
    const std::size_t sign = assignment.find('=');
    if (sign == std::string_view::npos)
        throw InputError(Text("Expected name=value, but found \"%1\".").arg(excerpt(assignment)));
    const std::string name = lowerCase(trimmed(assignment.substr(0, sign)));
    const std::string typed(assignment.substr(sign + 1));
    const auto spec = std::ranges::find(m_specs, name, &OptionSpec::name);
    const bool namesFile =
        readFile && spec != m_specs.end() && spec->normaliseTable && !typed.empty();
    set(name, namesFile ? spec->normaliseTable(readFile(typed), typed) : typed);
}

void Options::assignAll(std::vector<std::string> assignments, FileReader readFile)
{
    std::ranges::stable_partition(assignments, [](const std::string& assignment) {
        return isSameWord(split(assignment, '=').front(), presetKey);
    });
    for (const std::string& assignment : assignments)
        assign(assignment, readFile);
}

void Options::read(const JsonField& object)
{
    std::vector<std::string> names = object.keys();
    std::ranges::stable_partition(
        names, [](const std::string& name) { return isSameWord(name, presetKey); });
    for (const std::string& name : names) {
        const JsonField field = object[name];
        field.blame([&] { set(name, field.isString() ? field.toString() : field.json().dump()); });
    }
}

void Options::apply(const Preset& preset)
{
    for (const auto& [name, presetValue] : preset.values)
        m_values[indexOf(name)] = presetValue;
}

bool Options::follows(const Preset& preset) const
{
    return std::ranges::all_of(
        preset.values, [this](const auto& each) { return value(each.first) == each.second; });
}

Options Options::withoutSecrets() const
{
    Options told = *this;
    for (std::size_t index = 0; index < m_specs.size(); ++index) {
        if (m_specs[index].isSecret)
            told.m_values[index] = m_specs[index].defaultValue;
    }
    return told;
}

Json Options::toJson() const
{
    Json object = Json::object();
    for (std::size_t index = 0; index < m_specs.size(); ++index) {
        const OptionSpec& spec = m_specs[index];
        const bool mayOmit = spec.normaliseTable || spec.isOmittedAtDefault;
        if (!mayOmit || m_values[index] != spec.defaultValue)
            object[spec.name] = glasstable::toJson(m_values[index]);
    }
    return object;
}

std::string Options::toString() const
{
    std::vector<std::string> assignments;
    assignments.reserve(m_specs.size());
    for (std::size_t index = 0; index < m_specs.size(); ++index) {
        const OptionSpec& spec = m_specs[index];
        if (!spec.isOmittedAtDefault || m_values[index] != spec.defaultValue)
            assignments.push_back(spec.name + "=" + glasstable::toString(m_values[index]));
    }
    return join(assignments, ",");
}

std::size_t Options::indexOf(std::string_view name) const
{
    return indexOfName(m_specs, &OptionSpec::name, name, Text("There is no option \"%1\"."));
}

} // namespace glasstable
