#include "app/grading/fingerprint.h"

#include "ai/teaching/starter_kit.h"
#include "app/grading/python_source.h"
#include "core/base/digest.h"

namespace glasstable {
namespace {

/// The length of the string literal that the text starts with, including its quotes.
std::size_t lengthOfLiteral(std::string_view text)
{
    const std::string triple(3, text.front());
    const std::string_view quotes = text.substr(0, text.starts_with(triple) ? 3 : 1);
    for (std::size_t at = quotes.size(); at < text.size(); ++at) {
        if (text.substr(at).starts_with(quotes))
            return at + quotes.size();
        if (text[at] == '\n' && quotes.size() == 1)
            return at;
        if (text[at] == '\\')
            ++at;
    }
    return text.size();
}

/// Whether only spaces or a comment come before the end of the line.
bool endsLine(std::string_view rest)
{
    const std::size_t next = rest.find_first_not_of(" \t\r");
    return next == std::string_view::npos || rest[next] == '\n' || rest[next] == '#';
}

} // namespace

std::string bareCode(std::string_view source)
{
    constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF";
    if (source.starts_with(byteOrderMark))
        source.remove_prefix(byteOrderMark.size());
    std::string code;
    int brackets = 0;
    bool startsStatement = true;
    for (std::size_t length = 0; !source.empty(); source.remove_prefix(length)) {
        const char letter = source.front();
        length = 1;
        if (letter == '#') {
            length = std::min(source.find_first_of("\r\n"), source.size());
        } else if (letter == '"' || letter == '\'') {
            length = lengthOfLiteral(source);
            if (!startsStatement || !endsLine(source.substr(length)))
                code += source.substr(0, length);
            startsStatement = false;
        } else if (letter == '\n') {
            startsStatement = brackets == 0;
        } else if (letter == '\\') {
            length = std::min(source.find('\n'), source.size() - 1) + 1; // The line goes on.
        } else if (std::isspace(static_cast<unsigned char>(letter)) == 0) {
            brackets += static_cast<int>(std::ranges::count(std::string_view("([{"), letter)
                                         - std::ranges::count(std::string_view(")]}"), letter));
            code += letter;
            startsStatement = false;
        }
    }
    std::erase(code, '\r');
    return code;
}

std::string fingerprintOf(const SubmissionFiles& files, const std::filesystem::path& program)
{
    const PythonSource source = pythonSourceOf(files);
    std::set<std::string> parts;
    for (const auto& [path, contents] : files.contents()) {
        const bool isOwnWork = source.uses(path)
                               && !isKitLibrary(withoutCopyNumber(path).filename().string())
                               && !isUnchangedKitFile(contents);
        if (path != program && !isOwnWork)
            continue;
        Digest part;
        part.add(isPythonScript(path, contents) ? bareCode(contents) : contents);
        parts.insert(part.toString());
    }
    Digest whole;
    for (const std::string& part : parts)
        whole.add(part);
    return whole.toString();
}

std::vector<std::vector<std::string>> findIdentical(const std::vector<std::string>& fingerprints,
                                                    const std::vector<std::string>& names)
{
    constexpr std::size_t maxNames = 20;
    std::map<std::string, std::vector<std::size_t>> groups;
    for (std::size_t index = 0; index < fingerprints.size(); ++index) {
        if (!fingerprints[index].empty())
            groups[fingerprints[index]].push_back(index);
    }
    std::vector<std::vector<std::string>> identical(fingerprints.size());
    for (const auto& [fingerprint, group] : groups) {
        for (const std::size_t index : group) {
            for (const std::size_t other : group) {
                if (other != index && identical[index].size() < maxNames)
                    identical[index].push_back(names[other]);
            }
        }
    }
    return identical;
}

} // namespace glasstable
