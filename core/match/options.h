#pragma once

#include "core/base/json_field.h"
#include "core/base/text.h"

#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace glasstable {

/// A switch, a whole number, or the name of a choice or the text of a table.
using OptionValue = std::variant<bool, int, std::string>;

std::string toString(const OptionValue& value);
Json toJson(const OptionValue& value);

/// One rule option or agent parameter. The set-up dialog, `--rule`, agent specs, validation and
/// `list` all come from this one declaration.
struct OptionSpec {
    struct Choice {
        std::string name;
        Text title;
    };

    std::string name;
    Text title;
    Text help;
    /// Its type is the option's type.
    OptionValue defaultValue;
    int lowest = 0;
    int highest = 0;
    std::vector<Choice> choices = {};
    /// A rule, with the value without which this option does nothing.
    std::optional<std::pair<std::string, OptionValue>> needs = {};
    /// It fixes a part of the deal, so no agent is told of it.
    bool isSecret = false;
    /// Makes it a table that people keep in a CSV file. It gives the table in its one stored
    /// spelling, or throws InputError. The default is an empty text, for the game's own table.
    std::string (*tidyTable)(std::string_view text, const std::string& fileName) = nullptr;

    std::vector<std::string> choiceNames() const;
    /// The values allowed, such as "1 to 9".
    Text range() const;
    /// Throws InputError for a value that is not allowed.
    OptionValue parse(std::string_view text) const;
};

/// A named set of rules. It changes only the options that it lists.
struct Preset {
    std::string name;
    Text title;
    std::vector<std::pair<std::string, OptionValue>> values;
};

/// A valid value for each of a list of options. The lists must outlive it.
class Options {
public:
    Options() = default;
    /// All at their defaults.
    explicit Options(std::span<const OptionSpec> specs, std::span<const Preset> presets = {});

    std::span<const OptionSpec> specs() const { return m_specs; }
    const OptionValue& value(std::string_view name) const { return m_values[indexOf(name)]; }
    bool isOn(std::string_view name) const { return std::get<bool>(value(name)); }
    int number(std::string_view name) const { return std::get<int>(value(name)); }
    const std::string& choice(std::string_view name) const;

    /// For an enum whose values stand in the order of the option's choices.
    template <class Enum>
    Enum choiceAs(std::string_view name) const
    {
        return static_cast<Enum>(indexOfName(m_specs[indexOf(name)].choices,
                                             &OptionSpec::Choice::name, choice(name), {}));
    }

    // These throw InputError for an unknown name or a value that is not allowed.
    void set(std::string_view name, std::string_view text);
    /// Takes "name=value", as a person typed it. So for a table, the value names its file.
    void assign(std::string_view assignment);
    // In these two, "preset" is applied first, wherever it stands, so the other options win.
    void assignAll(std::vector<std::string> assignments);
    void read(const JsonField& object);

    void apply(const Preset& preset);
    bool follows(const Preset& preset) const;

    /// With each secret option at its default.
    Options withoutSecrets() const;
    Json toJson() const;
    /// "name=value,name=value", with every option.
    std::string toString() const;

    bool operator==(const Options& other) const { return m_values == other.m_values; }

private:
    std::size_t indexOf(std::string_view name) const;

    std::span<const OptionSpec> m_specs;
    std::span<const Preset> m_presets;
    std::vector<OptionValue> m_values;
};

} // namespace glasstable
