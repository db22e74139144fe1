#pragma once

#include "core/base/text.h"

#include <algorithm>
#include <exception>
#include <functional>
#include <span>
#include <string>
#include <string_view>

namespace glasstable {

/// A refusal of something that a user gave us: the cause, and where it lies as far as is known.
class InputError : public std::exception {
public:
    /// `field` is a path into a JSON document, such as `position.hands[0]`.
    explicit InputError(Text cause, std::string field = {});

    /// The same error, placed in a file. A `line` of 0 means the file as a whole.
    InputError inFile(std::string file, int line = 0) const;

    const Text& cause() const { return m_cause; }
    const std::string& field() const { return m_field; }
    /// The place and the cause, ready to show.
    Text message() const;
    const char* what() const noexcept override { return m_english.c_str(); }

private:
    Text m_cause;
    std::string m_field;
    std::string m_file;
    int m_line = 0;
    std::string m_english;
};

/// `complaint`, with %1 as what was typed, then the nearest known name or else all of them.
Text unknownName(const Text& complaint, std::string_view typed, std::span<const std::string> known);

/// Where `wanted` stands among the names of `items`. Throws `complaint`, as `unknownName` words it.
template <class Items, class NameOf>
std::size_t indexOfName(const Items& items, NameOf nameOf, std::string_view wanted,
                        const Text& complaint)
{
    const auto found = std::ranges::find(items, wanted, nameOf);
    if (found != std::ranges::end(items))
        return static_cast<std::size_t>(found - std::ranges::begin(items));
    std::vector<std::string> known;
    known.reserve(std::ranges::size(items));
    for (const auto& item : items)
        known.emplace_back(std::invoke(nameOf, item));
    throw InputError(unknownName(complaint, wanted, known));
}

} // namespace glasstable
