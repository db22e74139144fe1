#pragma once

#include "core/match/options.h"

// The parameters that the owner of a program declares for it.
namespace glasstable {

/// One parameter, as a person types it.
struct DeclaredParameter {
    std::string name;
    std::string defaultValue;
    /// "1 to 9", "0.5 to 2", or a list such as "fast, slow". It is empty for true or false.
    std::string range = {};

    /// Throws InputError.
    OptionSpec toOption() const;

    bool operator==(const DeclaredParameter&) const = default;
};

/// Throws InputError for a parameter that is invalid or repeated, and if there are too many.
std::vector<OptionSpec> optionsOf(const std::vector<DeclaredParameter>& parameters);

Json toJson(const std::vector<DeclaredParameter>& parameters);
/// Throws InputError.
std::vector<DeclaredParameter> readParameters(const JsonField& list);

/// Returns a number or a truth value if the word spells one, and otherwise a string.
Json parameterValue(std::string_view word);

} // namespace glasstable
