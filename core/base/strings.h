#pragma once

#include <charconv>
#include <concepts>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace glasstable {

std::string_view trimmed(std::string_view text);
std::string lowerCase(std::string_view text);
/// Whether `typed` is `word`, but for its letter case and the spaces around it.
bool isSameWord(std::string_view typed, std::string_view word);
/// The trimmed pieces between separators, empty ones included.
std::vector<std::string_view> split(std::string_view text, char separator);
std::string join(std::span<const std::string> pieces, std::string_view separator);

/// A user's text made fit to quote in a message: short, and free of control characters.
std::string excerpt(std::string_view text);

/// Another program's text made fit to show and to store: valid UTF-8 with no control characters but
/// line ends and tabs. Past `most` bytes it is cut short.
std::string printable(std::string_view text, std::size_t most);

/// The known name that `typed` is most likely a slip for, if one is close.
std::optional<std::string> nearestName(std::string_view typed, std::span<const std::string> known);

/// The number that the whole of `text` spells.
template <std::integral Integer>
std::optional<Integer> parseInteger(std::string_view text)
{
    Integer value{};
    const char* const last = text.data() + text.size();
    const auto [stop, error] = std::from_chars(text.data(), last, value);
    if (error != std::errc{} || stop != last)
        return std::nullopt;
    return value;
}

} // namespace glasstable
