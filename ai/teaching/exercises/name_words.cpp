#include "ai/teaching/exercises/name_words.h"

#include "core/base/strings.h"

#include <algorithm>
#include <memory>
#include <mutex>
#include <stdexcept>
#include <unicode/ustring.h>
#include <unicode/utrans.h>

namespace glasstable {
namespace {

// This is ICU's C interface, because its C++ one links only with the compiler that built ICU.
std::string inLatinLetters(std::string_view text)
{
    // Loading ICU's rules is slow, and plain ASCII does not need them.
    if (std::ranges::all_of(text, [](unsigned char byte) { return byte < 0x80; }))
        return std::string(text);
    static std::mutex guard;
    const std::scoped_lock lock(guard);
    UErrorCode status = U_ZERO_ERROR;
    static const std::unique_ptr<UTransliterator, void (*)(UTransliterator*)> rules(
        utrans_openU(u"NFKC; Any-Lower; Any-Latin; Latin-ASCII", -1, UTRANS_FORWARD, nullptr, 0,
                     nullptr, &status),
        utrans_close);

    // One character may become a whole phrase, such as the ligature U+FDFA.
    constexpr std::size_t maxGrowth = 16;
    std::u16string letters(text.size() * maxGrowth, u'\0');
    const auto room = static_cast<std::int32_t>(letters.size());
    std::int32_t length = 0;
    u_strFromUTF8WithSub(letters.data(), room, &length, text.data(),
                         static_cast<std::int32_t>(text.size()), u'\uFFFD', nullptr, &status);
    std::int32_t limit = length;
    utrans_transUChars(rules.get(), letters.data(), &length, room, 0, &limit, &status);

    std::string latin(3 * static_cast<std::size_t>(length), '\0');
    u_strToUTF8(latin.data(), 3 * length, &length, letters.data(), length, &status);
    if (U_FAILURE(status))
        throw std::runtime_error(u_errorName(status));
    latin.resize(static_cast<std::size_t>(length));
    return latin;
}

} // namespace

std::vector<std::string> wordsOf(std::string_view text)
{
    std::string plain = inLatinLetters(text);
    std::ranges::replace_if(
        plain, [](unsigned char byte) { return byte < 0x80 && std::isalnum(byte) == 0; }, ' ');
    std::vector<std::string> words;
    for (const std::string_view word : split(plain, ' ')) {
        if (!word.empty())
            words.push_back(lowerCase(word));
    }
    return words;
}

bool isDigits(std::string_view text)
{
    return !text.empty() && text.find_first_not_of("0123456789") == std::string_view::npos;
}

bool hasDigit(std::string_view text)
{
    return text.find_first_of("0123456789") != std::string_view::npos;
}

bool isOneOf(std::string_view word, std::string_view list)
{
    for (std::size_t start = 0; start < list.size();) {
        const std::size_t end = std::min(list.find(' ', start), list.size());
        if (list.substr(start, end - start) == word)
            return true;
        start = end + 1;
    }
    return false;
}

} // namespace glasstable
